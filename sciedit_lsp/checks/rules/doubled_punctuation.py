import re
from collections.abc import Iterator

from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_DOUBLED = re.compile(r"[,;.](?<=[\w)].)(?:(?<=[,;]) ?[,;.]|(?<=\.)\.)(?= [^.]|$)")


class DoubledPunctuation(SentenceRule):
    """Two punctuation marks stand where one is meant.

    The dot of an abbreviation also ends the sentence.

    Before: We varied the pressure,, the temperature and the flow.

    After: We varied the pressure, the temperature and the flow.
    """

    name = "doubled-punctuation"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for match in _DOUBLED.finditer(sentence.text):
            marks = dict.fromkeys((match[0][-1], match[0][0]))
            message = "One punctuation mark is enough here."
            yield rewrite(self, match.start(), match[0], *marks, message=message, safe=True)
