"""Finds what Pandoc, Quarto, R Markdown, MyST and templates add to Markdown, and masks it from the parser."""

import re
from collections.abc import Iterator
from functools import reduce

from msgspec import Struct

from sciedit_lsp.markup.foreign import names_english
from sciedit_lsp.markup.lookahead import Lookahead

FILLER = "\ue000"  # to the parser, a letter

_BRACES = reduce(lambda inner, _: rf"\{{(?:[^{{}}\n]|\n(?!\s*\n)|{inner}){{0,3000}}+\}}", range(4), "(?!)")
_BRACKETS = reduce(lambda inner, _: rf"\[(?:[^\[\]]|{inner}){{0,3000}}+\]", range(3), "(?!)")
_IN_PARAGRAPH = r"\n(?![^\S\n]*\n)"
_ATTRIBUTES = r"\{(?:-|=\w+|:?[ ]?(?:[#.][A-Za-z]|[\w-]{1,30}=)[^{}\n]{0,500}+)\}"
_KEY = r"(?:\{[^{}\n]{1,200}\}|\w++(?:[:.#$%&+?<>~/-]{1,3}\w++)*+)"

# These may hold blank lines, so they also decide where a block ends.
_SPANNING = r"""
      (?P<fence> (?: ```+ (?=[^`\n]*$) | ~~~+ | :::+ (?=[ ]?\{[a-z][\w:-]*\}) ) )
    | (?P<comment> <!-- | \{\# (?=[\s\#]) )
    | (?P<display> \$\$ )
    | (?P<environment> \\begin\{ (?P<name>[A-Za-z]{1,40}\*?) \} )
    | (?P<element> < (?P<tag> pre|script|style|svg|video|audio|iframe|object|blockquote|math
                           | code|kbd|samp|tt|del|q ) (?=[\s>]) )
    | (?P<code> `+ )
    | (?P<division> :::+ [^\n]* )
"""
_ESCAPE = r"\\[^A-Za-z\n]"
_SPANNING_ONLY = re.compile(rf"(?=[`~:<{{$\\]) (?: {_SPANNING} | {_ESCAPE} )", re.VERBOSE | re.MULTILINE)
_ANY = re.compile(
    rf"""
      {_SPANNING}
    | (?P<rule> ^[ ]*+ (?: \+[-=:]{{2}}[-=:+]*+ | -{{3,}}+ (?:[ ]++-{{2,}}+)++ ) [ ]*+$ )
    | (?P<percent> ^%[^\n]* )
    | (?P<target> ^ (?: \([^\s()]{{1,200}}\)= | \+\+\+(?:[ ]\{{.*)? | \[TOC\] | \*\[\w+\]:.*
                    | \[@[^\s\[\]]{{1,200}}\]:[ ]\S+ ) [ ]*$ )
    | (?P<caption> ^ (?: [Tt]able)?: (?=[ ]) )
    | (?P<item> ^ (?: [!?]{{3}} [ ]\w[^\n]* | (?:\#|[ ]{{2,}}+[a-z])[.)](?=[ ]) ) )
    | (?P<bracketed> \\\[ (?=\s|[^\]]{{0,200}}[=^_]) )
    | (?P<math> \\\( (?: [^\\\n] | \\[^()] | {_IN_PARAGRAPH} ){{1,3000}}+ \\\)
              | \$ (?=\S | [^$]{{0,200}}[\\^_=] | [ ]\w[ ]\$)
                (?: [^$\\\n] | \\. | {_IN_PARAGRAPH} ){{1,3000}}+ \$ (?!\d) )
    | (?P<reference> \\@ref\([^()\s]{{1,200}}\) )
    | (?P<tex> \\[A-Za-z]++\*? (?: {_BRACES} | \[[^\[\]\n]{{0,200}}+\](?![(]) )*+ )
    | (?P<role> \{{[a-z][\w:-]{{0,40}}\}} `[^`]{{1,1000}}+` )
    | (?P<template> \{{\{{ [^\n]{{0,500}}? \}}\}} | \[\[ [^\[\]\n]{{1,200}}+ \]\] )
    | (?P<foreign> \[ [^\[\]]{{1,1000}}+ \] \{{ [^{{}}\n]{{0,100}}? lang="?(?!en\b|")[^{{}}\n]{{1,100}}+ \}} )
    | (?P<label> (?<=\]) (?: \[[^\[\]\n@^]{{0,200}}+\] | {_ATTRIBUTES} ) )
    | (?P<nothing> \{{% [^\n]{{0,500}}? %\}} | {_ATTRIBUTES} | (?<!^)\[\^[^\s\[\]]{{1,100}}+\]
                 | \{{-- [^\n]{{1,500}}? --\}} | \{{>> [^\n]{{1,500}}? <<\}} | \{{(?:\+\+|==) | (?:\+\+|==)\}}
                 | (?<=[-*+][ ])\[[ xX]\](?=[ ]) | ~~ (?=\S) [^~\n]{{1,1000}}+ ~~ )
    | (?P<footnote> \^ {_BRACKETS} )
    | (?P<citation> (?<!!) \[ (?: (?:[^\[\]@]{{0,200}}[\s;])? -?@ [\w{{] [^\[\]]{{0,2000}}+ \] (?!\()
                                | \d{{1,3}} (?:[,–-][ ]?\d{{1,3}}){{0,30}} \] (?:\[\d{{1,3}}\])*+ (?![(\[:]) ) )
    | (?P<key> \{{[+*!]?@{_KEY}\}} | (?<![\w/.@=]) [+!]?@{_KEY} )
    | (?P<tie> (?<=[\w.]) ~ (?=\\[a-z]|\[?@|\$) )
    | (?P<script> (?<=[\w)]) (?: ~[^\s~]{{1,30}}~ | \^[^\s^\[]{{1,30}}\^ ) )
    | {_ESCAPE}
    """,
    re.VERBOSE | re.MULTILINE,
)
_LINE_PREFIX = re.compile(r"(?:[ \t>]|[-*+] |\d+[.)] )*")
_CURRENCY = re.compile(r"\$(?:\d[^\\^_=]*[\s(]|[^\\^_=]* [a-z]{2,} [^\\^_=]*\s)\$")
_LANGUAGE = re.compile(r"\blang=\"?([\w-]+)")
_OTHERS_WORDS = re.compile(r"#refs\b|\.?\b(?:references|epigraph|blockquote)\b")
_PROSE_LINE = re.compile(r"\n\s*\n[^\n\\]*?(?:\b[A-Za-z]{2,} ){3}")
_COLONS = re.compile(":+")
_NUMBER_BEFORE = re.compile(r"^[^%\n]*\d *\n\Z", re.MULTILINE)
_LONGEST_PREFIX = 100


