"""What the n-gram counts say of a noun phrase's article. They have seen far more text than the parser has."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.noun_phrases import NounPhrase
from sciedit_lsp.language.inflection import inflect
from sciedit_lsp.language.ngrams import END, START, word_ngrams
from sciedit_lsp.language.pronunciation import article_for_word
from sciedit_lsp.language.sentence import ParsedSentence

NAMES = (
    "a in its place",  # the language model's log-odds against no article
    "the in its place",
    "a before the head alone",
    "the before the head alone",
    "share of the head's uses after a",
    "share of the head's uses after the",
    "share of the head's uses that are bare",
    "countability",
    "frequency of the head",
)
_WINDOWS = 2
_BARE_AFTER = ("of", "in", "for", "with")
_SMOOTHING = 0.5


def corpus_statistics(sentence: ParsedSentence, phrases: Sequence[NounPhrase]) -> NDArray[np.float64]:
    """A row for each phrase, a column for each of NAMES."""
    words = [START, *(token.text for token in sentence.tokens), END]
    windows = [window for phrase in phrases for window in _windows(words, phrase)]
    scores = word_ngrams().log_probabilities(windows, whole_sentences=False).reshape(len(phrases), _WINDOWS, 3)
    odds = (scores[:, :, :2] - scores[:, :, 2:]).reshape(len(phrases), -1)
    return np.hstack([odds, [_head_statistics(phrase.head.lower) for phrase in phrases]])


def wordings(left: list[str], right: list[str], *, is_name: bool) -> list[list[str]]:
    """The words with each article between them, in the order of `Article`."""
    a = _indefinite(right[0])
    if left[-1] != START:
        return [[*left, a, *right], [*left, "the", *right], [*left, *right]]
    first, *rest = right
    inner = first.lower() if first.istitle() and not is_name else first
    opening = first.capitalize() if first.islower() else first
    return [[START, a.capitalize(), inner, *rest], [START, "The", inner, *rest], [START, opening, *rest]]


def _windows(words: list[str], phrase: NounPhrase) -> list[list[str]]:
    first, head = phrase.first.index + 1, phrase.head.index + 1  # `words` begins with START
    left = words[max(phrase.start - 1, 0) : phrase.start + 1]
    return [
        *wordings(left, words[first : first + 2], is_name=phrase.first.tag.startswith("NNP")),
        *wordings(left[-1:], words[head : head + 2], is_name=phrase.head.tag.startswith("NNP")),
    ]


@lru_cache(maxsize=4096)
def _indefinite(word: str) -> str:
    return article_for_word(word) or "a"


@lru_cache(maxsize=8192)
def _head_statistics(head: str) -> tuple[float, ...]:
    bare = [(preposition, head, mark) for preposition in _BARE_AFTER for mark in ",."]
    singular, plural = inflect(head, "NN") or head, inflect(head, "NNS") or ""
    counts = word_ngrams().counts([(_indefinite(head), head), ("the", head), (head,), (singular,), (plural,), *bare])
    a, the, total, singulars, plurals, bares = np.log(np.append(counts[:5], counts[5:].sum()) + _SMOOTHING).tolist()
    return a - total, the - total, bares - total, plurals - singulars if head == singular else 0.0, total
