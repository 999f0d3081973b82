"""Counts of one, two and three tokens in a row, and the language models that they give.

A table is a folder of arrays that are mapped, not read, so it opens at once. Longer n-grams are found by a 32-bit hash:
about one unseen n-gram in 2,000 is taken for a rare one in the shipped table, and none in a small one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.resources import SHIPPED_MODELS

NGRAM_FOLDER = "ngrams"
START, END = "<s>", "</s>"  # one of each stands around every sentence
UNKNOWN = 0  # the index of a token that the table lacks
DISCOUNT = 0.8  # taken from the count of each longer n-gram, and given to the shorter ones
BACKOFF_STEPS = 24  # a stored weight `w` means exp(-w / BACKOFF_STEPS)

_UNSEEN_COUNT = 0.5
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]


def ngram_keys(*indices: NDArray[np.int64]) -> NDArray[np.uint32]:
    """The hash of each n-gram, from one array of vocabulary indices for each of its places."""
    mixed = np.zeros(len(indices[0]), dtype=np.uint64)
    for place in indices:
        mixed = (mixed ^ (mixed >> _HALF) ^ place.view(np.uint64)) * _MIXER
    return ((mixed ^ (mixed >> _HALF)) * _MIXER >> _HALF).astype(np.uint32)


@dataclass(frozen=True, slots=True)
class SentenceCounts:
    """The counts of all n-grams of one sentence."""

    starting: tuple[Counts, Counts, Counts]  # [n - 1][i]: the n-gram that starts at place i; START is at place 0
    total: int
    vocabulary_size: int

    def joint_and_context(self, n: int, *, backwards: bool = False) -> tuple[Counts, Counts]:
        """For each token, the count of it with the n - 1 tokens before (or after) it, and of those tokens alone.

        At the edge of the sentence the context ends with the boundary mark, however short that leaves it.
        """
        unigrams, bigrams, trigrams = (counts[::-1] if backwards else counts for counts in self.starting)
        if n == 1:
            joint, context = unigrams[1:-1], np.full(len(trigrams), self.total)
        elif n == 2 or not len(trigrams):
            joint, context = bigrams[:-1], unigrams[:-2]
        else:
            joint, context = np.append(bigrams[0], trigrams[:-1]), np.append(unigrams[0], bigrams[:-2])
        return (joint[::-1], context[::-1]) if backwards else (joint, context)

    def probabilities(self, n: int, *, backwards: bool = False, delta: float = 0.1) -> Floats:
        """The add-delta probability of each token, given the n - 1 tokens before (or after) it."""
        joint, context = self.joint_and_context(n, backwards=backwards)
        return (joint + delta) / (context + delta * self.vocabulary_size)


@dataclass(frozen=True)
class NgramTable:
    """Tokens are any strings without a space: words, tags or labels. What was pruned counts as 0."""

    vocabulary: NDArray[np.bytes_]  # sorted UTF-8, wider than its longest token; the first entry is empty
    unigram_counts: NDArray[np.uint32]
    unigram_backoffs: NDArray[np.uint8]
    bigram_keys: NDArray[np.uint32]  # sorted
    bigram_codes: NDArray[np.uint16]
    bigram_backoffs: NDArray[np.uint8]
    trigram_keys: NDArray[np.uint32]
    trigram_codes: NDArray[np.uint16]
    count_of_code: NDArray[np.int64]
    totals: NDArray[np.int64]  # the tokens counted and how many of them differ, before pruning

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(np.asarray(np.load(folder / f"{part.name}.npy", mmap_mode="r")) for part in fields(cls)))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for part in fields(self):
            # Replaced, not overwritten: a running server has the old file mapped.
            unfinished = folder / "unfinished.npy"
            np.save(unfinished, getattr(self, part.name))
            unfinished.replace(folder / f"{part.name}.npy")

    def counts(self, ngrams: Sequence[Sequence[str]]) -> Counts:
        """How often each n-gram occurs. Each has one, two or three tokens, of which START and END may be some."""
        lengths = np.array([len(ngram) for ngram in ngrams], dtype=np.int64)
        tokens = [token for ngram in ngrams for token in ngram]
        starts = np.cumsum(lengths) - lengths
        starting, _ = self._look_up(self._indices([*tokens, "", ""]))
        return np.choose(lengths - 1, [counts[starts] for counts in starting])

    def sentence_counts(self, tokens: Sequence[str]) -> SentenceCounts:
        starting, _ = self._look_up(self._indices([START, *tokens, END]))
        return SentenceCounts(starting, *map(int, self.totals))

    def log_probabilities(self, sequences: Sequence[Sequence[str]], *, whole_sentences: bool = True) -> Floats:
        """The natural logarithm of each sequence's probability, by interpolated absolute discounting.

        To rank edits it is enough to pass each with two tokens on either side, and `whole_sentences=False`.
        """
        marked = [[START, *tokens, END] for tokens in sequences] if whole_sentences else sequences
        # An unknown token before each sequence cuts off the one before it.
        indices = self._indices(["", "", *(token for tokens in marked for token in ("", *tokens))])
        owners = np.repeat(np.arange(len(marked)), [len(tokens) + 1 for tokens in marked])
        (unigrams, bigrams, trigrams), bigram_places = self._look_up(indices)

        probabilities = (unigrams[2:] + _UNSEEN_COUNT) / self.totals[0]
        for joint, context, backoffs in (
            (bigrams[1:], unigrams[1:-1], self.unigram_backoffs[indices[1:-1]]),
            (trigrams, bigrams[:-1], self.bigram_backoffs[bigram_places[:-1]]),
        ):
            lent = np.exp((backoffs * (context > 0)) / -BACKOFF_STEPS)
            probabilities = np.maximum(joint - DISCOUNT, 0) / np.maximum(context, 1) + lent * probabilities
        logarithms = np.log(probabilities)
        cuts = np.flatnonzero(np.diff(owners, prepend=-1))
        logarithms[cuts] = 0
        if whole_sentences:
            logarithms[cuts + 1] = 0
        return np.bincount(owners, logarithms, len(marked)).astype(np.float64)

    def _indices(self, tokens: Sequence[str]) -> NDArray[np.int64]:
        encoded = np.array([token.encode(errors="replace") for token in tokens], dtype=self.vocabulary.dtype)
        places = np.minimum(self.vocabulary.searchsorted(encoded), len(self.vocabulary) - 1)
        return np.where(self.vocabulary[places] == encoded, places, UNKNOWN).astype(np.int64)

    def _look_up(self, indices: NDArray[np.int64]) -> tuple[tuple[Counts, Counts, Counts], NDArray[np.intp]]:
        """The counts of the n-grams that start at each place, and where the bigrams are stored."""
        unigrams = self.unigram_counts[indices].astype(np.int64)
        bigrams, places = self._find(
            self.bigram_keys, self.bigram_codes, ngram_keys(indices[:-1], indices[1:]), unigrams
        )
        trigrams, _ = self._find(
            self.trigram_keys, self.trigram_codes, ngram_keys(indices[:-2], indices[1:-1], indices[2:]), bigrams
        )
        return (unigrams, bigrams, trigrams), places

    def _find(
        self, keys: NDArray[np.uint32], codes: NDArray[np.uint16], wanted: NDArray[np.uint32], shorter: Counts
    ) -> tuple[Counts, NDArray[np.intp]]:
        places = keys.searchsorted(wanted)  # the last key is the largest possible, with count 0
        counts = self.count_of_code[codes[places]] * (keys[places] == wanted)
        # No n-gram is commoner than its parts, which rules out most hash collisions.
        return counts * (counts <= np.minimum(shorter[:-1], shorter[1:])), places


@cache
def word_ngrams() -> NgramTable:
    """The shipped table: case-sensitive tokens of the corpus documents that are not held out."""
    return NgramTable.load(SHIPPED_MODELS / NGRAM_FOLDER)
