"""A document's sentences, numbered, with the way back from each to its passage."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, chain

from msgspec import Struct

from sciedit_lsp.engine.findings import Remark
from sciedit_lsp.engine.limits import LONGEST_SENTENCE
from sciedit_lsp.language.sentence import Sentence, split_passage
from sciedit_lsp.markup.passage import Passage
from sciedit_lsp.markup.prose import PlacedPassage, Prose

_TOO_LONG = f"Not checked: this sentence is longer than the limit of {LONGEST_SENTENCE:,} characters."
_MARKED = 40  # characters of a refused sentence that its notice covers


class _Split(Struct, frozen=True, gc=False):
    offsets: tuple[int, ...]
    sentences: tuple[Sentence, ...]
    refused: tuple[int, ...]  # where the sentences that are too long start


class Outline:
    """It never changes, so any thread may use it."""

    def __init__(self, prose: Prose, previous: "Outline | None" = None) -> None:
        known = previous._by_passage if previous else {}
        passages = [placed.passage for placed in prose.passages]
        self.prose = prose
        self._splits = [known.get(passage) or _split(passage) for passage in passages]
        self._by_passage: dict[Passage, _Split] = dict(zip(passages, self._splits, strict=True))
        self._firsts = [0, *accumulate(len(split.sentences) for split in self._splits)]
        self.sentences = list(chain.from_iterable(split.sentences for split in self._splits))

    def place(self, number: int) -> tuple[PlacedPassage, int]:
        """The sentence's passage, and its offset there."""
        index = bisect_right(self._firsts, number) - 1
        return self.prose.passages[index], self._splits[index].offsets[number - self._firsts[index]]

    def source_range(self, number: int, start: int = 0, end: int | None = None) -> tuple[int, int]:
        """Of a sentence, or of a part of it."""
        placed, offset = self.place(number)
        return placed.source_range(offset + start, offset + (len(self.sentences[number].text) if end is None else end))

    def number_near(self, source_offset: int) -> int:
        """A sentence close to this place; cheaper than finding the very one."""
        index = bisect_right(self.prose.passages, source_offset, key=lambda placed: placed.source_range(0, 1)[0]) - 1
        first, following = (self._firsts[index], self._firsts[index + 1]) if index >= 0 else (0, 0)
        later = range(first + 1, following)
        return first + bisect_right(later, source_offset, key=lambda number: self.source_range(number)[0])

    def notices(self) -> Iterator[Remark]:
        yield from (Remark(notice.start, notice.end, notice.message) for notice in self.prose.notices)
        for placed, split in zip(self.prose.passages, self._splits, strict=True):
            for start in split.refused:
                yield Remark(*placed.source_range(start, start + _MARKED), _TOO_LONG)


def _split(passage: Passage) -> _Split:
    found = split_passage(passage)
    usable = [(offset, sentence) for offset, sentence in found if len(sentence.text) <= LONGEST_SENTENCE]
    refused = tuple(offset for offset, sentence in found if len(sentence.text) > LONGEST_SENTENCE)
    return _Split(tuple(offset for offset, _ in usable), tuple(sentence for _, sentence in usable), refused)
