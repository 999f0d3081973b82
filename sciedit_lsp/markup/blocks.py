"""A document is read block by block. A block's reading depends on its text, not its place, so it outlives edits."""

import re
from collections.abc import Iterable

from msgspec import Struct

from sciedit_lsp.markup.passage import PassageKind
from sciedit_lsp.markup.prose import Notice, PlacedPassage, Prose
from sciedit_lsp.markup.source_map import SourceMap
from sciedit_lsp.markup.suppression import Directive, suppressions

_BIBLIOGRAPHY_TITLES = frozenset({"references", "bibliography", "works cited", "literature cited", "reference list"})
_ENTRY_KINDS = PassageKind.PARAGRAPH, PassageKind.ITEM
_YEAR = re.compile(r"\b(?:1[6-9]|20)\d\d[a-z]?\b")


class BlockReading(Struct, frozen=True):
    maps: list[SourceMap]
    directives: tuple[Directive, ...] = ()
    notices: tuple[Notice, ...] = ()


def assemble(source: str, readings: Iterable[tuple[int, BlockReading]], memory: object) -> Prose:
    passages: list[PlacedPassage] = []
    directives: list[tuple[int, Directive]] = []
    notices: list[Notice] = []
    in_bibliography = False  # one typed by hand under a heading
    for offset, reading in readings:
        for found in reading.maps:
            passage = found.passage
            if passage.kind is PassageKind.HEADING:
                in_bibliography = passage.text.lower().lstrip("0123456789. ") in _BIBLIOGRAPHY_TITLES
            elif in_bibliography and passage.kind in _ENTRY_KINDS and _YEAR.search(passage.text):
                continue
            passages.append(PlacedPassage(found, offset))
        if reading.directives or reading.notices:
            directives += [(offset + directive.start, directive) for directive in reading.directives]
            notices += [Notice(offset + n.start, offset + n.end, n.message) for n in reading.notices]
    return Prose(passages, suppressions(source, directives), tuple(notices), memory=memory)
