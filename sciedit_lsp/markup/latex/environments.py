"""What \\begin and \\end do."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from sciedit_lsp.markup.foreign import names_english
from sciedit_lsp.markup.latex.guesses import looks_like_code, looks_like_prose
from sciedit_lsp.markup.latex.masking import VERBATIM
from sciedit_lsp.markup.latex.mathematics import add_display, read_shorthand_display
from sciedit_lsp.markup.latex.signatures import Argument, Signature
from sciedit_lsp.markup.latex.structure import Span
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

if TYPE_CHECKING:
    from sciedit_lsp.markup.latex.scanner import Scanner

# The others are read as their ends come, so a missing \end costs nothing and they need not lie in one block.
ENCLOSING_ROLES = frozenset(
    {"float", "slide", "table", "display", "math", "skip", "verbatim", "pseudocode", "foreign", "front"}
)

_ALGORITHM2E = re.compile(
    r"\\(?:Kw[A-Z]|SetKw|SetAlgo|DontPrintSemicolon|(?:For|ForEach|While|If|eIf)\{.*\}\s*\{)|\\;\s*\n"
)
_NEW_PARAGRAPH = re.compile(r"[^\S\n]*\n[^\S\n]*\n\s*+(?:the|this|these|we|it|our|there|in)\b")
_CAPTION = re.compile(rf"{VERBATIM}++(?=\{{)")  # all that masking leaves of a listing
_SAMPLE = 2000


def read_environment(scanner: Scanner, match: re.Match[str], limit: int) -> int:
    builder, name, (start, position) = scanner.builder, match["environment"], match.span()
    signature = scanner.block.meaning("{" + name)
    signature = signature if isinstance(signature, Signature) else None
    role = signature.role if signature else "text"
    if match["side"] == "end":
        if role != "inline":
            is_over = builder.tail.rstrip().endswith(".") and _NEW_PARAGRAPH.match(scanner.masked, position, limit)
            builder.begin(builder.running_kind)
            if not is_over:
                builder.inset(PlaceholderKind.OPAQUE, *scanner.place(start, position))
        return position
    closer = scanner.structure.closers.get(start) if role in ENCLOSING_ROLES or not signature else None
    closer = closer if closer and closer[1] <= limit else None
    if role == "display" and not closer:
        return read_shorthand_display(scanner, start, position, limit)
    if signature is None:
        if closer and looks_like_code(scanner.masked[position : min(closer[0], position + _SAMPLE)]):
            return _read_enclosed(scanner, name, Signature("skip"), start, position, closer)
        return _open_unknown(scanner, position, limit)
    if role in ENCLOSING_ROLES and (closer or not scanner.use):
        end = scanner.structure.paragraph_end(position, limit)
        return _read_enclosed(scanner, name, signature, start, position, closer or (end, end))
    if role != "inline":
        builder.begin(builder.running_kind)
    spans, position = scanner.structure.arguments(signature.arguments or (), position, limit)
    if not builder.muted:
        scanner.read_arguments(signature.arguments or (), spans, start, position)
        pairs = zip(signature.arguments or (), spans, strict=True)
        _read_titles(scanner, [span for argument, span in pairs if span and argument == Argument("{")])
    return position


def _read_enclosed(scanner: Scanner, name: str, signature: Signature, start: int, position: int, closer: Span) -> int:
    builder, role, end = scanner.builder, signature.role, closer[1]
    if role == "display":
        return add_display(scanner, start, position, closer)
    spans, position = scanner.structure.arguments(signature.arguments or (), position, closer[0], tight=role == "slide")
    body = position, closer[0]
    if role == "foreign":
        role = "front" if spans and spans[-1] and names_english(scanner.source(*spans[-1])) else "skip"
    if role == "float" and name.startswith("algorithm"):
        role = "pseudocode" if _ALGORITHM2E.search(scanner.masked, position, min(end, position + _SAMPLE)) else role
    if role == "front":
        builder.begin(builder.running_kind)
        scanner.aside(PassageKind.PARAGRAPH, body)
    elif builder.muted:
        pass
    elif role == "math":
        scanner.placeholder(PlaceholderKind.MATH, start, end)
    elif role == "slide":
        scanner.read_arguments(signature.arguments or (), spans, start, position)
        scanner.aside(PassageKind.ITEM, body)
    elif role == "float":
        scanner.aside(PassageKind.PARAGRAPH, body)
    elif name != "comment":
        if role in ("table", "pseudocode"):
            scanner.aside(PassageKind.CELL, body, muted=role == "pseudocode", table=role == "table")
        elif role == "verbatim" and (caption := _CAPTION.match(scanner.masked, position, closer[0])):
            scanner.aside(PassageKind.CAPTION, scanner.structure.group(caption.end(), closer[0])[0])
        builder.inset(
            PlaceholderKind.CODE if role == "verbatim" else PlaceholderKind.OPAQUE, *scanner.place(start, end)
        )
    return end


def _open_unknown(scanner: Scanner, start: int, limit: int) -> int:
    scanner.builder.begin(scanner.builder.running_kind)
    groups, end = scanner.structure.adjacent_arguments(start, limit)
    _read_titles(scanner, groups)
    return end


def _read_titles(scanner: Scanner, groups: list[Span]) -> None:
    for group in groups:
        if not scanner.builder.muted and looks_like_prose(scanner.masked[group[0] : group[1]]):
            scanner.aside(PassageKind.HEADING, group)
