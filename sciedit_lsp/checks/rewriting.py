"""Suggestions made from the text as it is and as it should be."""

import re
from collections.abc import Sequence

from sciedit_lsp.checks.rule import Rule, Suggestion
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import STAND_INS

_STAND_IN = "|".join(sorted(STAND_INS))
_PIECE = re.compile(rf"{_STAND_IN}|[^\W_]+|.")
_MARK_NAMES = {",": "comma", ".": "full stop", ":": "colon", ";": "semicolon", "-": "hyphen", " ": "space"}


def rewrite(
    rule: Rule, start: int, old: str, *new: str, message: str, safe: bool = False, confidence: float = 0.9
) -> Suggestion:
    """A suggestion on `old`, which lies at `start`, with a fix for each `new` text. Only a lone fix can be safe."""
    fixes = tuple(_fix(start, old, text, safe=safe and len(new) == 1) for text in new)
    return Suggestion(rule.name, start, start + len(old), message, fixes, confidence)


def text_of(sentence: ParsedSentence, first: Token, last: Token) -> str:
    return sentence.text[first.start : last.end]


def quoted(prose: str) -> str:
    """For a message: the author never wrote our stand-ins."""
    return f"“{re.sub(_STAND_IN, '…', prose).strip()}”"


def _fix(start: int, old: str, new: str, *, safe: bool) -> Fix:
    """Leaves the words at both ends alone where they stay the same, since markup may lie between them."""
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    head = _shared_length(before, after)
    tail = _shared_length(before[head:][::-1], after[head:][::-1])
    removed, added = "".join(before[head : len(before) - tail]), "".join(after[head : len(after) - tail])
    at = start + len("".join(before[:head]))
    return Fix(_title(removed, added, new), (Edit(at, at + len(removed), added),), safe)


def _shared_length(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = list(zip(first, second, strict=False))
    return next((index for index, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _title(removed: str, added: str, new: str) -> str:
    if not removed:
        return f"Insert a {_MARK_NAMES[added]}" if added in _MARK_NAMES else f"Insert {quoted(added)}"
    if not added:
        return f"Delete the {_MARK_NAMES[removed]}" if removed in _MARK_NAMES else f"Delete {quoted(removed)}"
    if removed in _MARK_NAMES and added in _MARK_NAMES:
        return f"Replace the {_MARK_NAMES[removed]} with a {_MARK_NAMES[added]}"
    return f"Replace with {quoted(new)}"
