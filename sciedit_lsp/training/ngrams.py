"""Counts and prunes n-grams."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.language.ngrams import BACKOFF_STEPS, DISCOUNT, NGRAM_FOLDER, UNKNOWN, Counts, NgramTable, ngram_keys
from sciedit_lsp.training.numbered_corpus import END_NUMBER, NumberedTokens, number_tokens, numbered_corpus

_SHIPPED_MINIMUM_COUNTS = (2, 2, 3)
_LONGEST_TOKEN = 21  # bytes
_INDEX_BITS = 21  # three indices fit one integer
_LAST_KEY = np.iinfo(np.uint32).max


@dataclass(frozen=True, slots=True)
class _Ngrams:
    packed: NDArray[np.int64]  # sorted
    counts: Counts
    n: int

    def stored(self) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
        """The sorted keys, and which n-gram each stands for: of two with one key, the commoner."""
        mask = (1 << _INDEX_BITS) - 1
        keys = ngram_keys(*(self.packed >> (_INDEX_BITS * place) & mask for place in reversed(range(self.n))))
        commonest_first = np.argsort(-self.counts, kind="stable")
        distinct, firsts = np.unique(keys[commonest_first], return_index=True)
        return np.append(distinct, np.uint32(_LAST_KEY)), commonest_first[firsts]


def train_ngrams(corpus: Path, work: Path, models: Path) -> None:
    """The shipped table of word n-grams."""
    _table(numbered_corpus(corpus, work), _SHIPPED_MINIMUM_COUNTS).save(models / NGRAM_FOLDER)


def count_ngrams(sentences: Iterable[Sequence[str]], minimum_counts: tuple[int, int, int] = (1, 1, 1)) -> NgramTable:
    """A table of any token sequences. It keeps the n-grams that reach their order's count, which must not fall."""
    return _table(number_tokens([sentences]), minimum_counts)


def _table(tokens: NumberedTokens, minimum_counts: tuple[int, int, int]) -> NgramTable:
    encoded = [token.encode() for token in tokens.vocabulary]
    counts = np.bincount(tokens.numbers, minlength=len(encoded))
    kept = [
        number
        for number in np.flatnonzero(counts >= minimum_counts[0]).tolist()
        if len(encoded[number]) <= _LONGEST_TOKEN
    ]
    kept.sort(key=encoded.__getitem__)
    index_of = np.full(len(encoded), UNKNOWN, dtype=np.int64)
    index_of[kept] = np.arange(1, len(kept) + 1)
    indices, ends = index_of[tokens.numbers], tokens.numbers == END_NUMBER

    unigram_counts = np.append(0, counts[kept])
    bigrams, trigrams = (_count(indices, ends, n, minimum_counts[n - 1]) for n in (2, 3))
    unigram_backoffs = _backoffs(unigram_counts, bigrams.packed >> _INDEX_BITS, bigrams.counts)
    trigram_contexts = bigrams.packed.searchsorted(trigrams.packed >> _INDEX_BITS)
    bigram_backoffs = _backoffs(bigrams.counts, trigram_contexts, trigrams.counts)

    count_of_code = np.unique(np.concatenate([[0], bigrams.counts, trigrams.counts]))
    (bigram_keys, bigram_order), (trigram_keys, trigram_order) = bigrams.stored(), trigrams.stored()
    width = max((len(encoded[number]) for number in kept), default=0) + 1
    return NgramTable(
        vocabulary=np.array([b"", *(encoded[number] for number in kept)], dtype=f"S{width}"),
        unigram_counts=unigram_counts.astype(np.uint32),
        unigram_backoffs=unigram_backoffs,
        bigram_keys=bigram_keys,
        bigram_codes=count_of_code.searchsorted(np.append(bigrams.counts[bigram_order], 0)).astype(np.uint16),
        bigram_backoffs=np.append(bigram_backoffs[bigram_order], np.uint8(0)),
        trigram_keys=trigram_keys,
        trigram_codes=count_of_code.searchsorted(np.append(trigrams.counts[trigram_order], 0)).astype(np.uint16),
        count_of_code=count_of_code,
        totals=np.array([len(indices) - ends.sum(), len(encoded) - 1], dtype=np.int64),  # START is never predicted
    )


def _count(indices: NDArray[np.int64], ends: NDArray[np.bool_], n: int, minimum_count: int) -> _Ngrams:
    length = max(len(indices) - n + 1, 0)
    packed, usable = np.zeros(length, dtype=np.int64), np.ones(length, dtype=np.bool_)
    for place in range(n):
        here = indices[place : place + length]
        packed = packed << _INDEX_BITS | here
        usable &= here != UNKNOWN
        if place < n - 1:
            usable &= ~ends[place : place + length]
    distinct, counts = np.unique(packed[usable], return_counts=True)
    return _Ngrams(distinct[counts >= minimum_count], counts[counts >= minimum_count], n)


def _backoffs(context_counts: Counts, contexts: NDArray[np.int64], counts: Counts) -> NDArray[np.uint8]:
    """The share of each context's probability that discounting and pruning leave to the shorter context."""
    used = np.bincount(contexts, counts - DISCOUNT, len(context_counts))
    left = 1 - used / np.maximum(context_counts, 1)
    weights: NDArray[np.uint8] = np.round(-BACKOFF_STEPS * np.log(left)).clip(0, 255).astype(np.uint8)
    return weights
