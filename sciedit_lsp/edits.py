"""Changes to text. Offsets count code points of whichever text holds them: a sentence, a passage or a file."""

from collections.abc import Iterable

from msgspec import Struct


class Edit(Struct, frozen=True, array_like=True):
    start: int
    end: int
    text: str


class Fix(Struct, frozen=True, array_like=True):
    title: str
    edits: tuple[Edit, ...]
    safe: bool = False  # cannot change the meaning, so it may be applied unseen


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The edits must not overlap."""
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join([*pieces, text[position:]])
