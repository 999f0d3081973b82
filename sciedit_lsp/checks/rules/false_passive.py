from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before, in_compound
from sciedit_lsp.checks.rewriting import quoted, rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import inflect
from sciedit_lsp.language.sentence import ParsedSentence

_NO_PASSIVE = frozenset(
    """appeared arisen belong belonged belongs consist consisted consists depend depended depends disappeared emerged
    exist existed exists happen happened happens occur occurred occurs remained seemed vanished""".split()
)
# The form of "be" tells the tense and the number of the active verb.
_ACTIVE_TAGS = {"is": "VBZ", "are": "VB", "was": "VBD", "were": "VBD", "been": "VBN", "be": "VB"}


class FalsePassive(SentenceRule):
    """A verb that has no passive, such as "occur" or "consist", is used in the passive.

    Only a verb that takes an object can be passive.

    Before: The transition is occurred at low temperature.

    After: The transition occurs at low temperature.
    """

    name = "false-passive"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for verb in sentence.tokens:
            if verb.text in _NO_PASSIVE and (be := before(sentence, verb)).text in _ACTIVE_TAGS:
                is_phrasal = verb.text == "depended" and after(sentence, verb, 2).tag in (".", ",", "IN", "TO")
                # In "how large it is depends on" the two verbs belong to different clauses.
                ends_clause = not verb.text.endswith(("ed", "en")) and any(
                    token.tag in ("WRB", "WP") or token.lower in ("whether", "which")
                    for token in sentence.tokens[: max(be.index - 1, 0)]
                )
                new = inflect(verb.text, _ACTIVE_TAGS[be.text])
                if new and not is_phrasal and not ends_clause and not in_compound(sentence, verb):
                    old = text_of(sentence, be, verb)
                    message = f"This verb has no passive: write {quoted(new)}, not {quoted(old)}."
                    yield rewrite(self, be.start, old, new, message=message)
