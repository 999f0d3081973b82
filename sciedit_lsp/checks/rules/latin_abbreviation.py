import re
from collections.abc import Iterator

from sciedit_lsp.checks.patterns.latin import misdotted_abbreviations
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence

_ORBITAL = re.compile(r"eg[ -](?:orbital|level|band|state|electron|symmetry|mode|and t2g|manifold)")


class LatinAbbreviation(SentenceRule):
    """A dot is missing or misplaced in "i.e.", "e.g.", "vs.", "cf.", "etc.", "et al.", "w.r.t." or "i.i.d.".

    Each shortened word takes one dot. "et" is a whole word, and "cf." is a single one.

    Before: Smith et. al used light metals, eg lithium.

    After: Smith et al. used light metals, e.g. lithium.
    """

    name = "latin-abbreviation"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for match, right in misdotted_abbreviations(sentence):
            is_symbol = match[0][0].isupper() and match.start() > 1 and "." not in match[0][:-1]  # Cf, Eg, Vs
            if not is_symbol and not _ORBITAL.match(sentence.text, match.start()):
                new = match_case(right, match[0])
                message = f"This abbreviation is written “{new}”."
                yield rewrite(self, match.start(), match[0], new, message=message, safe=True, confidence=0.95)
