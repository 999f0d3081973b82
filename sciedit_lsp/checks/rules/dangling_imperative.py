from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import inflect
from sciedit_lsp.language.sentence import ParsedSentence

_STEPS = frozenset(
    """Add Apply Combine Compare Differentiate Divide Expand Insert Integrate Multiply Plug Replace Solve Substitute
    Subtract Sum Use""".split()
)
_CONCLUSIONS = frozenset("arrive can conclude deduce derive find get have obtain see".split())
_RESULTS = frozenset({"gives", "yields", "leads"})


class DanglingImperative(SentenceRule):
    """Finds a command where a step of a derivation needs the "-ing" form.

    Before: Substitute (2) into (3), we obtain the bound.

    After: Substituting (2) into (3), we obtain the bound.
    """

    name = "dangling-imperative"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        verb = sentence.tokens[0]
        if verb.text in _STEPS and after(sentence, verb).text != "of" and _leads_to_result(sentence):
            new = inflect(verb.text, "VBG") or verb.text
            message = f"This step leads to the result that follows, so write “{new}”."
            yield rewrite(self, verb.start, verb.text, new, message=message, confidence=0.8)


def _leads_to_result(sentence: ParsedSentence) -> bool:
    """Whether the result's clause comes next, with no conjunction that would join it to a command."""
    for token in sentence.tokens[2:]:
        previous = before(sentence, token)
        if token.text in ("we", "one") and after(sentence, token).lower.removesuffix("s") in _CONCLUSIONS:
            return previous.text == ","
        if token.text in _RESULTS:
            return previous.text in ("_MATH_", "_REF_", ")") and sentence.tokens[1].tag != "NN"
        if token.tag in ("VBZ", "VBP", "VB", "WDT", "WRB") or token.text in (";", ":", "that", "as", "since", "if"):
            return False
    return False
