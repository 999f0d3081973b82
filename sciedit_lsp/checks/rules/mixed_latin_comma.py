from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ChoiceRule
from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence


class MixedLatinComma(ChoiceRule):
    """A comma follows "i.e." and "e.g." in some places but not in others.

    American journals mostly want the comma and British ones mostly do not. The document's majority decides.

    Before: Metals (e.g., iron) and salts (e.g., halite) but no gases (e.g. argon) were found.

    After: Metals (e.g., iron) and salts (e.g., halite) but no gases (e.g., argon) were found.
    """

    name = "mixed-latin-comma"
    severity = "information"
    wins_ties = "comma"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in sentence.tokens:
            if token.lower in ("i.e.", "e.g.") and (following := after(sentence, token)).text not in ("", ":", ")"):
                has_comma = following.text == ","
                old = text_of(sentence, token, following) if has_comma else token.text
                new, amount = (token.text, "no") if has_comma else (f"{token.text},", "a")
                message = f"Elsewhere the document has {amount} comma after “i.e.” and “e.g.”. Keep to one style."
                suggestion = rewrite(self, token.start, old, new, message=message, safe=True, confidence=0.7)
                yield Mention(suggestion.start, suggestion.end, "", "comma" * has_comma, suggestion)
