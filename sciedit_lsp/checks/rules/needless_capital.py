from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import DISPLAY
from sciedit_lsp.markup.passage import PassageKind

_PARTS = frozenset("section subsection chapter figure table theorem lemma proposition corollary equation".split())
_POINTERS = frozenset("this next previous following last preceding above".split())
_SMALL_WORDS = frozenset("Let Then We There It This These Which Where From If".split())


class NeedlessCapital(ConventionRule):
    """Finds a capital on a small word after a comma, and on "section" or "figure" without a number.

    A document that writes "this Section" at least four times, and more often than not, is left alone unless
    `strictness` is "strict".

    Before: In this Section, We prove the bound.

    After: In this section, we prove the bound.
    """

    name = "needless-capital"
    habit_from = 4

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        if sentence.sentence.kind in (PassageKind.HEADING, PassageKind.CELL):
            return
        for token in sentence.tokens:
            if token.lower in _PARTS and before(sentence, token).lower in _POINTERS and _is_unnumbered(sentence, token):
                if token.text.istitle():
                    yield self._lowered(token, "part", f"Without a number, “{token.lower}” is an ordinary noun.")
                else:
                    yield Mention(token.start, token.end, "part")
            elif token.text in _SMALL_WORDS and before(sentence, token).text == ",":
                following = after(sentence, token).text
                if before(sentence, token, 2).text != DISPLAY and (following.islower() or following[:1] == "_"):
                    yield self._lowered(token, token.text, "The sentence goes on after the comma.")

    def _lowered(self, token: Token, key: str, reason: str) -> Mention:
        message = f"{reason} Write “{token.lower}” in lower case."
        suggestion = rewrite(self, token.start, token.text, token.lower, message=message, confidence=0.75)
        return Mention(token.start, token.end, key, suggestion=suggestion)


def _is_unnumbered(sentence: ParsedSentence, name: Token) -> bool:
    following = after(sentence, name).text
    return following in (",", ".", ";", ":") or (following.islower() and following.isalpha())
