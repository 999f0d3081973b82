"""Paragraphs, headings, lists, tables and fences."""

import re
from itertools import accumulate

from markdown_it.token import Token

from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.markdown.inlines import DEEPEST_NESTING, Inlines
from sciedit_lsp.markup.markdown.parser import parse_blocks
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind
from sciedit_lsp.markup.suppression import Directive

_CELL = re.compile(r"(?:[^|\\]|\\.?)+")
_LOOSE_CELL = re.compile(r"(?:[^|\s]| (?! ))+")
_ALERT = re.compile(r"[ \t>]*\[![A-Za-z]+\][+-]?")
_DIRECTIVE = re.compile(r"[`~]+ ?\{?(?P<name>[\w:-]*)\}?(?P<argument>.*)\n?")
_OPTIONS = re.compile(r"\s*---\n(?s:.*?)\n\s*---\n|(?:\s*:[\w-]+:.*\n?)*")
_CHUNK_CAPTION = re.compile(
    r"""(?:(?:fig|tbl)[.-]cap|:caption)\s*[:=] *(?:"((?:[^"\\\n]|\\.)*+)"|'([^'\n]*)'|([A-Z].*))"""
)
_DIRECTIVE_KINDS = {
    **dict.fromkeys(["figure", "subfigure", "iframe"], PassageKind.CAPTION),
    **dict.fromkeys(["list-table", "table", "glossary"], PassageKind.CELL),
    **dict.fromkeys(
        """admonition attention caution danger error hint important note seealso tip warning margin sidebar aside topic
        dropdown card grid grid-item grid-item-card tab-set tab-item div container only exercise solution proof theorem
        lemma abstract callout""".split(),
        PassageKind.PARAGRAPH,
    ),
}


