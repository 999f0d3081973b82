from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.patterns.numerals import decades_with_apostrophe
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_BEFORE_A_DECADE = frozenset("the early late mid and or to - – ' ’ , / their".split())


class DecadeApostrophe(SentenceRule):
    """The name of a decade has an apostrophe.

    A decade is a plural, not a possessive. A single year can still own something: "1980's best result".

    Before: The method was introduced in the 1980's.

    After: The method was introduced in the 1980s.
    """

    name = "decade-apostrophe"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for year in decades_with_apostrophe(sentence):
            owns_nothing = len(year.text) == 4 and not after(sentence, year, 2).tag.startswith(("NN", "JJ"))
            if owns_nothing or before(sentence, year).lower in _BEFORE_A_DECADE:
                old, new = text_of(sentence, year, after(sentence, year)), f"{year.text}s"
                message = f"A decade has no apostrophe: “{new}”."
                yield rewrite(self, year.start, old, new, message=message, safe=True, confidence=0.95)
