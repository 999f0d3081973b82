"""The one-token edits that turn a sentence into its corrected version."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

ARTICLES = frozenset({"a", "an", "the"})
_LARGEST_TABLE = 2500


class TokenEdit(NamedTuple):
    index: int  # type: ignore[assignment]  # in the author's tokens; an insertion goes before this one
    old: str  # empty for an insertion
    new: str  # empty for a deletion


def token_edits(before: Sequence[str], after: Sequence[str]) -> list[TokenEdit]:
    """In order. Like words pair up; an article or a mark never pairs with a word of another kind."""
    opcodes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [
        edit
        for operation, start, end, new_start, new_end in opcodes
        if operation != "equal"
        for edit in _pair_up(before[start:end], after[new_start:new_end], start)
        if edit.old != edit.new
    ]


def _pair_up(old: Sequence[str], new: Sequence[str], offset: int) -> Iterator[TokenEdit]:
    if len(old) * len(new) > _LARGEST_TABLE:  # a rewrite, in which pairs would mean nothing
        yield from (TokenEdit(offset + index, word, "") for index, word in enumerate(old))
        yield from (TokenEdit(offset + len(old), "", word) for word in new)
        return
    # best[i][j] is the likeness that pairing can still gain in old[i:] and new[j:].
    best = [[0.0] * (len(new) + 1) for _ in range(len(old) + 1)]
    for i in reversed(range(len(old))):
        for j in reversed(range(len(new))):
            best[i][j] = max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + _likeness(old[i], new[j]))
    i = j = 0
    while i < len(old) or j < len(new):
        if i < len(old) and j < len(new) and best[i][j] == best[i + 1][j + 1] + _likeness(old[i], new[j]):
            yield TokenEdit(offset + i, old[i], new[j])
            i, j = i + 1, j + 1
        elif j < len(new) and best[i][j] == best[i][j + 1]:
            yield TokenEdit(offset + i, "", new[j])
            j += 1
        else:
            yield TokenEdit(offset + i, old[i], "")
            i += 1


def _likeness(old: str, new: str) -> float:
    old, new = old.lower(), new.lower()
    if (old in ARTICLES, old[0].isalnum()) != (new in ARTICLES, new[0].isalnum()):
        return -1.0
    return 0.1 + SequenceMatcher(None, old, new).ratio()