class Region(Struct, frozen=True):
    kind: str  # a group of the pattern above, or "skipped"
    start: int
    end: int
    inner: tuple[int, int]


def _is_marked_foreign(attributes: str) -> bool:
    language = _LANGUAGE.search(attributes)
    return bool(language and not names_english(language[1]))


class _Finder(Lookahead):
    def regions(self, pattern: re.Pattern[str]) -> Iterator[Region]:
        position = 0
        while match := pattern.search(self._text, position):
            region = self._region(match) if match.lastgroup else None
            position = region.end if region else match.start() + 1 if match.lastgroup == "math" else match.end()
            if region:
                yield region

    def _next(self, pattern: str, start: int) -> re.Match[str] | None:
        return self.search(re.compile(pattern, re.MULTILINE), start)

    def _paragraph_end(self, start: int) -> int:
        return self.paragraph_end(start, len(self._text))

    def _starts_line(self, offset: int) -> bool:
        before = self._text[max(offset - _LONGEST_PREFIX, 0) : offset]
        return bool(_LINE_PREFIX.fullmatch(before, before.rfind("\n") + 1))

    def _region(self, match: re.Match[str]) -> Region | None:
        kind, (start, end), text = str(match.lastgroup), match.span(), self._text
        if kind in ("fence", "division") and not self._starts_line(start):
            return None
        closer = None
        if kind == "fence":
            closer = self._next(rf"^[ \t>]*+{match[0]}{match[0][0]}*+(?P<info>[^\n`]*)$", end)
            if not closer or closer["info"].strip():
                stop = self._paragraph_end(end)  # never closed
                return Region(kind, start, stop, (end, stop))
        elif kind == "division":
            is_skipped = _is_marked_foreign(match[0]) or _OTHERS_WORDS.search(match[0])
            if not is_skipped or not (closer := self._next(r"^ *:::+ *$", end)):
                return Region(kind, start, end, (end, end))
            kind = "skipped"
        elif kind == "code":
            closer = self._next(rf"(?<!`){match[0]}(?!`)", end) if end - start < 20 else None
        elif kind == "comment":
            closer = self._next("-->" if match[0] == "<!--" else r"#\}", end)
        elif kind in ("display", "bracketed"):
            closer = self._next(r"\$\$" if kind == "display" else r"\\\]", end)
            if closer and closer.start() > self._paragraph_end(end):
                is_prose = _PROSE_LINE.search(text, end, min(closer.start(), end + 3000))
                closer = None if is_prose or not self._starts_line(start) else closer
        elif kind == "environment":
            closer = self._next(rf"\\end\{{{re.escape(match['name'])}\}}", end)
        elif kind == "element":
            closer = self._next(rf"</{match['tag']}>", end)
        elif kind == "math" and _CURRENCY.fullmatch(match[0]):
            return None
        elif (
            kind == "percent" and "sciedit" not in match[0] and _NUMBER_BEFORE.search(text, max(start - 200, 0), start)
        ):
            return None  # a percent sign that line wrapping has put first
        else:
            return Region(kind, start, end, (start, end))
        is_inline = kind == "code" or (kind == "element" and not self._starts_line(start))
        if closer and not (is_inline and closer.start() > self._paragraph_end(end)):
            return Region(kind, start, closer.end(), (end, closer.start()))
        if match[0] == "``":
            return Region("quote", start, end, (end, end))  # a habit from LaTeX
        if kind in ("display", "environment", "comment") and self._starts_line(start):
            stop = self._paragraph_end(end)
            return Region("skipped", start, stop, (end, stop))
        return None


