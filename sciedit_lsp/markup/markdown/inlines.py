"""The running text of one paragraph, heading or cell."""

import re
from bisect import bisect_left, bisect_right
from contextlib import nullcontext
from functools import cache, cached_property
from operator import attrgetter

from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.formulas import formula_ending, inline_mark
from sciedit_lsp.markup.latex.scanner import Block, Scanner
from sciedit_lsp.markup.latex.structure import Structure
from sciedit_lsp.markup.latex.vocabulary import Vocabulary
from sciedit_lsp.markup.markdown.extensions import Region, mask
from sciedit_lsp.markup.markdown.parser import Mark, parse_inline
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind
from sciedit_lsp.markup.settings import MarkupSettings
from sciedit_lsp.markup.source_map import Origin
from sciedit_lsp.markup.suppression import Directive, directives_in

DEEPEST_NESTING = 10

_START, _END = attrgetter("start"), attrgetter("end")
_HAS_MARKUP = re.compile(r"[*_\[<&\\]")
_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
_BLOCK_TAGS = {
    **dict.fromkeys("p div section details figure center ul ol dl table tr hr img".split(), PassageKind.PARAGRAPH),
    **dict.fromkeys("h1 h2 h3 h4 h5 h6 summary dt".split(), PassageKind.HEADING),
    **dict.fromkeys(["figcaption", "caption"], PassageKind.CAPTION),
    **dict.fromkeys(["li", "dd"], PassageKind.ITEM),
    **dict.fromkeys(["td", "th"], PassageKind.CELL),
}
_CROSS_REFERENCE = re.compile(
    r"(?i)[\[{+*!-]*@(?:fig|tbl|tab|sec|eqn?|lst|thm|lem|cor|prp|cnj|def|exm|exr|alg|algo|apx)[-:]"
)
_NAME_BEFORE = re.compile(r"(?i)\b(?:fig|tab|sec|eq|chap|appendi|listing|theorem|lemma|algorithm)\w*\.? \(?\Z")
_ROLE_KINDS = [
    (re.compile(r"cite:(?:t|ct|author)"), PlaceholderKind.CITED_NOUN),
    (re.compile(r"cite"), PlaceholderKind.CITATION),
    (re.compile(r"eq$"), PlaceholderKind.REFERENCE),
    (re.compile(r"(?:\w+:)?(?:num)?ref$|doc$"), PlaceholderKind.NAMED_REFERENCE),
    (re.compile(r"math$|m$"), PlaceholderKind.MATH),
]
_TEXT_ROLES = frozenset("term abbr sc smallcaps sub subscript sup superscript u underline emphasis strong".split())


@cache
def _raw_tex_vocabulary() -> Vocabulary:
    return Vocabulary({}, MarkupSettings())


