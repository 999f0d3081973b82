"""While the author is in the middle of a word or a sentence, the findings of that paragraph stay as they were."""

import re

from msgspec.structs import replace

from sciedit_lsp.edits import Edit
from sciedit_lsp.engine.findings import NEEDS_EDITING, Finding, shifted

PAUSE_SECONDS = 0.75

_LOOK = 4000  # characters either side of the cursor; a longer paragraph is cut there
_BLANK_LINE = re.compile(r"(?>\r\n?|\n)[ \t]*(?>\r\n?|\n)")
_FINISHED = re.compile(r"""(?:[.!?][)\]}”’"'*_]*\s*|[\r\n][ \t]*[\r\n]\s*)\Z""")
# The end of the paragraph, or a new sentence on a later line.
_NOTHING_FOLLOWS = re.compile(r"[ \t})\]$]*(?:\Z|(?>\r\n?|\n)\s*?(?:\Z|[\r\n#A-Z]|\\(?:end|item|\w*section)\b))")
_OPENS_MARKUP = frozenset(["\\", "$", "{", "[", "`", "*", "_", "@"])


def is_unfinished(text: str, edit: Edit, *, typed_from: int) -> bool:
    """`text` is the result of `edit`. `typed_from` is where the present run of keystrokes began."""
    cursor = edit.start + len(edit.text)
    removed = edit.end - edit.start
    if removed > (0 if edit.text else 1) or _ends_sentence(text, cursor):
        return False  # a fix, a cut or an undo; or nothing is left open
    in_word = text[cursor - 1].isalpha() and not text[cursor : cursor + 1].isalnum()
    if (in_word and len(edit.text.split()) <= 1 and " " not in edit.text) or edit.text in _OPENS_MARKUP:
        return True
    if _NOTHING_FOLLOWS.match(text, cursor, cursor + _LOOK):
        return True
    # A new sentence between two others reads as the start of the second until it gets its stop.
    following = text[cursor : cursor + 80].lstrip()
    return len(edit.text) <= 1 and following[:1].isupper() and _ends_sentence(text, typed_from)


def steady(findings: list[Finding], text: str, cursor: int, *, shown: list[Finding], shown_text: str) -> list[Finding]:
    """The new findings outside the cursor's paragraph. Inside it, those already shown that typing has not touched."""
    start, end = _paragraph(text, cursor)
    change = difference(shown_text, text)
    growth = len(text) - len(shown_text)
    near = [one for one in shown if one.end >= min(start, start - growth) and one.start <= max(end, end - growth)]
    moved = [kept for finding in near if (kept := _moved(finding, change, growth))]
    inside = [finding for finding in moved if finding.end >= start and finding.start <= end]
    outside = [finding for finding in findings if finding.end < start or finding.start > end]
    return sorted([*outside, *inside], key=lambda finding: finding.start)


def difference(old: str, new: str) -> Edit:
    """The one edit, as short as can be, that turns `old` into `new`."""
    prefix = _common_prefix(old, new)
    suffix = _common_prefix(old[prefix:][::-1], new[prefix:][::-1])
    return Edit(prefix, len(old) - suffix, new[prefix : len(new) - suffix])


def _common_prefix(one: str, other: str) -> int:
    """By halving, because a loop over the characters of a book would be too slow."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if one.startswith(other[low:middle], low) else (low, middle - 1)
    return low


def _ends_sentence(text: str, offset: int) -> bool:
    return offset == 0 or _FINISHED.search(text, max(offset - 80, 0), offset) is not None


def _paragraph(text: str, cursor: int) -> tuple[int, int]:
    earliest = max(cursor - _LOOK, 0)
    before = [blank.end() for blank in _BLANK_LINE.finditer(text, earliest, cursor)]
    after = _BLANK_LINE.search(text, cursor, cursor + _LOOK)
    return before[-1] if before else earliest, after.start() if after else cursor + _LOOK


def _moved(finding: Finding, change: Edit, growth: int) -> Finding | None:
    edits = [edit for fix in finding.fixes for edit in fix.edits]
    if change.start > max([finding.end, *(edit.end for edit in edits)]) or not (change.text or growth):
        return replace(finding, related=None) if finding.related and finding.related.end > change.start else finding
    if change.end < min([finding.start, *(edit.start for edit in edits)]):
        return replace(shifted(finding, growth), related=None)
    if finding.rule == NEEDS_EDITING and finding.start <= change.start and change.end <= finding.end:
        return replace(finding, end=finding.end + growth, fixes=())
    return None
