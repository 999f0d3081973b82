"""A weighted sample of the corpus, parsed once and kept for every model that learns from tags and trees."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, msgpack
from tqdm import tqdm

from sciedit_lsp.language.sentence import ParsedSentence, Sentence
from sciedit_lsp.training.corpus import CorpusSentence, sample_sentences

_SAMPLE_SIZE = 300_000
_SHARD_SIZE = 5_000


class ParsedCorpusSentence(Struct, array_like=True):
    source: str
    held_out: bool
    parsed: ParsedSentence


def parsed_corpus(corpus: Path, work: Path) -> Iterator[ParsedCorpusSentence]:
    """The sample, in random order. Shards are parsed when first reached and kept under `work`."""
    folder = work / "parsed"
    folder.mkdir(parents=True, exist_ok=True)
    missing = _parse_missing_shards(corpus, folder)
    for number in range(_SAMPLE_SIZE // _SHARD_SIZE):
        while not _shard_path(folder, number).exists():
            next(missing)
        yield from msgpack.decode(_shard_path(folder, number).read_bytes(), type=list[ParsedCorpusSentence])


def _shard_path(folder: Path, number: int) -> Path:
    return folder / f"{number:03}.msgpack"


def _parse_missing_shards(corpus: Path, folder: Path) -> Iterator[None]:
    from sciedit_lsp.language.parser import Parser

    parser = Parser()
    sample = sample_sentences(corpus, _SAMPLE_SIZE, seed=1)
    for number in tqdm(range(_SAMPLE_SIZE // _SHARD_SIZE), desc="parsing the corpus", unit="shard"):
        path = _shard_path(folder, number)
        if not path.exists():
            shard: list[CorpusSentence] = sample[number * _SHARD_SIZE : (number + 1) * _SHARD_SIZE]
            parses = parser.parse([Sentence(drawn.text) for drawn in shard])
            rows = [ParsedCorpusSentence(a.source, a.held_out, b) for a, b in zip(shard, parses, strict=True)]
            unfinished = path.with_suffix(".part")
            unfinished.write_bytes(msgpack.encode(rows))
            unfinished.replace(path)
        yield
