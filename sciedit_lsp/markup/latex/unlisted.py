"""Commands without a signature: accents, symbols, conditionals, assignments, and those that nobody has explained."""

from __future__ import annotations

import re
import unicodedata
from typing import TYPE_CHECKING

from sciedit_lsp.markup.latex.guesses import guess_command, looks_like_prose
from sciedit_lsp.markup.latex.signatures import Signature
from sciedit_lsp.markup.latex.symbols import ACCENTS, symbol
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

if TYPE_CHECKING:
    from sciedit_lsp.markup.latex.scanner import Scanner

_ACCENTED = re.compile(r" ?(?:\{\s*\\?([^\W\d_]{0,2})\s*\}|\\([ij])(?![A-Za-z]) ?|([^\W\d_]))")
_LENGTH = r"[-+]?(?:\d*[.,]?\d+ ?(?:true)?(?:pt|em|ex|[cm]m|in|bp|sp|pc|mu|fil+)\b|\d*\.?\d*\\[A-Za-z@]+)"
_STRETCH = rf"(?:\s*(?:plus|minus|width|height|depth|by|to)\s*{_LENGTH})*"
DIMENSION = re.compile(rf"\s*(?:{_LENGTH}|[-+]?\d+)?{_STRETCH}")
_ASSIGNMENT = re.compile(
    rf"(?: ?= ?(?:{_LENGTH}|[-+]?\d+)|(?=-?\.?\d){_LENGTH}| (?=-?\.?\d)(?![\d.]+ in){_LENGTH}){_STRETCH}"
)
NEW_SENTENCE = re.compile(r"[\s\0]*(?:[A-Z]|\Z)|[ \t]*[\n\0][\s\0]*[^a-z\s\0]")
_SENTENCE_BEFORE = re.compile(r"(?:^|[.?!:]) ?\Z")
_CONDITION = re.compile(r"(?:\s*(?:\\[A-Za-z@]+|[-\d<=>.]+(?:pt)?)){0,3}")
_LONGEST_PLAIN_ARGUMENT = 400


def read_unlisted(scanner: Scanner, name: str, start: int, limit: int) -> int | Signature:
    """Returns where reading goes on, or a signature that the name suggests."""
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
        # TeX drops the space after every command, but "\ldots and" is read as it was meant.
        binds = character.isalpha() or character in "“‘/" or (character in "–—" and scanner.builder.tail[-1:] != " ")
        scanner.character(character, start, position)
        is_eaten = name.isalpha() and binds and scanner.masked.startswith(" ", position, limit)
        return position + is_eaten
    if not name[-1].isalpha():
        return position
    if assignment := _ASSIGNMENT.match(scanner.masked, position, limit):
        return assignment.end()
    guess = guess_command(name)
    if guess and (guess.role in ("ignore", "nothing") or scanner.masked.startswith(("{", "[", "*"), position)):
        return guess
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
    stands_apart = _SENTENCE_BEFORE.search(builder.tail) and NEW_SENTENCE.match(masked, end, limit)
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
