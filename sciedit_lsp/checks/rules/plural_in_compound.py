from collections.abc import Iterator

from sciedit_lsp.checks.patterns.compounds import is_before_noun
from sciedit_lsp.checks.patterns.neighbours import after, before, continues_compound
from sciedit_lsp.checks.patterns.numerals import NUMBER_WORDS
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence

_MEASURES = frozenset(
    """bits bytes components days degrees hours layers levels meters metres minutes months parameters phases points
    seconds stages steps weeks years""".split()
)


class PluralInCompound(SentenceRule):
    """Finds a plural in a compound such as "a five-years period".

    A noun that describes another noun stays singular, whatever the number before it.

    Before: We use a two-steps method.

    After: We use a two-step method.
    """

    name = "plural-in-compound"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for noun in sentence.tokens if "-" in sentence.text else ():
            if noun.text in _MEASURES and continues_compound(sentence, noun) and before(sentence, noun).text == "-":
                number = before(sentence, noun, 2)
                is_counted = number.text.isdigit() or number.lower in NUMBER_WORDS
                is_age = "old" in (after(sentence, noun).text, after(sentence, noun, 2).text)
                if is_counted and (is_age or is_before_noun(sentence, noun)):
                    message = f"In a compound before a noun, write the singular: “{number.text}-{noun.text[:-1]}”."
                    yield rewrite(self, noun.start, noun.text, noun.text[:-1], message=message)
