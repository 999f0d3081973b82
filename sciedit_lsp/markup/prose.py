"""A document as it was read: its passages, and where they lie in the source."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path, PurePath

from msgspec import Struct

from sciedit_lsp.edits import Edit
from sciedit_lsp.markup.fixes import map_edits
from sciedit_lsp.markup.passage import Passage
from sciedit_lsp.markup.source_map import SourceMap


class Language(StrEnum):
    LATEX = "latex"
    MARKDOWN = "markdown"
    PLAIN = "plain"


SUFFIXES = {
    **dict.fromkeys([".tex", ".ltx", ".latex"], Language.LATEX),
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd", ".myst"], Language.MARKDOWN),
    **dict.fromkeys([".txt", ".text"], Language.PLAIN),
}


def language_of(path: PurePath) -> Language | None:
    return SUFFIXES.get(path.suffix.lower())


class PlacedPassage(Struct, frozen=True, gc=False):
    """A passage in its document. While its block is unchanged, `map` stays the same object and only `offset` moves."""

    map: SourceMap
    offset: int

    @property
    def passage(self) -> Passage:
        return self.map.passage

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        first, last = self.map.source_range(start, end)
        return first + self.offset, last + self.offset

    def source_edits(self, edits: Iterable[Edit]) -> tuple[Edit, ...] | None:
        """The same change in the source, in order; None if it would harm markup or a quotation."""
        mapped = map_edits(self.map, edits)
        if mapped is None:
            return None
        return tuple(Edit(edit.start + self.offset, edit.end + self.offset, edit.text) for edit in mapped)

    def prose_offset(self, source_offset: int) -> int | None:
        return self.map.prose_offset(source_offset - self.offset)


class Suppression(Struct, frozen=True):
    """A stretch of source in which a comment has turned rules off."""

    start: int
    end: int
    rules: frozenset[str] = frozenset()  # empty for all rules
    spared: frozenset[str] = frozenset()  # turned on again while all others are off

    def silences(self, rule: str, offset: int) -> bool:
        return self.start <= offset < self.end and (rule in self.rules if self.rules else rule not in self.spared)


class Notice(Struct, frozen=True):
    """Something that the author should know was not read, and why."""

    start: int
    end: int
    message: str


class Prose(Struct, frozen=True):
    passages: list[PlacedPassage]  # by where they start; a footnote's range lies inside its paragraph's
    suppressions: tuple[Suppression, ...] = ()
    notices: tuple[Notice, ...] = ()
    includes: tuple[Path, ...] = ()  # the readable files whose text this one pulls in directly
    root: Path | None = None  # the main file, where that is another one
    dependencies: frozenset[Path] = frozenset()  # other files that bear on this reading, missing ones included
    acronyms: frozenset[str] = frozenset()  # defined by a glossary or in the project's other files
    memory: object = None  # what the next reading can reuse

    def is_suppressed(self, rule: str, offset: int) -> bool:
        return any(suppression.silences(rule, offset) for suppression in self.suppressions)