def spanning_regions(text: str) -> Iterator[Region]:
    return _Finder(text).regions(_SPANNING_ONLY)


def mask(text: str) -> tuple[str, list[Region]]:
    """The text for the parser, of the same length, and the regions in which it differs."""
    regions = [part for region in _Finder(text).regions(_ANY) for part in _masked_parts(text, region)]
    parts, done = [], 0
    for region in regions:
        parts += [text[done : region.start], _filling(region.kind, text[region.start : region.end])]
        done = region.end
    return "".join([*parts, text[done:]]), regions


def _masked_parts(text: str, region: Region) -> list[Region]:
    """Fences are left to the parser, for which MyST's colons have to become tildes."""
    if region.kind != "fence":
        return [region]
    if text[region.start] != ":":
        return []
    closer = _COLONS.search(text, region.inner[1], region.end)
    spans = [(region.start, region.inner[0]), *([closer.span()] if closer else [])]
    return [Region("colons", *span, span) for span in spans]


def _filling(kind: str, source: str) -> str:
    length = len(source)
    if kind == "colons":
        return "~" * length
    if kind == "label":
        return f"({FILLER * (length - 2)})"  # any label or span becomes a link
    if kind == "item":
        return "- ".ljust(len(source.lstrip()), FILLER).rjust(
            length
        )  # so the indented body of an admonition is no code
    return FILLER * length
