from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import after, before, in_compound
from sciedit_lsp.checks.rewriting import rewrite, text_of
from sciedit_lsp.checks.rule import SentenceRule, Suggestion
from sciedit_lsp.language.sentence import ParsedSentence, Token

_ALLOW = frozenset(
    """allow allows allowed allowing enable enables enabled enabling permit permits permitted permitting require
    requires requiring""".split()
)
_MAKE = frozenset({"make", "makes", "made", "making"})
_QUALITIES = frozenset("difficult easier easy hard harder impossible necessary possible".split())


class MissingObject(SentenceRule):
    """The verb "allow", "enable", "permit" or "make possible" lacks its object.

    These verbs need an object before "to": someone is allowed to do something.

    Before: This identity allows to compute the trace.

    After: This identity allows one to compute the trace.
    """

    name = "missing-object"

    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]:
        for to in sentence.tokens[1:-1] if " to " in sentence.text else ():
            if to.text != "to" or after(sentence, to).tag[:2] not in ("VB", "RB"):
                continue
            verb = before(sentence, to)
            if verb.lower in _QUALITIES:
                verb = before(sentence, verb, 2 if before(sentence, verb).tag in ("RB", "RBR") else 1)
                if verb.lower in _MAKE and _lacks_object(sentence, verb):
                    yield self._suggest(sentence, verb, to, "it")
            elif verb.lower in _ALLOW and after(sentence, to).lower != "be" and _lacks_object(sentence, verb):
                objects = ("us", "one") if verb.lower.endswith("ed") else ("one", "us")
                yield self._suggest(sentence, verb, to, *objects)

    def _suggest(self, sentence: ParsedSentence, verb: Token, to: Token, *objects: str) -> Suggestion:
        old = text_of(sentence, verb, to)
        new = [old.replace(" ", f" {word} ", 1) for word in objects]
        return rewrite(self, verb.start, old, *new, message=f"“{verb.text}” needs an object here: “{new[0]}”.")


def _lacks_object(sentence: ParsedSentence, verb: Token) -> bool:
    children = sentence.children(verb)
    roles = {child.dep for child in children}
    if "auxpass" in roles or in_compound(sentence, verb):
        return False
    is_relative = any(token.tag in ("WDT", "WP") for token in sentence.tokens[: verb.index])
    # In "the values that we allow to vary" the object came first.
    subject = next((child for child in children if child.dep == "nsubj"), None)
    if verb.dep == "relcl" and subject and not subject.tag.startswith("W") and subject.lower != "that":
        return False
    if subject and subject.lower in ("we", "i", "you") and is_relative:
        return False
    if verb.lower.endswith("ed"):
        previous = before(sentence, verb)
        is_relative_subject = previous.lower == "that" and previous.tag == "WDT"
        return is_relative_subject or previous.lower in ("has", "have", "had", "this", "which")
    return True
