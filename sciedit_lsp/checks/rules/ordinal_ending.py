import re
from collections.abc import Iterator

from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_ORDINAL = re.compile(r"([0-9](?<![^ (][0-9])[0-9]{0,2})-?(?:st|nd|rd|th)\b")
_ENDINGS = {"1": "st", "2": "nd", "3": "rd"}


class OrdinalEnding(SentenceRule):
    """An ordinal number has the wrong ending, as in "2th" or "21-st".

    Before: The signal peaks on the 22th day.

    After: The signal peaks on the 22nd day.
    """

    name = "ordinal-ending"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for match in _ORDINAL.finditer(sentence.text):
            number = match[1]
            new = number + ("th" if number[-2:-1] == "1" else _ENDINGS.get(number[-1], "th"))
            is_sum = sentence.text[: match.start()].endswith(("+ ", "- "))  # "the n + 1th term"
            if new != match[0] and not is_sum:
                yield rewrite(self, match.start(), match[0], new, message=f"Write “{new}”.", safe=True)
