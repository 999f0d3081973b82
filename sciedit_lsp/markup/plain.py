"""Plain text: paragraphs between blank lines, and lists typed by hand."""

import re

from sciedit_lsp.markup.blocks import BlockReading, assemble
from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.lookahead import BLANK_LINE
from sciedit_lsp.markup.passage import PassageKind
from sciedit_lsp.markup.prose import Prose
from sciedit_lsp.markup.source_map import Syntax

_SYNTAX = Syntax(escapes={"\n": None}, hazards=BLANK_LINE.pattern)
_PARAGRAPH = re.compile(r"\S[^\n]*+(?:\n[^\S\n]*+\S[^\n]*+)*+")
_LINE_MARK = re.compile(r"^[ \t]*+(?:(?P<bullet>[-*•–]|\(?\d{1,2}[.)])[ \t]+|[-=~*_]{3,}+[ \t]*$)", re.MULTILINE)
_LONGEST_HEADING = 80


def read_plain(source: str, earlier: object) -> Prose:
    known = earlier if isinstance(earlier, dict) else {}
    memory: dict[str, BlockReading] = {}
    readings = []
    for paragraph in _PARAGRAPH.finditer(source):
        text = paragraph[0]
        memory[text] = known.get(text) or _read_paragraph(text)
        readings.append((paragraph.start(), memory[text]))
    return assemble(source, readings, memory)


def _read_paragraph(text: str) -> BlockReading:
    words = _LINE_MARK.sub("", text).rstrip()
    is_heading = len(words) < _LONGEST_HEADING and "\n" not in words and words[-1:].isalnum()
    builder = Builder(text, _SYNTAX, PassageKind.HEADING if is_heading else PassageKind.PARAGRAPH)
    position = 0
    for mark in _LINE_MARK.finditer(text):
        builder.text(text[position : mark.start()], position)
        builder.begin(PassageKind.ITEM if mark["bullet"] else PassageKind.PARAGRAPH)
        position = mark.end()
    builder.text(text[position:], position)
    return BlockReading(builder.finish())
