"""Sentences from text without markup, in which `_MATH_`, `_MATHDISP_`, `_CITE_` and `_REF_` may stand."""

import re
from pathlib import Path

from sciedit_lsp.errors import InputError
from sciedit_lsp.language.sentence import Sentence, split_passage
from sciedit_lsp.language.tokens import CITATION, DISPLAY, MATH, REFERENCE
from sciedit_lsp.markup.passage import Passage, PassageKind, Placeholder, PlaceholderKind

_KINDS = {
    MATH: PlaceholderKind.OPAQUE,  # the formula itself is lost
    DISPLAY: PlaceholderKind.DISPLAY,
    CITATION: PlaceholderKind.CITATION,
    REFERENCE: PlaceholderKind.REFERENCE,
}
_STAND_IN = re.compile("|".join(_KINDS))


def plain_sentence(text: str, *, first: bool = True, last: bool = True) -> Sentence:
    text = " ".join(text.split())
    placeholders = tuple(Placeholder(_KINDS[found[0]], *found.span(), "") for found in _STAND_IN.finditer(text))
    return Sentence(text, placeholders=placeholders, opens_passage=first, closes_passage=last)


def plain_sentences(paragraph: str, kind: PassageKind = PassageKind.PARAGRAPH) -> list[Sentence]:
    whole = plain_sentence(paragraph)
    return [sentence for _, sentence in split_passage(Passage(kind, whole.text, whole.placeholders))]


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise malformed(path, error.object.count(b"\n", 0, error.start) + 1, "not UTF-8") from error


def malformed(path: Path, line: int, fault: object) -> InputError:
    return InputError(f"{path}:{line}: {fault}")
