"""The sentences that the corrector is fitted and measured on. What is slow to make is kept in the work folder."""

import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import msgpack
from tqdm import tqdm

from sciedit_lsp.checks.tagger.model import NETWORK_FILE, TAGGER_FOLDER, Tagger
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.resources import SHIPPED_MODELS
from sciedit_lsp.training.articles.examples import Examples
from sciedit_lsp.training.articles.marked import MarkedSentence, mark
from sciedit_lsp.training.articles.synthesis import with_wrong_articles
from sciedit_lsp.training.datasets.blocks import Block, development_and_test
from sciedit_lsp.training.datasets.formats import read_edited
from sciedit_lsp.training.parsed_corpus import parsed_corpus

SETS = ("conll2013", "aesw")

_HELD_OUT_ERROR_RATE = 0.1
_HELD_OUT_SEED = 1  # fixed, so that every run can use the same results of the tagger
_SECOND_STAGE_SENTENCES = 7_000
_CHUNK = 5_000
_TAGGED_AT_ONCE = 256

_Kept = TypeVar("_Kept")


class _Opinions(NamedTuple):
    by_token: list[tuple[float, float, float]]

    def articles(self, index: int) -> tuple[float, float, float]:
        return self.by_token[index]


class Materials:
    def __init__(self, work: Path, seed: int = 0) -> None:
        self._work, self.folder, self.seed = work, work / "articles", seed
        self._second_stage: dict[tuple[Path, bool], Examples] = {}

    def training_sentences(self, corpus: Path, error_rate: float) -> Iterator[MarkedSentence]:
        generator = random.Random(self.seed)
        clean = (row.parsed for row in parsed_corpus(corpus, self._work) if not row.held_out)
        while chunk := list(islice(clean, _CHUNK)):
            yield from with_wrong_articles(chunk, error_rate, generator, self._parser)

    def second_stage_examples(self, corpus: Path, *, tagged: bool) -> Examples:
        """Neither the tagger, the n-grams nor the first stage has seen these."""
        if (corpus, tagged) not in self._second_stage:
            sentences = self._held_out(corpus, "second-stage", _SECOND_STAGE_SENTENCES)
            self._second_stage[corpus, tagged] = self.examples(sentences, tagged=tagged)
        return self._second_stage[corpus, tagged]

    def selection_examples(self, corpus: Path) -> Examples:
        """From the other held-out sentences."""
        return self.examples(self._held_out(corpus, "selection", _SECOND_STAGE_SENTENCES, None), tagged=False)

    def marked(self, blocks: Sequence[Block]) -> list[MarkedSentence]:
        return [sentence for block in blocks for sentence in self._marked(block)]

    def examples(self, sentences: Sequence[MarkedSentence], *, tagged: bool) -> Examples:
        return Examples.of(sentences, self._opinions([one.parsed for one in sentences]) if tagged else ())

    @cached_property
    def _parser(self) -> Parser:
        return Parser()

    def _held_out(self, corpus: Path, name: str, *span: int | None) -> list[MarkedSentence]:
        def make() -> list[MarkedSentence]:
            clean = islice((row.parsed for row in parsed_corpus(corpus, self._work) if row.held_out), *span)
            return with_wrong_articles(list(clean), _HELD_OUT_ERROR_RATE, random.Random(_HELD_OUT_SEED), self._parser)

        return self._kept(name, list[MarkedSentence], make)

    def _marked(self, block: Block) -> list[MarkedSentence]:
        sentences = (sentence for document in block for sentence in document.sentences)
        name = f"marked-{digest(msgpack.encode(block))}"
        return self._kept(name, list[MarkedSentence], lambda: mark(sentences, self._parser))

    def _opinions(self, sentences: Sequence[ParsedSentence]) -> list[_Opinions]:
        name = f"tagger-{digest((SHIPPED_MODELS / TAGGER_FOLDER / NETWORK_FILE).read_bytes())}"
        known = self._kept(name, dict[str, _Opinions], dict)
        if missing := [sentence for sentence in sentences if sentence.text not in known]:
            tagger = Tagger()
            chunks = (missing[start : start + _TAGGED_AT_ONCE] for start in range(0, len(missing), _TAGGED_AT_ONCE))
            taggings = tqdm(chain.from_iterable(map(tagger.tag_all, chunks)), "tagging", len(missing), disable=None)
            for sentence, tagging in zip(missing, taggings, strict=True):
                known[sentence.text] = _Opinions([tagging.articles(token.index) for token in sentence.tokens])
            self._keep(name, known)
        return [known[sentence.text] for sentence in sentences]

    def _kept(self, name: str, kind: type[_Kept], make: Callable[[], _Kept]) -> _Kept:
        if not self._path(name).exists():
            self._keep(name, make())
        return msgpack.decode(self._path(name).read_bytes(), type=kind)

    def _keep(self, name: str, value: object) -> None:
        unfinished = self._path(name).with_suffix(".part")
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(msgpack.encode(value))
        unfinished.replace(self._path(name))

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.msgpack"


def split_set(sets: Path, name: str) -> tuple[list[Block], list[Block]]:
    """The development blocks and the test blocks."""
    return development_and_test(read_edited(sets / f"{name}.jsonl"))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
