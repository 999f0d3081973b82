from collections.abc import Iterator

from sciedit_lsp.checks.house_style import ConventionRule
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import Mention
from sciedit_lsp.language.sentence import ParsedSentence

_NEGATED_BY_NOT = frozenset({"only", "just", "merely", "simply"})


class CanNot(ConventionRule):
    """The document has "can not" beside "cannot".

    Journals print one word, though dictionaries allow two. A document that mostly writes two words is left alone unless
    `strictness` is "strict". "can not only ... but also" is right.

    Before: The bound cannot be improved, and the constant can not be lowered.

    After: The bound cannot be improved, and the constant cannot be lowered.
    """

    name = "can-not"
    habit_from = 1

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in sentence.tokens if "not" in sentence.text else ():
            if token.lower == "cannot":
                yield Mention(token.start, token.end, "")
            elif token.text == "not" and (can := before(sentence, token)).lower == "can":
                is_negation_of_can = after(sentence, token).lower not in _NEGATED_BY_NOT
                if is_negation_of_can:
                    old, message = text_of(sentence, can, token), "Write “cannot” as one word."
                    suggestion = rewrite(self, can.start, old, f"{can.text}not", message=message, confidence=0.8)
                    yield Mention(can.start, token.end, "", suggestion=suggestion)
