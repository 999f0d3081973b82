"""A document is read block by block. A block's reading depends on its text, not its place, so it outlives edits."""

from collections.abc import Iterable

from msgspec import Struct

from sciedit_lsp.markup.prose import Notice, PlacedPassage, Prose
from sciedit_lsp.markup.source_map import SourceMap
from sciedit_lsp.markup.suppression import Directive, suppressions


class BlockReading(Struct, frozen=True):
    maps: list[SourceMap]
    directives: tuple[Directive, ...] = ()
    notices: tuple[Notice, ...] = ()


def assemble(source: str, readings: Iterable[tuple[int, BlockReading]], memory: object) -> Prose:
    passages: list[PlacedPassage] = []
    directives: list[tuple[int, Directive]] = []
    notices: list[Notice] = []
    for offset, reading in readings:
        for found in reading.maps:
            passages.append(PlacedPassage(found, offset))
        if reading.directives or reading.notices:
            directives += [(offset + directive.start, directive) for directive in reading.directives]
            notices += [Notice(offset + n.start, offset + n.end, n.message) for n in reading.notices]
    return Prose(passages, suppressions(source, directives), tuple(notices), memory=memory)
