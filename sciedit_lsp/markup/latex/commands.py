"""What a command does, by its role."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from sciedit_lsp.markup.foreign import names_english
from sciedit_lsp.markup.latex.definitions import DEFINING_COMMANDS, Macro, Term, read_definition
from sciedit_lsp.markup.latex.mathematics import read_shorthand_display
from sciedit_lsp.markup.latex.signatures import Signature
from sciedit_lsp.markup.latex.structure import Span
from sciedit_lsp.markup.latex.unlisted import DIMENSION, NEW_SENTENCE, read_unlisted
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

if TYPE_CHECKING:
    from sciedit_lsp.markup.latex.scanner import Scanner

_PLACEHOLDERS = {kind.value: kind for kind in PlaceholderKind if kind is not PlaceholderKind.DISPLAY}
_FILE_NAME = re.compile(r" +(?:\{[^{}]*\}|[^\s{}\0]+)")
_WANTS_SPACE = re.compile(r"""[\w.,;:?!)\]%]["']?\Z""")
_SEMICOLON = re.compile(";")
_LAST_ARTICLE = re.compile(r"\b(an?) \Z", re.IGNORECASE)


class _Call(Struct):
    name: str
    signature: Signature
    spans: list[Span | None]
    start: int
    end: int
    limit: int


def read_command(scanner: Scanner, command: str, start: int, limit: int) -> int:
    """Returns where reading goes on."""
    name, position = command[1:], start + len(command)
    meaning = scanner.block.meaning(command)
    if name in DEFINING_COMMANDS:
        return min(read_definition(name, scanner.structure, position)[1], limit)
    if isinstance(meaning, Macro):
        spans, end = scanner.structure.arguments(meaning.arguments, position, limit)
        if not scanner.builder.muted:
            scanner.expand(meaning, spans, start, end)
        return end
    if not isinstance(meaning, Signature) or meaning.role == "unknown":
        outcome = read_unlisted(scanner, name, start, limit)
        if isinstance(outcome, int):
            return outcome
        meaning = outcome
    return _read_signed(scanner, name, meaning, start, limit)


def _read_signed(scanner: Scanner, name: str, signature: Signature, start: int, limit: int) -> int:
    position, role = start + 1 + len(name), signature.role
    if scanner.builder.muted and role != "front":
        return position
    spans: list[Span | None] = []
    if signature.arguments is None:
        end = scanner.structure.adjacent_arguments(position, limit)[1]
        if end == position and role in ("ignore", "include") and scanner.masked.startswith(" {", end):
            end = scanner.structure.adjacent_arguments(position + 1, limit)[1]
    elif name == "abstract" and not scanner.masked.startswith("{", scanner.structure.after_gap(position, limit)):
        return position
    else:
        spans, end = scanner.structure.arguments(signature.arguments, position, limit)
    if role in _PLACEHOLDERS:
        scanner.placeholder(_PLACEHOLDERS[role], start, end)
        return end
    return _ROLES.get(role, _read_arguments)(scanner, _Call(name, signature, spans, start, end, limit))


def _read_arguments(scanner: Scanner, call: _Call) -> int:
    if call.signature.arguments:
        scanner.read_arguments(call.signature.arguments, call.spans, call.start, call.end)
    elif call.name.isalpha() and call.name not in ("xspace", "fi") and scanner.masked.startswith(" ", call.end):
        # TeX drops this space, but one that parts words or sentences is read as it was meant.
        is_bare = call.end == call.start + 1 + len(call.name)
        return call.end + (is_bare and call.end < call.limit and not _WANTS_SPACE.search(scanner.builder.tail))
    return call.end


def _read_prints(scanner: Scanner, call: _Call) -> int:
    scanner.builder.printed(call.signature.prints, *scanner.place(call.start, call.end))
    return call.end


def _read_space(scanner: Scanner, call: _Call) -> int:
    # A thin space holds "e.\,g." and "10\,000" together.
    before, after = scanner.masked[max(call.start - 3, 0) : call.start], scanner.masked[call.end : call.end + 3]
    if call.name != "," or not re.search(r"\b\w\.\\\w\.|\d\\\d{3}", f"{before}\\{after}"):
        scanner.character(" ", call.start, call.end)
    return call.end


def _read_break(scanner: Scanner, call: _Call) -> int:
    builder = scanner.builder
    builder.begin(PassageKind.ITEM if call.signature.role == "item" else builder.running_kind)
    return _read_arguments(scanner, call)


