"""What a command does, by its role."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from sciedit_lsp.markup.foreign import names_english
from sciedit_lsp.markup.latex.definitions import DEFINING_COMMANDS, Macro, Term, read_definition
from sciedit_lsp.markup.latex.guesses import guess_command, looks_like_prose
from sciedit_lsp.markup.latex.mathematics import read_shorthand_display
from sciedit_lsp.markup.latex.signatures import Signature
from sciedit_lsp.markup.latex.structure import Span
from sciedit_lsp.markup.latex.symbols import ACCENTS, symbol
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

if TYPE_CHECKING:
    from sciedit_lsp.markup.latex.scanner import Scanner

_PLACEHOLDERS = {kind.value: kind for kind in PlaceholderKind if kind is not PlaceholderKind.DISPLAY}
_ACCENTED = re.compile(r" ?(?:\{\s*\\?([^\W\d_]{0,2})\s*\}|\\([ij])(?![A-Za-z]) ?|([^\W\d_]))")
_LENGTH = r"[-+]?(?:\d*[.,]?\d+ ?(?:true)?(?:pt|em|ex|[cm]m|in|bp|sp|pc|mu|fil+)\b|\d*\.?\d*\\[A-Za-z@]+)"
_STRETCH = rf"(?:\s*(?:plus|minus|width|height|depth|by|to)\s*{_LENGTH})*"
_DIMENSION = re.compile(rf"\s*(?:{_LENGTH}|[-+]?\d+)?{_STRETCH}")
_ASSIGNMENT = re.compile(
    rf"(?: ?= ?(?:{_LENGTH}|[-+]?\d+)|(?=-?\.?\d){_LENGTH}| (?=-?\.?\d)(?![\d.]+ in){_LENGTH}){_STRETCH}"
)
_FILE_NAME = re.compile(r" +(?:\{[^{}]*\}|[^\s{}\0]+)")
_NEW_SENTENCE = re.compile(r"[\s\0]*(?:[A-Z]|\Z)|[ \t]*[\n\0][\s\0]*[^a-z\s\0]")
_SENTENCE_BEFORE = re.compile(r"(?:^|[.?!:]) ?\Z")
_LAST_ARTICLE = re.compile(r"\b(an?) \Z", re.IGNORECASE)
_CONDITION = re.compile(r"(?:\s*(?:\\[A-Za-z@]+|[-\d<=>.]+(?:pt)?)){0,3}")
_LONGEST_PLAIN_ARGUMENT = 400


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
        return _read_unlisted(scanner, name, start, limit)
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
        is_after_word = scanner.builder.tail[-1:].isalnum()
        return call.end + (call.end < call.limit and not is_after_word)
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
    starts_line = builder.kind is not PassageKind.HEADING and _NEW_SENTENCE.match(scanner.masked, call.end, call.limit)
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
    is_foreign = not names_english(_last_argument(scanner, call))
    if is_foreign != scanner.builder.foreign:
        scanner.builder.begin(scanner.builder.kind)
        scanner.builder.foreign = is_foreign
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
    match = _DIMENSION.match(scanner.masked, call.end, scanner.structure.paragraph_end(call.end, call.limit))
    return match.end() if match else call.end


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
    "display": lambda scanner, call: read_shorthand_display(scanner, call.start, call.end, call.limit),
    **{form + number: _read_term for form in ("term", "short-term", "long-term") for number in ("", "s")},
}


def _read_unlisted(scanner: Scanner, name: str, start: int, limit: int) -> int:
    position = start + 1 + len(name)
    if name.startswith("if") or name == "else":
        return _read_conditional(scanner, name, start, limit)
    if scanner.builder.muted:
        return position
    if name.isspace():
        scanner.character(" ", start, position)
        return start + 1 if name == "\n" else position
    if name in ACCENTS and (letter := _ACCENTED.match(scanner.masked, position, limit)):
        base = letter[1] or letter[2] or letter[3]
        accented = unicodedata.normalize("NFC", base[0] + ACCENTS[name]) + base[1:] if base else name
        scanner.character(accented, start, letter.end())
        return letter.end()
    if character := symbol(name):
        scanner.character(character, start, position)
        is_eaten = name.isalpha() and character.isalpha() and scanner.masked.startswith(" ", position, limit)
        return position + is_eaten
    if not name[-1].isalpha():
        return position
    if assignment := _ASSIGNMENT.match(scanner.masked, position, limit):
        return assignment.end()
    guess = guess_command(name)
    if guess and (guess.role in ("ignore", "nothing") or scanner.masked.startswith(("{", "[", "*"), position)):
        return _read_signed(scanner, name, guess, start, limit)
    return _read_unknown(scanner, start, position, limit)


def _read_conditional(scanner: Scanner, name: str, start: int, limit: int) -> int:
    structure, position = scanner.structure, start + 1 + len(name)
    closer = structure.closers.get(start)
    closer = closer if closer and closer[1] <= limit else None
    if name == "iffalse" or (name == "if" and re.match(r" ?0", scanner.masked[position : position + 2])):
        return closer[1] if closer else structure.paragraph_end(position, limit)
    if name == "else" and closer and not _SENTENCE_BEFORE.search(scanner.builder.tail):
        scanner.aside(PassageKind.CELL, (position, closer[0]))  # one sentence cannot hold both branches
        return closer[1]
    if name in ("ifx", "ifnum", "ifdim", "ifdefined", "ifodd", "ifcase"):
        condition = _CONDITION.match(scanner.masked, position, structure.paragraph_end(position, limit))
        return condition.end() if condition else position
    if scanner.masked.startswith("{", position) and not scanner.builder.muted:
        groups, end = structure.adjacent_arguments(position, limit)
        if len(groups) > 1:
            scanner.run(*groups[-2])
            scanner.aside(PassageKind.CELL, groups[-1])
            return end
    return position


def _read_unknown(scanner: Scanner, start: int, position: int, limit: int) -> int:
    """Arguments that look like prose are read; otherwise it prints one word, or between sentences nothing."""
    builder, masked = scanner.builder, scanner.masked
    groups, end = scanner.structure.adjacent_arguments(position, limit)
    contents = [scanner.source(first, min(last, first + _LONGEST_PLAIN_ARGUMENT)) for first, last in groups]
    prose = [group for group, content in zip(groups, contents, strict=True) if looks_like_prose(content)]
    stands_apart = _SENTENCE_BEFORE.search(builder.tail) and _NEW_SENTENCE.match(masked, end, limit)
    if prose and not stands_apart:
        scanner.run(*prose[-1])
        scanner.wrap(start, prose[-1:], end)
        prose.pop()
    elif stands_apart:
        pass
    elif len(contents) == 1 and contents[0].isalpha():
        builder.printed(contents[0], *scanner.place(start, end))
    else:
        scanner.placeholder(PlaceholderKind.OPAQUE, start, end)
    for first, last in prose:
        is_sentence = masked[first:last].rstrip().endswith((".", "?", "!"))
        scanner.aside(builder.running_kind if is_sentence else PassageKind.CELL, (first, last))
    return end
