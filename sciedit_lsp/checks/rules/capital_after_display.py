from collections.abc import Iterator

from sciedit_lsp.checks.patterns.displays import displayed_formulas
from sciedit_lsp.checks.patterns.neighbours import after
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence


class CapitalAfterDisplay(SentenceRule):
    r"""A capital "Where" or "Which" follows a displayed formula.

    The sentence goes on after the formula, although a new line starts.

    Before: The energy is \[ E = m c^2, \] Where $m$ is the mass.

    After: The energy is \[ E = m c^2, \] where $m$ is the mass.
    """

    name = "capital-after-display"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for display in displayed_formulas(sentence):
            word = after(sentence, display, 2 if after(sentence, display).text in (",", ".", ";") else 1)
            if word.text in ("Where", "Which", "And") and not sentence.text.endswith("?"):
                message = f"The sentence goes on after the formula, so write “{word.lower}” in lower case."
                yield rewrite(self, word.start, word.text, word.lower, message=message, safe=True)
