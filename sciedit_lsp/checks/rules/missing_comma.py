from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence


class MissingComma(ConventionRule):
    """A comma is missing.

    Commas show where an opening phrase ends, keep clauses and the items of a list apart, and set off asides and clauses
    that only add information. A comma that is a matter of taste is reported only where editors usually add it. A
    document that leaves it out before "respectively" at least twice, and more often than not, keeps that style unless
    `strictness` is "strict".

    Before: However the effect vanishes at high temperatures.

    After: However, the effect vanishes at high temperatures.
    """

    name = "missing-comma"
    habit_from = 2

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in sentence.tokens if "respectively" in sentence.text else ():
            previous = before(sentence, token)
            if token.text == "respectively" and after(sentence, token).text in (".", ",", ";", ")"):
                if previous.text == ",":
                    yield Mention(token.start, token.end, "")
                elif previous.tag not in ("", "-LRB-", "CC", ":") and previous.end < token.start:
                    old, new = text_of(sentence, previous, token), f"{previous.text}, respectively"
                    message = "Put a comma before “respectively”."
                    suggestion = rewrite(self, previous.start, old, new, message=message, safe=True, confidence=0.7)
                    yield Mention(token.start, token.end, "", suggestion=suggestion)
