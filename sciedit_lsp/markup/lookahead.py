"""Looking ahead for closers, in linear time however many openers lack one."""

import re

BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


class Lookahead:
    def __init__(self, text: str) -> None:
        self._text = text
        self._answers: dict[re.Pattern[str], tuple[int, re.Match[str] | None]] = {}

    def search(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        asked, match = self._answers.get(pattern, (start + 1, None))
        if asked > start or (match and match.start() < start):
            match = pattern.search(self._text, start)
            self._answers[pattern] = start, match
        return match

    def paragraph_end(self, start: int, limit: int) -> int:
        blank = self.search(BLANK_LINE, start)
        return min(blank.start(), limit) if blank else limit