class Blocks:
    """Reads a stretch of the block: the whole of it, or the body of a directive."""

    def __init__(self, inlines: Inlines, kind: PassageKind = PassageKind.PARAGRAPH) -> None:
        self._inlines, self._builder, self._kind = inlines, inlines.builder, kind
        self._lines = inlines.masked.split("\n")
        self._offsets = list(accumulate((len(line) + 1 for line in self._lines), initial=0))

    def read(self) -> None:
        tokens = parse_blocks(self._inlines.masked)
        kinds, quoted_until, is_fresh = [self._kind], 0, False
        for number, token in enumerate(tokens):
            if token.type in ("list_item_open", "footnote_reference_open"):
                inner = PassageKind.ITEM if token.tag == "li" else PassageKind.FOOTNOTE
                kinds.append(self._kind if self._kind is PassageKind.CELL else inner)
                self._builder.running_kind, is_fresh = kinds[-1], True
            elif token.type in ("list_item_close", "footnote_reference_close"):
                kinds.pop()
                self._builder.running_kind = kinds[-1]
                self._builder.begin(kinds[-1])
            elif token.map is None or token.map[0] < quoted_until:
                continue
            elif token.type == "blockquote_open" and not _ALERT.match(self._lines[token.map[0]]):
                quoted_until = token.map[1]
                self._inset(PlaceholderKind.OPAQUE, token)
            elif token.type == "paragraph_open":
                if is_fresh:
                    self._builder.begin(kinds[-1])
                is_fresh = False
                self._read_paragraph(tokens[number + 1])
            elif token.type == "heading_open":
                self._builder.begin(PassageKind.HEADING)
                self._read_paragraph(tokens[number + 1])
                self._builder.begin(kinds[-1])
            elif token.type == "tr_open":
                line = token.map[0]
                start = self._offsets[line] + len(self._lines[line]) - len(self._lines[line].lstrip(" \t>"))
                self._read_cells(_CELL, start, self._offsets[line + 1] - 1)
            elif token.type == "fence":
                self._read_fence(token)
            elif token.type == "code_block":
                self._inset(PlaceholderKind.CODE, token)
            elif token.type == "hr":
                self._builder.begin(kinds[-1])

    def _span(self, token: Token) -> tuple[int, int]:
        assert token.map
        return self._offsets[token.map[0]], self._offsets[min(token.map[1], len(self._lines))] - 1

    def _inset(self, kind: PlaceholderKind, token: Token) -> None:
        start, end = self._span(token)
        self._builder.inset(kind, self._inlines.base + start, self._inlines.base + end)

    def _read_paragraph(self, inline: Token) -> None:
        """The parser gives each line without its prefix. Here prefixes become spaces, so that offsets hold."""
        assert inline.map
        parts: list[str] = []
        start = position = -1
        for number, content in enumerate(inline.content.split("\n"), inline.map[0]):
            words = content.strip()
            column = self._lines[number].rfind(words) if words and number < len(self._lines) else -1
            if column >= 0:
                at = self._offsets[number] + column
                if parts:
                    parts.append(re.sub(r"[^\n]", " ", self._inlines.masked[position:at]))
                start, position = start if parts else at, at + len(words)
                parts.append(words)
        if not parts:
            return
        masked = "".join(parts)
        if alert := _ALERT.match(masked):
            start, masked = start + alert.end(), masked[alert.end() :]
        if self._inlines.has_rule(start, position):
            self._read_cells(_LOOSE_CELL, start, position)
        else:
            self._inlines.read(start, position, masked)
            self._builder.blank_line(self._inlines.base + position)

    def _read_cells(self, pattern: re.Pattern[str], start: int, end: int) -> None:
        self._builder.begin(self._builder.running_kind)
        for cell in pattern.finditer(self._inlines.masked, start, end):
            with self._builder.aside(PassageKind.CELL):
                self._inlines.read(*cell.span())

    def _read_fence(self, token: Token) -> None:
        inlines, (start, end) = self._inlines, self._span(token)
        start = inlines.masked.index(token.markup, start)
        head = _DIRECTIVE.match(inlines.masked, start, end)
        assert head
        last_line = inlines.masked.rfind("\n", start, end) + 1
        is_closed = last_line > start and not inlines.masked[last_line:end].strip(" \t>" + token.markup[0])
        stop = max(last_line if is_closed else end, head.end())
        options = _OPTIONS.match(inlines.text, head.end(), stop)
        body, name = options.end() if options else head.end(), head["name"]
        kind = PassageKind.PARAGRAPH if name.startswith("prf:") else _DIRECTIVE_KINDS.get(name)
        if name == "math":
            inlines.add_display(start, (body, stop) if inlines.text[body:stop].strip() else head.span("argument"), end)
            self._builder.blank_line(inlines.base + end)
            return
        if kind and "{" in token.info and inlines.depth < DEEPEST_NESTING:
            if kind is not PassageKind.CAPTION:
                title = PassageKind.CAPTION if kind is PassageKind.CELL else PassageKind.HEADING
                inlines.aside(title, *head.span("argument"))
            with self._builder.aside(kind):
                text = inlines.text[body:stop]
                read_blocks(self._builder, inlines.directives, text, inlines.base + body, kind, inlines.depth + 1)
        elif "{" in token.info:
            for caption in _CHUNK_CAPTION.finditer(inlines.text, start, stop):
                inlines.aside(PassageKind.CAPTION, *caption.span(caption.lastindex or 0), is_string=True)
        self._inset(PlaceholderKind.CODE, token)


def read_blocks(
    builder: Builder, directives: list[Directive], text: str, base: int, kind: PassageKind, depth: int = 0
) -> None:
    if depth and (indent := len(text.lstrip("\n")) - len(text.lstrip())) >= 4:
        # Within a list the body is indented, and would pass for code. A bullet in its margin puts that right.
        margin = len(text) - len(text.lstrip("\n"))
        text = text[: margin + min(indent - 2, 3)] + "-" + text[margin + min(indent - 2, 3) + 1 :]
    Blocks(Inlines(builder, directives, text, base, depth), kind).read()
