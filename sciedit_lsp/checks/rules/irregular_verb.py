from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, continues_compound
from sciedit_lsp.checks.patterns.verbs import IRREGULAR_FORMS, regularized_verbs
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.sentence import ParsedSentence, Token

# Before a noun or after a hyphen these are adjectives of their own: "leaded glass", "broad-leaved".
_ALSO_ADJECTIVES = frozenset({"leaded", "leaved", "lighted", "eared", "sided"})
_TAKE_A_PARTICIPLE = frozenset("am are be been being had has have having is was were 've 's".split())


class IrregularVerb(SentenceRule):
    """An irregular verb has the regular ending "-ed".

    Before: The detector was builded from three layers of silicon.

    After: The detector was built from three layers of silicon.
    """

    name = "irregular-verb"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for token in regularized_verbs(sentence):
            is_modifier = continues_compound(sentence, token) or after(sentence, token).tag in ("NN", "NNS")
            is_name = token.index > 0 and not token.text.islower()
            if not is_name and not (is_modifier and token.lower in _ALSO_ADJECTIVES):
                past, participle = IRREGULAR_FORMS[token.lower]
                forms = dict.fromkeys((participle, past) if _is_participle(sentence, token) else (past, participle))
                new = [match_case(form, token.text) for form in forms]
                message = f"This verb is irregular: write “{new[0]}”, not “{token.text}”."
                yield rewrite(self, token.start, token.text, *new, message=message, safe=True, confidence=0.97)


def _is_participle(sentence: ParsedSentence, verb: Token) -> bool:
    earlier = next((token for token in reversed(sentence.tokens[: verb.index]) if token.tag != "RB"), verb)
    return earlier.lower in _TAKE_A_PARTICIPLE or (verb.tag != "VBD" and earlier.tag != "PRP")
