"""Numbers in digits and in words (features 23 and 30 to 33)."""

import re
from collections.abc import Iterator

from sciedit_lsp.checks.patterns.contractions import ending
from sciedit_lsp.checks.patterns.neighbours import HYPHENS, after
from sciedit_lsp.language.sentence import ParsedSentence, Token

SMALL_NUMBERS = "zero one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: value for value, word in enumerate(SMALL_NUMBERS + _TEENS)} | {
    word: 10 * value for value, word in enumerate(_TENS, 2)
}
_DECADE = re.compile(r"(?:1\d|20)\d0|[1-9]0")


def decades_with_apostrophe(sentence: ParsedSentence) -> Iterator[Token]:
    for token in sentence.tokens:
        if token.text[-1] == "0" and _DECADE.fullmatch(token.text) and ending(after(sentence, token)) == "'s":
            yield token


def small_numbers_in_digits(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if len(token.text) == 1 and token.text in "0123456789")


def large_numbers_in_words(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if NUMBER_WORDS.get(token.lower, 0) > 10)


def hyphenated_number_words(sentence: ParsedSentence) -> Iterator[Token]:
    for token in _number_words(sentence):
        if after(sentence, token).text in HYPHENS and after(sentence, token, 2).lower in NUMBER_WORDS:
            yield token


def number_words_in_a_row(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in _number_words(sentence) if after(sentence, token).lower in NUMBER_WORDS)


def _number_words(sentence: ParsedSentence) -> Iterator[Token]:
    return (token for token in sentence.tokens if token.lower in NUMBER_WORDS)
