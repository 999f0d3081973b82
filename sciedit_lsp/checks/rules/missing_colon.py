from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.displays import displayed_formulas
from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence, Token

_LONGEST_NOUN_PHRASE = 4  # tokens after "following"


class MissingColon(ConventionRule):
    r"""Finds a displayed formula that "as follows" or "the following" announces without a colon.

    The clause before the formula is complete, so a colon leads on to it. A document that leaves it out at least five
    times, and more often than not, is left alone unless `strictness` is "strict".

    Before: The energy is defined as follows \[ E = m c^2. \]

    After: The energy is defined as follows: \[ E = m c^2. \]
    """

    name = "missing-colon"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for display in displayed_formulas(sentence):
            last = before(sentence, display)
            if last.text == ":" and _announces(sentence, before(sentence, last)):
                yield Mention(last.start, last.end, "")
            elif _announces(sentence, last):
                message = "The sentence announces the formula, so put a colon before it."
                suggestion = rewrite(self, last.start, last.text, f"{last.text}:", message=message, confidence=0.7)
                yield Mention(last.start, last.end, "", suggestion=suggestion)


def _announces(sentence: ParsedSentence, last: Token) -> bool:
    if last.text == "follows":
        return before(sentence, last).text == "as"
    for distance in range(_LONGEST_NOUN_PHRASE + 1):
        token = before(sentence, last, distance)
        if token.text == "following":
            return before(sentence, token).text == "the"  # not "The following ... holds"
        if token.tag not in (("NN", "NNS", "NNP", "JJ", "HYPH", "CD") if distance else ("NN", "NNS")):
            return False
    return False
