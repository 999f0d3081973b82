"""Formulas, inline and displayed."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from sciedit_lsp.markup.formulas import Ending, formula_ending, inline_mark
from sciedit_lsp.markup.latex.definitions import Macro
from sciedit_lsp.markup.latex.structure import Span
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

if TYPE_CHECKING:
    from sciedit_lsp.markup.latex.scanner import Scanner

_FLAT_FORMULA = re.compile(r"\$(?:[^$\\\n]++|\\.|\n(?![^\S\n]*\n))++\$", re.DOTALL)
_IN_FORMULA = re.compile(r"\\.|\{|\$", re.DOTALL)
_CLOSERS = {
    "$$": re.compile(r"\$\$"),
    "\\(": re.compile(r"\\\)"),
    "\\[": re.compile(r"\\\]"),
}
_RUNNING_WORDS = re.compile(r"(?<![\\\w])[a-z]{2,}\s+[a-z]+\s(?![^{}]*\})")
_INTERTEXT = re.compile(r"\\(?:(?:short)?intertext|footnote)\s*(?=\{)")
_SILENT_BODY = re.compile(
    r"(?:\\(?:nonumber|notag|q?quad|[,;:! \\]|\w*penalty\s*=?-?\d+)|[\s~]|\\text|[{}])*([,.;]?)[\s}]*"
)
_LAST_PARAMETER = re.compile(r"#([1-9])\Z")


def read_formula(scanner: Scanner, opener: str, start: int, limit: int) -> int:
    inside = start + len(opener)
    closer = (
        _dollar_after(scanner, start, limit) if opener == "$" else _search(scanner, _CLOSERS[opener], inside, limit)
    )
    if closer is None:
        if opener[0] == "$":
            scanner.character("$", start, inside)
            return inside
        closer = (scanner.structure.paragraph_end(inside, limit),) * 2
    if opener in ("$$", "\\["):
        return add_display(scanner, start, inside, closer)
    scanner.placeholder(PlaceholderKind.MATH, start, closer[1])
    if mark := inline_mark(scanner.masked, inside, closer[0]):
        scanner.character(mark, start, closer[1])
    return closer[1]


def read_shorthand_display(scanner: Scanner, start: int, inside: int, limit: int) -> int:
    """One that a macro such as \\be opens, or a macro such as \\ee closes."""
    pattern = _display_end(scanner.block.vocabulary.display_ends)
    closer = _search(scanner, pattern, inside, limit) or (scanner.structure.paragraph_end(inside, limit),) * 2
    return add_display(scanner, start, inside, closer)


def add_display(scanner: Scanner, start: int, inside: int, closer: Span) -> int:
    ending = _ending(scanner, inside, closer[0])
    scanner.builder.display(*scanner.place(start, closer[1]), ending, scanner.source(start, closer[1]))
    while not scanner.builder.muted and (text := _INTERTEXT.search(scanner.masked, inside, closer[0])):
        span, inside = scanner.structure.group(text.end(), closer[0])
        scanner.aside(PassageKind.FOOTNOTE if "footnote" in text[0] else PassageKind.CELL, span)
    return closer[1]


def _ending(scanner: Scanner, start: int, end: int) -> Ending:
    def added_by(command: str) -> str | None:
        macro = scanner.block.meaning(command)
        if not isinstance(macro, Macro) or macro.arguments:
            return None
        silent = _SILENT_BODY.fullmatch(macro.body)
        return silent[1] if silent else None

    ending = formula_ending(scanner.masked, start, end, added_by)
    if scanner.use is None:
        return ending
    parameter = None if ending.mark else _LAST_PARAMETER.search(scanner.masked, start, ending.slot or start)
    for number, span in enumerate(scanner.use.arguments, 1):
        if parameter and span and int(parameter[1]) == number and scanner.use.caller.masked[span[0] - 1] == "{":
            return _ending(scanner.use.caller, *span)
    return Ending(ending.mark, None)


def _search(scanner: Scanner, closer: re.Pattern[str], start: int, limit: int) -> Span | None:
    match = scanner.structure.search(closer, start)
    return match.span() if match and match.end() <= scanner.structure.paragraph_end(start, limit) else None


def _dollar_after(scanner: Scanner, start: int, limit: int) -> Span | None:
    masked, structure = scanner.masked, scanner.structure
    flat = _FLAT_FORMULA.match(masked, start, limit)
    if flat is None:
        return None
    formula = flat[0]
    if structure.has_stray_dollar and _RUNNING_WORDS.search(formula[:300]):
        return None  # pairing it would turn the paragraph's formulas into text, and its text into formulas
    if formula.count("{") > formula.count("}"):  # as in $a \text{ if $b$}$
        position, end = start + 1, structure.paragraph_end(start, limit)
        while match := _IN_FORMULA.search(masked, position, end):
            if match[0] == "$":
                return match.span()
            position = structure.group(match.start(), end)[1] if match[0] == "{" else match.end()
    return flat.end() - 1, flat.end()


@lru_cache(maxsize=16)
def _display_end(macros: frozenset[str]) -> re.Pattern[str]:
    names = "".join(rf"|{re.escape(macro)}(?![A-Za-z])" for macro in sorted(macros))
    return re.compile(
        rf"\\\]|\\end\{{(?:equation|align|eqnarray|gather|multline|displaymath|flalign|alignat)\*?\}}{names}"
    )
