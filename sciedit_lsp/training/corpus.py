"""The corpus of clean prose: one `SOURCE.txt.xz` a source, a paragraph a line, a blank line between documents."""

import lzma
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from sciedit_lsp.errors import InputError
from sciedit_lsp.language.splitter import sentence_spans

_SUFFIX = ".txt.xz"
_HELD_OUT_ONE_IN = 20
_SAMPLED_WORDS = range(4, 61)

# How often a sentence is drawn, by the start of its source's name: copy-edited sources and
# sources that read like journal articles go up, the large and the formulaic go down.
_SOURCE_WEIGHTS = {
    "acl-journal": 4.0,
    "acl": 1.0,
    "aosa": 1.5,
    "arxiv-math": 1.0,
    "arxiv": 0.7,
    "craft": 1.5,
    "d2l": 4.0,
    "deep-review": 4.0,
    "distributed-algorithms": 5.0,
    "elife": 0.5,
    "elsevier": 5.0,
    "hott": 4.0,
    "langsci": 0.5,
    "lebl": 5.0,
    "openintro": 3.0,
    "openlogic": 3.0,
    "openstax-university-physics": 3.0,
    "openstax": 1.5,
    "planetmath": 2.0,
    "plos": 1.0,
    "stacks": 0.2,
    "star-formation": 5.0,
    "systems-approach": 3.0,
}


@dataclass(frozen=True, slots=True)
class CorpusDocument:
    source: str
    number: int
    paragraphs: list[str]

    @property
    def held_out(self) -> bool:
        """Language models are not counted on these, so that other models can learn from their scores."""
        return zlib.crc32(f"{self.source}/{self.number}".encode()) % _HELD_OUT_ONE_IN == 0

    def sentences(self) -> Iterator[str]:
        for paragraph in self.paragraphs:
            for start, end in sentence_spans(paragraph):
                yield paragraph[start:end]


@dataclass(frozen=True, slots=True)
class CorpusSentence:
    source: str
    held_out: bool
    text: str


def read_corpus(folder: Path) -> Iterator[CorpusDocument]:
    paths = sorted(folder.glob(f"*{_SUFFIX}"))
    if not paths:
        raise InputError(f"{folder}: no *{_SUFFIX} files in this corpus folder")
    for path in paths:
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            blocks = (block for filled, block in groupby(map(str.strip, lines), key=bool) if filled)
            for number, block in enumerate(blocks):
                yield CorpusDocument(path.name.removesuffix(_SUFFIX), number, list(block))


def source_weight(source: str) -> float:
    return next((weight for prefix, weight in _SOURCE_WEIGHTS.items() if source.startswith(prefix)), 1.0)


def sample_sentences(folder: Path, count: int, *, seed: int) -> list[CorpusSentence]:
    """Up to `count` different sentences of ordinary length, drawn by source weight, in random order."""
    generator = random.Random(seed)
    drawn: dict[str, tuple[float, CorpusSentence]] = {}
    for document in read_corpus(folder):
        weight, held_out = source_weight(document.source), document.held_out
        for text in document.sentences():
            if text.count(" ") + 1 in _SAMPLED_WORDS:
                drawn[text] = (generator.expovariate(weight), CorpusSentence(document.source, held_out, text))
    chosen = [sentence for _, sentence in sorted(drawn.values(), key=lambda pair: pair[0])[:count]]
    generator.shuffle(chosen)
    return chosen
