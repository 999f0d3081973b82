from collections.abc import Iterator

from sciedit_lsp.checks.patterns.displays import displayed_formulas
from sciedit_lsp.checks.patterns.neighbours import before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence, Token

_NEED_THE_FORMULA = frozenset(
    """and are as at be become becomes by equals find from get gets give gives giving has have if implies into is
    obtain obtains of or reads satisfies satisfy that to where with write yield yielding yields""".split()
)
_COMPLETE_THE_CLAUSE = frozenset({"following", "follows", "below"})


class ColonBeforeDisplay(SentenceRule):
    r"""A colon parts a displayed formula from the verb or preposition that needs it.

    A colon follows a complete clause ("as follows:"). Where the formula completes the clause, no mark comes before it.

    Before: The energy is given by: \[ E = m c^2. \]

    After: The energy is given by \[ E = m c^2. \]
    """

    name = "colon-before-display"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for display in displayed_formulas(sentence):
            colon = before(sentence, display)
            word = before(sentence, colon)
            is_form = word.lower == "form" and before(sentence, word).lower == "the"
            if colon.text == ":" and (word.lower in _NEED_THE_FORMULA or is_form) and not _is_complete(sentence, word):
                message = f"No colon is needed after “{word.text}”: the formula completes the sentence."
                old = text_of(sentence, word, colon)
                yield rewrite(self, word.start, old, word.text, message=message, safe=True, confidence=0.75)


def _is_complete(sentence: ParsedSentence, last: Token) -> bool:
    if before(sentence, last).lower == "that" and last.lower == "is":
        return True
    return any(token.lower in _COMPLETE_THE_CLAUSE for token in sentence.tokens[: last.index][-6:])
