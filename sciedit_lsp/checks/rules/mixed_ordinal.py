import re
from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ChoiceRule
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import MATH

_ORDINAL = re.compile(rf"{MATH}(-?)th\b")


class MixedOrdinal(ChoiceRule):
    """The document has "$n$-th" beside "$n$th".

    Both are in use. The document's majority decides.

    Before: Swap the $i$th row with the $j$th row, and delete the $k$-th column.

    After: Swap the $i$th row with the $j$th row, and delete the $k$th column.
    """

    name = "mixed-ordinal"
    severity = "information"
    wins_ties = ""

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for match in _ORDINAL.finditer(sentence.text):
            new, amount = (f"{MATH}th", "no") if match[1] else (f"{MATH}-th", "a")
            message = f"Elsewhere the document has {amount} hyphen between a symbol and “th”. Keep to one style."
            suggestion = rewrite(self, match.start(), match[0], new, message=message, safe=True, confidence=0.8)
            yield Mention(match.start(), match.end(), "", match[1], suggestion)