class Inlines:
    """Reads from `text`, a stretch of the block that starts at `base`, with the prefixes of its lines blanked."""

    def __init__(self, builder: Builder, directives: list[Directive], text: str, base: int, depth: int) -> None:
        self.builder, self.directives = builder, directives
        self.text, self.base, self.depth = text, base, depth
        self.masked, self._regions = mask(text)
        for region in self._regions:
            if region.kind in ("comment", "percent"):
                directives += directives_in(builder.block, base + region.start, base + region.end)

    def has_rule(self, start: int, end: int) -> bool:
        """Whether the border of a grid table or a simple table lies here."""
        return any(region.kind == "rule" for region in self._regions_in(start, end))

    def read(self, start: int, end: int, masked: str | None = None) -> None:
        """`masked` replaces that stretch of the masked text."""
        masked = self.masked[start:end] if masked is None else masked
        opened: list[tuple[str, Mark]] = []
        position, origin = start, start
        for mark in parse_inline(masked) if _HAS_MARKUP.search(masked) else ():
            mark.start += origin
            mark.end += origin
            if mark.start < position:
                continue
            self._read_text(position, mark.start, masked, origin)
            position = mark.end
            tag = _TAG.match(mark.text) if mark.kind == "html_inline" else None
            name = tag[1].lower() if tag else ""
            if name in _BLOCK_TAGS or name == "br":
                self._read_tag(name, mark)
            elif mark.kind == "open" or (tag and mark.text[1] != "/"):
                opened.append((name, mark))
            elif mark.kind == "close" or tag:
                if opened and opened[-1][0] == name:
                    opener = opened.pop()[1]
                    self.builder.wrap(*(self.base + at for at in (opener.start, opener.end, mark.start, mark.end)))
            else:
                self._read_mark(mark, origin)
        self._read_text(position, end, masked, origin)

    def aside(self, kind: PassageKind, start: int, end: int, *, is_string: bool = False) -> None:
        if self.depth < DEEPEST_NESTING:
            read_aside(self.builder, kind, self.text[start:end], self.base + start, self.depth + 1, is_string=is_string)

    def _regions_in(self, start: int, end: int) -> list[Region]:
        return self._regions[bisect_right(self._regions, start, key=_END) : bisect_left(self._regions, end, key=_START)]

    def _read_text(self, start: int, end: int, masked: str, origin: int) -> None:
        for region in self._regions_in(start, end):
            self._read_words(start, region.start, masked, origin)
            self._read_region(region)
            start = region.end
        self._read_words(start, end, masked, origin)

    def _read_words(self, start: int, end: int, masked: str, origin: int) -> None:
        if start < end:
            self.builder.text(masked[start - origin : end - origin], self.base + start)

    def _read_tag(self, name: str, mark: Mark) -> None:
        builder = self.builder
        if name == "br" and not self.masked[mark.end : mark.end + 3].lstrip()[:1].isupper():
            builder.space(self.base + mark.start, self.base + mark.end, Origin.FIXED)
        elif builder.kind is PassageKind.CELL or name == "br":
            builder.begin(builder.kind)
        else:
            builder.begin(PassageKind.PARAGRAPH if mark.text[1] == "/" else _BLOCK_TAGS[name])

    def _read_mark(self, mark: Mark, origin: int) -> None:
        builder, span = self.builder, (self.base + mark.start, self.base + mark.end)
        if mark.kind == "image":
            self.aside(PassageKind.CAPTION, mark.start + 2, origin + mark.label_end)
            is_between_sentences = builder.tail.rstrip()[-1:] in ".:"
            (builder.inset if is_between_sentences else builder.placeholder)(PlaceholderKind.OPAQUE, *span)
        elif mark.kind == "autolink":
            builder.placeholder(PlaceholderKind.OPAQUE, *span)
        elif mark.kind == "empty-link":
            builder.placeholder(self._reference_kind(), *span)
        elif mark.kind == "escape" and self.text[mark.start + 1].isspace():
            builder.space(*span, Origin.FIXED)
        elif mark.kind in ("escape", "entity"):
            builder.encoded(mark.text, *span)

    def _reference_kind(self) -> PlaceholderKind:
        return PlaceholderKind.REFERENCE if _NAME_BEFORE.search(self.builder.tail) else PlaceholderKind.NAMED_REFERENCE

    def _read_region(self, region: Region) -> None:
        builder, kind, source = self.builder, region.kind, self.text[region.start : region.end]
        span = start, end = self.base + region.start, self.base + region.end
        if kind in ("display", "bracketed"):
            self.add_display(region.start, region.inner, region.end)
        elif kind == "math":
            builder.placeholder(PlaceholderKind.MATH, *span, source)
            width = 1 if source[0] == "$" else 2
            builder.encoded(inline_mark(source, width, len(source) - width), *span, Origin.FIXED)
        elif kind in ("tex", "environment"):
            self._tex.run(*span)
        elif kind in ("citation", "key"):
            cited = PlaceholderKind.CITATION if kind == "citation" else PlaceholderKind.CITED_NOUN
            builder.placeholder(self._reference_kind() if _CROSS_REFERENCE.match(source) else cited, *span)
        elif kind in ("code", "reference"):
            builder.placeholder(PlaceholderKind(kind), *span, source)
        elif kind == "role":
            self._read_role(source, start, end)
        elif kind == "footnote":
            self.aside(PassageKind.FOOTNOTE, region.start + 2, region.end - 1)
        elif kind in ("tie", "quote"):
            builder.encoded(" " if kind == "tie" else '"', *span)
        elif kind == "script":
            builder.printed(source[1:-1], *span)
        elif kind == "caption":
            builder.begin(PassageKind.CAPTION)
        elif kind in ("division", "target", "rule"):
            builder.begin(builder.running_kind)
        elif kind in ("element", "template", "foreign", "skipped") and not source.startswith("<del"):
            is_inline = kind != "skipped" and "\n" not in source and not source.startswith(("{{< include", "{{< page"))
            (builder.placeholder if is_inline else builder.inset)(PlaceholderKind.OPAQUE, *span)

    def add_display(self, start: int, inner: tuple[int, int], end: int) -> None:
        ending = formula_ending(self.text, *inner)
        self.builder.display(
            self.base + start, self.base + end, ending.moved(self.base), f"$${self.text[inner[0] : inner[1]]}$$"
        )

    def _read_role(self, source: str, start: int, end: int) -> None:
        name, content = source[1:-1].split("}`", 1)
        kind = next((kind for pattern, kind in _ROLE_KINDS if pattern.match(name)), PlaceholderKind.CODE)
        if name in _TEXT_ROLES:
            self.builder.printed(re.split(r"\s[<(]", content)[0], start, end)
        elif kind is PlaceholderKind.NAMED_REFERENCE:
            self.builder.placeholder(self._reference_kind(), start, end)
        else:
            self.builder.placeholder(kind, start, end, f"${content}$" if kind is PlaceholderKind.MATH else None)

    @cached_property
    def _tex(self) -> Scanner:
        """Raw TeX is read as in a LaTeX file."""
        vocabulary, parts, done = _raw_tex_vocabulary(), [" " * self.base], 0
        for region in self._regions:
            if region.kind in ("tex", "environment"):
                parts += [" " * (region.start - done), vocabulary.masker.mask(self.text[region.start : region.end])]
                done = region.end
        return Scanner(Block(self.builder, vocabulary), Structure("".join(parts)))


def read_aside(builder: Builder, kind: PassageKind, text: str, start: int, depth: int, *, is_string: bool) -> None:
    """In a string of YAML or of code, a doubled backslash or apostrophe is a single one."""
    if is_string:
        text = text.replace("\\\\", "\u200b\\").replace("''", "'\u200b")
    with builder.in_string() if is_string else nullcontext(), builder.aside(kind):
        Inlines(builder, [], text, start, depth).read(0, len(text))
