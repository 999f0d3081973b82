"""Prose as the checks see it. Nothing here knows a position in the source, so all of it can key a cache."""

from enum import StrEnum

from msgspec import Struct


class PlaceholderKind(StrEnum):
    MATH = "math"
    DISPLAY = "display"
    CITATION = "citation"  # in brackets, no part of the grammar: \citep, [@key]
    CITED_NOUN = "cited-noun"  # \citet, @key
    REFERENCE = "reference"  # prints a number: \ref, \eqref
    NAMED_REFERENCE = "named-reference"  # prints a name and a number: \cref, @fig-plot
    CODE = "code"
    OPAQUE = "opaque"  # prints something that we cannot read: an unknown macro, a URL, a quantity

    @property
    def stand_in(self) -> str:
        """The word in the prose. The models know these four from the corpus."""
        return _STAND_INS.get(self, "_MATH_")


_STAND_INS = {
    PlaceholderKind.DISPLAY: "_MATHDISP_",
    PlaceholderKind.CITATION: "_CITE_",
    PlaceholderKind.CITED_NOUN: "_CITE_",
    PlaceholderKind.REFERENCE: "_REF_",
}


class Placeholder(Struct, frozen=True, array_like=True):
    kind: PlaceholderKind
    start: int
    end: int
    source: str  # as the author wrote it, delimiters included


class PassageKind(StrEnum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"  # titles too
    CAPTION = "caption"
    FOOTNOTE = "footnote"
    ITEM = "item"
    CELL = "cell"  # a table cell or any other scrap that need not be a sentence


class Passage(Struct, frozen=True, array_like=True, cache_hash=True):
    """One unit of prose, with single spaces between its words.

    The punctuation that closes a display follows its stand-in ("_MATHDISP_,"), wherever the source has it.
    """

    kind: PassageKind
    text: str
    placeholders: tuple[Placeholder, ...] = ()
    locked: tuple[tuple[int, int], ...] = ()  # read as context, never flagged: quotations, words that a macro prints
