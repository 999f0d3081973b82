from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.checks.word_edits import delete_word
from sciedit_lsp.edits import Fix
from sciedit_lsp.language.sentence import ParsedSentence

_PARTNERS = {"although": "but", "though": "but", "because": "so", "since": "so"}


class DoubledConjunction(SentenceRule):
    """One clause has two conjunctions: "although … but", "because … so".

    One conjunction is enough to join two clauses.

    Before: Although the model is simple, but it fits the data well.

    After: Although the model is simple, it fits the data well.
    """

    name = "doubled-conjunction"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        first = sentence.tokens[0]
        if first.lower not in _PARTNERS or first.dep != "mark":
            return
        commas = [token for token in sentence.tokens if token.text in (",", ";", ":")]
        second = after(sentence, commas[0]) if len(commas) == 1 else first
        is_spare = second.text == _PARTNERS[first.lower] and before(sentence, second).text == ","
        if is_spare and after(sentence, second).tag in ("PRP", "DT", "EX", "PRP$", "NNS"):
            message = f"“{first.text}” already joins the two clauses, so “{second.text}” is not needed."
            fix = Fix(f"Delete “{second.text}”", delete_word(sentence, second))
            yield Suggestion(self.name, second.start, second.end, message, (fix,))
