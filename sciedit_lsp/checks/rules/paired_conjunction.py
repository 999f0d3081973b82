from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence, Token

_PAIRS = {"neither": ("nor", "or"), "both": ("and", "as well as")}  # the right partner and the wrong one
_REACH = 8  # tokens


class PairedConjunction(SentenceRule):
    """A pair of conjunctions does not match: "neither … or", "both … as well as".

    The pairs are "neither … nor" and "both … and".

    Before: The map is neither injective or surjective.

    After: The map is neither injective nor surjective.
    """

    name = "paired-conjunction"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for first in sentence.tokens:
            if first.lower in _PAIRS:
                right, wrong = _PAIRS[first.lower]
                if f" {wrong} " in sentence.text and (partner := _partner(sentence, first, right, wrong)):
                    message = f"“{first.lower}” pairs with “{right}”, not with “{wrong}”."
                    yield rewrite(self, partner.start, wrong, right, message=message, confidence=0.75)


def _partner(sentence: ParsedSentence, first: Token, right: str, wrong: str) -> Token | None:
    """None where the first word stands alone, as in "neither of them" and "both methods"."""
    later = sentence.tokens[first.index + 1 :]
    if not later or later[0].lower in ("of", "one") or any(token.lower == right for token in later):
        return None
    for token in later[:_REACH]:
        if text_of(sentence, token, after(sentence, token, wrong.count(" "))) == wrong:
            return token if token is not later[0] else None
        is_plural = first.lower == "both" and token.tag in ("NNS", "NNPS")
        if is_plural or token.tag in ("VBZ", "VBP", "VBD", "MD", ",", ":", "-RRB-"):
            return None
    return None
