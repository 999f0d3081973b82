from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before, in_compound
from sciedit_lsp.checks.patterns.numerals import SMALL_NUMBERS, small_numbers_in_digits
from sciedit_lsp.checks.patterns.units import is_unit
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.markup.passage import PassageKind


class SmallNumeral(SentenceRule):
    """A count below ten is written as a digit.

    Many journals spell these out. Measurements, labels, ranges and sentences with larger numbers keep their digits.
    This is house style, so the rule is off by default.

    Before: The protocol needs 2 rounds.

    After: The protocol needs two rounds.
    """

    name = "small-numeral"
    enabled_by_default = False
    severity = "information"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for token in small_numbers_in_digits(sentence):
            previous, following = before(sentence, token), after(sentence, token)
            counts = token.dep == "nummod" and token.head > token.index and following.text.isalpha()
            is_label = previous.tag in ("NN", "NNP", "NNS", "CD", "SYM") or before(sentence, token, 2).tag == "CD"
            if not counts or is_label or is_unit(following) or in_compound(sentence, token) or token.text == "0":
                continue
            has_large = any(other.text.isdigit() and len(other.text) in (2, 3) for other in sentence.tokens)
            if not has_large and sentence.sentence.kind is not PassageKind.CELL:
                word = SMALL_NUMBERS[int(token.text)]
                new = word if token.index else word.capitalize()
                message = f"Spell out a count below ten: “{new}”."
                yield rewrite(self, token.start, token.text, new, message=message, safe=True, confidence=0.6)