def _read_line_break(scanner: Scanner, call: _Call) -> int:
    builder = scanner.builder
    starts_line = builder.kind is not PassageKind.HEADING and NEW_SENTENCE.match(scanner.masked, call.end, call.limit)
    if (scanner.block.in_table and call.name != "newline") or starts_line:
        builder.begin(builder.kind)
    else:
        scanner.character(" ", call.start, call.end)
    return call.end


def _read_include(scanner: Scanner, call: _Call) -> int:
    name = _FILE_NAME.match(scanner.masked, call.end, call.limit) if scanner.masked[call.end - 1] != "}" else None
    end = name.end() if name else call.end
    scanner.builder.inset(PlaceholderKind.OPAQUE, *scanner.place(call.start, end))
    return end


def _last_argument(scanner: Scanner, call: _Call) -> str:
    return scanner.source(*call.spans[-1]).strip() if call.spans and call.spans[-1] else ""


def _read_number(scanner: Scanner, call: _Call) -> int:
    number = _last_argument(scanner, call)
    if re.fullmatch(r"\d+(?:\.\d+)?", number):
        scanner.builder.printed(number, *scanner.place(call.start, call.end))
    else:
        scanner.placeholder(PlaceholderKind.OPAQUE, call.start, call.end)
    return call.end


def _read_term(scanner: Scanner, call: _Call) -> int:
    builder, role = scanner.builder, call.signature.role
    term = scanner.block.meaning(":" + _last_argument(scanner, call))
    if not isinstance(term, Term) or not term.short:
        scanner.placeholder(PlaceholderKind.OPAQUE, call.start, call.end)
        return call.end
    words = (term.long or term.short) if role.startswith("long") else term.short
    # The first use prints the long form, so an article that suits that form is right too.
    article = _LAST_ARTICLE.search(builder.tail) if term.long and role.startswith("term") else None
    if article and (len(article[1]) == 2) == (term.long[0].lower() in "aeiou"):
        builder.lock_last(len(article[1]))
    if role.endswith("s"):
        words = re.sub(r"(?<=[^aeiouA-Z])y$", "ie", words) + ("es" if words.endswith(("s", "x", "ch", "sh")) else "s")
    scanner.expand(
        Macro((), words[0].upper() + words[1:] if call.name[0].isupper() else words), [], call.start, call.end
    )
    return call.end


def _read_language(scanner: Scanner, call: _Call) -> int:
    scanner.builder.switch_language(foreign=not names_english(_last_argument(scanner, call)))
    return call.end


def _read_foreign(scanner: Scanner, call: _Call) -> int:
    language = call.spans[-2] if len(call.spans) > 1 else None
    if language and names_english(scanner.source(*language)):
        return _read_arguments(scanner, call)
    scanner.placeholder(PlaceholderKind.OPAQUE, call.start, call.end)
    return call.end


def _read_teletype(scanner: Scanner, call: _Call) -> int:
    end = scanner.structure.paragraph_end(call.end, call.limit)
    if not scanner.masked.startswith("}", end):
        return call.end
    scanner.placeholder(PlaceholderKind.CODE, call.start, end)
    return end


def _read_dimension(scanner: Scanner, call: _Call) -> int:
    match = DIMENSION.match(scanner.masked, call.end, scanner.structure.paragraph_end(call.end, call.limit))
    return match.end() if match else call.end


def _read_drawing(scanner: Scanner, call: _Call) -> int:
    """A group, or else one statement."""
    structure = scanner.structure
    start = structure.after_gap(call.end, call.limit)
    if scanner.masked.startswith("{", start, call.limit):
        end = structure.group(start, call.limit)[1]
    else:
        semicolon = structure.search(_SEMICOLON, start)
        end = min(semicolon.end() if semicolon else start, structure.paragraph_end(start, call.limit))
    scanner.builder.inset(PlaceholderKind.OPAQUE, *scanner.place(call.start, end))
    return end


_ROLES: dict[str, Callable[[Scanner, _Call], int]] = {
    "prints": _read_prints,
    "space": _read_space,
    "break": _read_break,
    "item": _read_break,
    "line-break": _read_line_break,
    "include": _read_include,
    "number": _read_number,
    "language": _read_language,
    "foreign": _read_foreign,
    "teletype": _read_teletype,
    "dimension": _read_dimension,
    "drawing": _read_drawing,
    "display": lambda scanner, call: read_shorthand_display(scanner, call.start, call.end, call.limit),
    **{form + number: _read_term for form in ("term", "short-term", "long-term") for number in ("", "s")},
}
