"""Mismatches in number, by tags and dependencies (features 36 to 39). The token is the verb or the modifier."""

from collections.abc import Iterator

from sciedit_lsp.checks.patterns.neighbours import in_compound
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import STAND_INS

_IS_PLURAL = {
    **dict.fromkeys("a an this that each every another it he she was one 1".split(), False),
    **dict.fromkeys("these those both we they were".split(), True),
}
_IS_PLURAL_TAG = {"NN": False, "NNP": False, "VBZ": False, "NNS": True, "NNPS": True, "VBP": True}
_ANY_NUMBER = STAND_INS | {"data", "series", "species", "means"}


def passive_mismatches(sentence: ParsedSentence) -> Iterator[Token]:
    return _verb_mismatches(sentence, "nsubjpass")


def subject_verb_mismatches(sentence: ParsedSentence) -> Iterator[Token]:
    return _verb_mismatches(sentence, "nsubj")


def determiner_mismatches(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens:
        if token.dep == "det" and _differ(_IS_PLURAL.get(token.lower), _is_plural(sentence.tokens[token.head])):
            yield token


def numeral_mismatches(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens:
        counts = token.dep == "nummod" and token.head > token.index and token.text not in STAND_INS
        if counts and not in_compound(sentence, token):
            noun = sentence.tokens[token.head]
            if noun.text.isalpha() and _differ(_IS_PLURAL.get(token.lower, True), _is_plural(noun)):
                yield token


def _verb_mismatches(sentence: ParsedSentence, relation: str) -> Iterator[Token]:
    for subject in sentence.tokens:
        if subject.dep == relation and not subject.tag.startswith("W"):
            head = sentence.tokens[subject.head]
            verb = next((child for child in sentence.children(head) if child.dep in ("aux", "auxpass")), head)
            is_joined = any(child.dep == "conj" for child in sentence.children(subject))
            if _differ(is_joined or _is_plural(subject), _is_plural(verb)):
                yield verb


def _is_plural(token: Token) -> bool | None:
    if token.text in _ANY_NUMBER:
        return None
    return _IS_PLURAL.get(token.lower, _IS_PLURAL_TAG.get(token.tag))


def _differ(first: bool | None, second: bool | None) -> bool:
    return first is not None and second is not None and first != second
