"""Acronyms, and the places that define them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sciedit_lsp.checks.patterns.neighbours import HYPHENS, after, before
from sciedit_lsp.language.sentence import ParsedSentence, Token

_SMALL_WORDS = frozenset("a an and by for from in of on the to with".split())


class Definition(NamedTuple):
    acronym: Token
    first: Token  # of the long form and the bracket together
    last: Token


def acronym_of(token: Token) -> str | None:
    """Without the "s" of its plural."""
    word = token.text.removesuffix("s")
    return word if 1 < len(word) < 9 and word[0].isalpha() and word[1:].isupper() and word.isalpha() else None


def definitions(sentence: ParsedSentence) -> Iterator[Definition]:
    """As in "support vector machine (SVM)" and "SVM (support vector machine)"."""
    tokens = sentence.tokens
    for bracket in tokens[1:] if "(" in sentence.text else ():
        if bracket.text != "(":
            continue
        inside, outside = after(sentence, bracket), before(sentence, bracket)
        if (letters := acronym_of(inside)) and after(sentence, inside).text in (")", ",", ";"):
            if first := _long_form_start(letters, tokens[: bracket.index]):
                yield Definition(inside, first, after(sentence, inside))
        elif letters := acronym_of(outside):
            closing = next((token for token in tokens[bracket.index :] if token.text == ")"), None)
            if closing and _long_form_start(letters, tokens[inside.index : closing.index]) is inside:
                yield Definition(outside, outside, closing)


def _long_form_start(acronym: str, tokens: Sequence[Token]) -> Token | None:
    """The first of the fewest last words that spell the acronym."""
    words: list[str] = []
    for token in reversed(tokens):
        if token.text in HYPHENS or token.text in ("–", "'s"):
            continue
        if not token.text.isalpha() or token.text == acronym or len(words) > len(acronym) + 2:
            return None
        words.insert(0, token.lower)
        if token.lower not in _SMALL_WORDS and _spells(acronym.lower(), words):
            return token
    return None


def _spells(letters: str, words: Sequence[str]) -> bool:
    """Each word gives its first letter and perhaps later ones; small words may give none."""
    if not words or not letters:
        return not words and not letters
    word, rest = words[0], words[1:]
    if word in _SMALL_WORDS and _spells(letters, rest):
        return True
    position = 0 if word[0] == letters[0] else -1
    while position >= 0:
        letters = letters[1:]
        if _spells(letters, rest):
            return True
        position = word.find(letters[0], position + 1) if letters else -1
    return False
