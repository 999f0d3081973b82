"""Cuts LaTeX into blocks that can be read alone: paragraphs, joined where a construct or a sentence spans them."""

import re
from itertools import accumulate

from msgspec import Struct

from sciedit_lsp.markup.latex.environments import ENCLOSING_ROLES
from sciedit_lsp.markup.latex.signatures import Signature
from sciedit_lsp.markup.latex.structure import ENVIRONMENT_NAME, braces, brackets
from sciedit_lsp.markup.latex.vocabulary import Vocabulary

_BETWEEN_PARAGRAPHS = re.compile(r"(\n[^\S\n]*\n\s*)")
_GOES_ON = re.compile(r"(?:[\s\0]|\\noindent)*+(?:[a-z,]|Where\b)")
_OPENING = re.compile(rf"[\s\0]*+(?:\$\$|\\\[|\\begin{ENVIRONMENT_NAME}|\\[A-Za-z]+)")


class Outline(Struct, frozen=True, gc=False):
    """What ties a paragraph to others."""

    closes: tuple[str, ...]  # what an earlier paragraph has opened
    opens: tuple[tuple[str, str], ...]  # a name that pairs, and the key of its meaning
    opening: str  # the key of its first command, which may open a display
    goes_on: bool  # starts in the middle of a sentence
    ends_in_markup: bool
    ends_sentence: bool
    is_comment: bool


def outline(masked: str) -> Outline:
    closes, depth = [], 0
    for brace in braces(masked):
        if brace[0] == "{":
            depth += 1
        elif depth:
            depth -= 1
        else:
            closes.append("{")
    opened = {"{": ["{"] * depth}
    for side, name, match in brackets(masked):
        stack = opened.setdefault(name, [])
        if side == "begin":
            stack.append(match[0] if name == "\\if" else "{" + name)
        elif side == "end" and stack:
            stack.pop()
        elif side == "end":
            closes.append(name)
    first, last = _OPENING.match(masked), masked.rstrip(" \t\n\0")
    opening = "" if not first else "{" + first["environment"] if first["environment"] else first[0].lstrip(" \t\n\0")
    opens = tuple((name, key) for name, stack in opened.items() for key in stack)
    ends_in_markup = last.endswith(("}", "]", "$")) or "\\" in last[-12:]
    return Outline(
        tuple(closes), opens, opening, bool(_GOES_ON.match(masked)), ends_in_markup, last.endswith("."), not last
    )


def split_blocks(
    text: str, vocabulary: Vocabulary, known: dict[str, Outline], outlines: dict[str, Outline]
) -> list[tuple[int, str]]:
    """Each block with its offset. Takes what it can from the `known` outlines, and notes all in `outlines`."""
    parts = _BETWEEN_PARAGRAPHS.split(text)
    firsts: list[int] = []  # the part that each block starts with
    opened: dict[str, list[tuple[int, str]]] = {}
    before = None
    for number in range(0, len(parts), 2):
        paragraph = parts[number]
        found = outlines[paragraph] = known.get(paragraph) or outline(vocabulary.masker.mask(paragraph))
        if before and found.is_comment:
            continue
        if before is None or not (
            (found.goes_on and before.ends_in_markup)
            or (found.opening and not before.ends_sentence and _opens_display(found.opening, vocabulary))
        ):
            firsts.append(number)
        before = found
        for name in found.closes:
            if opened.get(name):
                first, key = opened[name].pop()
                while _encloses(key, vocabulary) and firsts[-1] > first:
                    firsts.pop()
        for name, key in found.opens:
            opened.setdefault(name, []).append((number, key))
    offsets = list(accumulate(map(len, parts), initial=0))
    return [
        (offsets[first], parts[first] if after == first + 2 else text[offsets[first] : offsets[after - 1]])
        for first, after in zip(firsts, [*firsts[1:], len(parts) + 1], strict=True)
    ]


def _role(key: str, vocabulary: Vocabulary) -> str:
    meaning = vocabulary.meaning(key)
    return meaning.role if isinstance(meaning, Signature) else ""


def _opens_display(key: str, vocabulary: Vocabulary) -> bool:
    return key in ("$$", "\\[", "{subequations") or _role(key, vocabulary) in ("display", "verbatim")


def _encloses(key: str, vocabulary: Vocabulary) -> bool:
    return key in ("{", "\\iffalse", "\\if") or _role(key, vocabulary) in ENCLOSING_ROLES
