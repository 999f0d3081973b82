"""One page for a co-author: the prose shaded by probability, with the fixes inline. It runs and loads nothing."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from html import escape
from importlib import resources
from itertools import groupby
from operator import itemgetter
from string import Template
from typing import TextIO

from msgspec import Struct

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.terminal import counted, printable
from sciedit_lsp.engine.findings import NEEDS_EDITING, Finding, compatible_fixes
from sciedit_lsp.language.sentence import Sentence, split_passage
from sciedit_lsp.markup.passage import PassageKind
from sciedit_lsp.markup.prose import PlacedPassage


class _Glyph(Struct, gc=False):
    """A character or a placeholder of the prose, with its range in the source."""

    start: int
    end: int
    html: str
    tag: str = ""  # "mark" in a finding, "del" where its fix removes text
    inserted: str = ""  # what a fix adds after it


def write(files: Iterable[CheckedFile], stream: TextIO) -> None:
    sections = [(file.name, "\n".join(_section(file))) for file in files]
    page = Template(resources.files(__package__).joinpath("page.html").read_text(encoding="utf-8"))
    title = sections[0][0] if len(sections) == 1 else counted(len(sections), "file")
    stream.write(page.substitute(title=_escape(title), sections="\n".join(html for _, html in sections)))


def _section(file: CheckedFile) -> Iterator[str]:
    yield f"<section><h2>{_escape(file.name)} <small>{counted(len(file.findings), 'finding')}</small></h2>"
    probabilities = {sentence.start: sentence.probability for sentence in file.sentences}
    waiting: dict[int, list[Finding]] = {}
    for finding in file.findings:
        waiting.setdefault(finding.start, []).append(finding)
    for placed in file.report.outline.prose.passages:
        spans, notes = [], []
        for offset, sentence in split_passage(placed.passage):
            start, _ = placed.source_range(offset, offset + len(sentence.text))
            glyphs = list(_glyphs(placed, offset, sentence))
            places = (place for glyph in glyphs for place in range(glyph.start, glyph.end + 1))
            findings = [finding for place in places for finding in waiting.pop(place, ())]
            if start in probabilities or findings:
                spans.append(_sentence(glyphs, findings, probabilities.get(start, 0)))
                notes += findings
        if spans:
            tag = "h3" if placed.passage.kind is PassageKind.HEADING else "p"
            prose = f'<{tag} class="{placed.passage.kind}">{" ".join(spans)}</{tag}>'
            yield f'<div class="row">{prose}{_notes(file, notes)}</div>'
    if waiting:
        yield _notes(file, [finding for findings in waiting.values() for finding in findings])
    yield "</section>"


def _glyphs(placed: PlacedPassage, offset: int, sentence: Sentence) -> Iterator[_Glyph]:
    placeholders = {placeholder.start: placeholder for placeholder in sentence.placeholders}
    position = 0
    while position < len(sentence.text):
        placeholder = placeholders.get(position)
        end = placeholder.end if placeholder else position + 1
        html = f"<code>{_escape(placeholder.source)}</code>" if placeholder else _escape(sentence.text[position])
        yield _Glyph(*placed.source_range(offset + position, offset + end), html)
        position = end


def _sentence(glyphs: list[_Glyph], findings: list[Finding], probability: float) -> str:
    glyphs = [_Glyph(-1, -1, ""), *glyphs]  # holds what is inserted before the first word
    starts = [glyph.start for glyph in glyphs]

    def tag(start: int, end: int, name: str) -> None:
        for glyph in glyphs[bisect_left(starts, start) : bisect_left(starts, end)]:
            glyph.tag = name

    for finding in findings:
        if finding.rule != NEEDS_EDITING:
            tag(finding.start, finding.end, "mark")
    for fix in compatible_fixes(finding.fixes[0] for finding in findings if finding.fixes):
        for edit in fix.edits:
            tag(edit.start, edit.end, "del")
            glyphs[bisect_left(starts, edit.end) - 1].inserted += _escape(edit.text)
    pieces = [piece for glyph in glyphs for piece in ((glyph.tag, glyph.html), ("ins", glyph.inserted)) if piece[1]]
    runs = []
    for name, run in groupby(pieces, key=itemgetter(0)):
        html = "".join(map(itemgetter(1), run))
        if name == "del" and html == " ":
            html = "␣"  # a space that is struck out would look like a dash
        runs.append(f"<{name}>{html}</{name}>" if name else html)
    shade = f'style="--probability:{probability:.2f}" title="{probability:.0%} likely to need editing"'
    return f'<span class="sentence" {shade}>{"".join(runs)}</span>'


def _notes(file: CheckedFile, findings: list[Finding]) -> str:
    items = [
        f"<li>{_escape(finding.message)} <small>line {file.lines.place(finding.start)[0]}, {finding.rule}</small></li>"
        for finding in findings
    ]
    return f"<ul>{''.join(items)}</ul>" if items else ""


def _escape(text: str) -> str:
    return escape(printable(text))
