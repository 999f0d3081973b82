"""The way back from a passage to the block of source that it was read from."""

from bisect import bisect_right
from collections.abc import Mapping
from enum import IntEnum
from operator import attrgetter

from msgspec import Struct

from sciedit_lsp.markup.passage import Passage


class Origin(IntEnum):
    LITERAL = 0  # one source character for each prose character
    ENCODED = 1  # changeable only as a whole: a run of white space, a tie, "---", "&amp;"
    FIXED = 2  # markup: a formula, a command, the words that a macro prints


class Piece(Struct, frozen=True, array_like=True, gc=False):
    """A run of prose and its source. White space that collapsed into an earlier space has no length in the prose."""

    start: int
    end: int
    source_start: int
    source_end: int
    origin: Origin


class Wrapper(Struct, frozen=True, array_like=True, gc=False):
    """Markup around running text, such as emphasis or a link, in source offsets."""

    start: int
    inner_start: int
    inner_end: int
    end: int


class Syntax(Struct, frozen=True):
    """How a language spells the characters that a fix may bring. None marks one that it cannot spell safely."""

    escapes: Mapping[str, str | None]
    hazards: str  # a pattern of which a fix must make no new match, such as blank lines and commands


_START = attrgetter("start")


class SourceMap(Struct, frozen=True, eq=False):
    """Offsets count from the start of the block. It hashes by identity, which lasts while the block is unchanged."""

    passage: Passage
    block: str
    syntax: Syntax
    pieces: list[Piece]
    wrappers: list[Wrapper]
    slots: dict[int, int]  # from the end of a display's stand-in to where its closing punctuation belongs

    def piece_number(self, offset: int) -> int:
        return bisect_right(self.pieces, offset, key=_START) - 1

    def character_range(self, offset: int) -> tuple[int, int]:
        piece = self.pieces[self.piece_number(offset)]
        if piece.origin is not Origin.LITERAL:
            return piece.source_start, piece.source_end
        start = piece.source_start + offset - piece.start
        return start, start + 1

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        length = len(self.passage.text)
        start, end = max(start, 0), min(end, length)
        if start >= end:
            point = self.character_range(start)[0] if start < length else self.character_range(length - 1)[1]
            return point, point
        first, last = self.character_range(start), self.character_range(end - 1)
        return min(first[0], last[0]), max(first[1], last[1])

    def prose_offset(self, source_offset: int) -> int | None:
        """Where a source character shows in the prose, if it does."""
        holders = (piece for piece in self.pieces if piece.source_start <= source_offset < piece.source_end)
        piece = min(holders, key=lambda piece: piece.origin, default=None)
        if piece is None:
            return None
        return piece.start + (source_offset - piece.source_start if piece.origin is Origin.LITERAL else 0)
