"""Lines and columns as people count them: from 1, and in code points."""

import re
from bisect import bisect_right

LINE_END = re.compile(r"\r\n?|\n")


class Lines:
    def __init__(self, text: str) -> None:
        breaks = [match.span() for match in LINE_END.finditer(text)]
        self._starts = [0, *(end for _, end in breaks)]
        self._ends = [*(start for start, _ in breaks), len(text)]

    def place(self, offset: int) -> tuple[int, int]:
        number = bisect_right(self._starts, offset)
        return number, offset - self._starts[number - 1] + 1

    def span(self, number: int) -> tuple[int, int]:
        """Without the line's end."""
        return self._starts[number - 1], self._ends[number - 1]

    def touched(self, start: int, end: int) -> range:
        return range(self.place(start)[0], self.place(max(start, end - 1))[0] + 1)
