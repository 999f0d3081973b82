"""The prose as it was read, for an author who doubts what is being checked."""

import sys

from sciedit_lsp.cli.lines import Lines
from sciedit_lsp.cli.manuscripts import Manuscript
from sciedit_lsp.cli.terminal import Painter, print_error, printable, printable_name
from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.markup.passage import Passage
from sciedit_lsp.markup.prose import Prose


def print_prose(engine: Engine, manuscript: Manuscript) -> tuple[None, Prose]:
    """One passage a line."""
    source, paint = manuscript.source, Painter(sys.stdout)
    prose = engine.read(
        source.text, manuscript.language, manuscript.settings, path=manuscript.path, root=manuscript.root
    )
    lines = Lines(source.text)
    for placed in prose.passages:
        place = f"{printable_name(source.name)}:{lines.place(placed.source_range(0, 0)[0])[0]}"
        print(paint(f"{place}: {placed.passage.kind}:", "dim"), printable(_annotated(placed.passage)))
    for notice in prose.notices:
        print_error(f"{source.name}:{lines.place(notice.start)[0]}: {notice.message}")
    return None, prose


def _annotated(passage: Passage) -> str:
    edits = [Edit(found.start, found.end, f"⟨{found.kind}⟩") for found in passage.placeholders]
    for start, end in passage.locked:
        edits += [Edit(start, start, "⟦"), Edit(end, end, "⟧")]
    return apply_edits(passage.text, edits)
