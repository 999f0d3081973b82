from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, continues_compound
from sciedit_lsp.checks.patterns.units import UNIT_SYMBOLS
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence


class UnitSpace(ConventionRule):
    """A unit touches its number.

    The SI puts a space between them. A document that leaves it out at least five times, and more often than not, is
    left alone unless `strictness` is "strict".

    Before: The beam is 20mm wide.

    After: The beam is 20 mm wide.
    """

    name = "unit-space"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in sentence.tokens if len(sentence.tokens) > 1 else ():
            if token.text[0].isdigit():
                unit = token.text.lstrip("0123456789.")
                if unit in UNIT_SYMBOLS and not continues_compound(sentence, token):
                    new = f"{token.text.removesuffix(unit)} {unit}"
                    message = f"Put a space between a number and its unit: “{new}”."
                    suggestion = rewrite(self, token.start, token.text, new, message=message, safe=True)
                    yield Mention(token.start, token.end, "", suggestion=suggestion)
                elif not unit and after(sentence, token).text in UNIT_SYMBOLS:
                    yield Mention(token.start, token.end, "")
