from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import HYPHENS, after, before, continues_compound, starts_compound
from sciedit_lsp.checks.patterns.numerals import NUMBER_WORDS, large_numbers_in_words
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_SCALES = frozenset({"hundred", "thousand"})


class LargeNumeral(SentenceRule):
    """A number above ten is written in words.

    Many journals want digits, except at the start of a sentence. This is house style, so the rule is off by default.

    Before: We interviewed seventy-three patients.

    After: We interviewed 73 patients.
    """

    name = "large-numeral"
    enabled_by_default = False
    severity = "information"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for first in large_numbers_in_words(sentence):
            last, value = first, NUMBER_WORDS[first.lower]
            ones = after(sentence, first, 2 if after(sentence, first).text in HYPHENS else 1)
            if value >= 20 and 0 < NUMBER_WORDS.get(ones.lower, 0) < 10:
                last, value = ones, value + NUMBER_WORDS[ones.lower]
            around = (before(sentence, first, 2), before(sentence, first), after(sentence, last))
            is_part = any(token.lower in _SCALES for token in around) or continues_compound(sentence, first)
            if first.text.islower() and not is_part and not starts_compound(sentence, last):
                old, message = text_of(sentence, first, last), f"Write a number above ten in digits: “{value}”."
                yield rewrite(self, first.start, old, str(value), message=message, safe=True, confidence=0.6)
