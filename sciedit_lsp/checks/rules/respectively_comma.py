from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence


class RespectivelyComma(ConventionRule):
    """Finds "respectively" at the end of a clause with no comma before it.

    Most journals set it off. A document that leaves the comma out at least twice, and more often than not, is left
    alone unless `strictness` is "strict".

    Before: The two runs took 5 and 9 hours respectively.

    After: The two runs took 5 and 9 hours, respectively.
    """

    name = "respectively-comma"
    severity = "information"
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
