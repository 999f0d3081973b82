"""Between offsets in code points and the protocol's positions, in any of its three encodings."""

import re
from bisect import bisect_left, bisect_right
from typing import Any

from lsprotocol import types

from sciedit_lsp.edits import Edit

Json = dict[str, Any]

_LINE_END = re.compile(r"\r\n?|\n")  # unlike `str.splitlines`, the protocol knows no other
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_WIDE = {"utf-8": re.compile(r"[^\x00-\x7f]"), "utf-16": re.compile("[\U00010000-\U0010ffff]")}


def well_formed(text: str) -> str:
    """JSON can carry half a surrogate pair. Its replacement has the same width in every encoding."""
    return _LONE_SURROGATE.sub("\ufffd", text)


class Lines:
    """A text with its line index. It never changes, so any thread may use it."""

    def __init__(self, text: str, encoding: str, starts: list[int] | None = None) -> None:
        self.text = text
        self.encoding = encoding
        self._starts = starts or [0, *(end.end() for end in _LINE_END.finditer(text))]
        self._wide: dict[int, tuple[list[int], list[int]]] = {}

    def edited(self, edit: Edit) -> "Lines":
        text = self.text[: edit.start] + edit.text + self.text[edit.end :]
        growth = len(text) - len(self.text)
        # An edit can join or part the halves of a CRLF on either side, so scan a whole line more each way.
        first = max(bisect_right(self._starts, edit.start) - 2, 0)
        rest = [start + growth for start in self._starts[bisect_right(self._starts, edit.end + 1) :]]
        scanned = _LINE_END.finditer(text, self._starts[first], rest[0] if rest else len(text))
        return Lines(text, self.encoding, [*self._starts[: first + 1], *(end.end() for end in scanned), *rest[1:]])

    def position(self, offset: int) -> Json:
        line = bisect_right(self._starts, offset) - 1
        column = offset - self._starts[line]
        columns, units = self._wide_characters(line)
        if before := bisect_right(columns, column):
            column += units[before - 1] - columns[before - 1]
        return {"line": line, "character": column}

    def range(self, start: int, end: int) -> Json:
        return {"start": self.position(start), "end": self.position(end)}

    def offset(self, line: int, character: int) -> int:
        """A position past the end of its line, or of the text, means that end."""
        if line >= len(self._starts):
            return len(self.text)
        columns, units = self._wide_characters(line)
        before = bisect_right(units, character)
        column = character - (units[before - 1] - columns[before - 1] if before else 0)
        if bisect_left(columns, column + 1) > before:
            column = columns[before] - 1  # inside a character: take its start
        return min(self._starts[line] + column, self._end_of(line))

    def offsets(self, where: types.Range) -> tuple[int, int]:
        start, end = sorted(self.offset(place.line, place.character) for place in (where.start, where.end))
        return start, end

    def _end_of(self, line: int) -> int:
        if line + 1 == len(self._starts):
            return len(self.text)
        following = self._starts[line + 1]
        return following - (2 if self.text.endswith("\r\n", 0, following) else 1)

    def _wide_characters(self, line: int) -> tuple[list[int], list[int]]:
        """Where each character of several units ends, in code points and in units."""
        if self.encoding not in _WIDE or self.text.isascii():
            return [], []
        if line not in self._wide:
            start = self._starts[line]
            columns, units, extra = [], [], 0
            for wide in _WIDE[self.encoding].finditer(self.text, start, self._end_of(line)):
                extra += len(wide[0].encode()) - 1 if self.encoding == "utf-8" else 1
                columns.append(wide.end() - start)
                units.append(wide.end() - start + extra)
            self._wide[line] = columns, units
        return self._wide[line]
