"""Finds the known words that look most like a given one.

There is no index. Each word has two 64-bit signatures, of its letters and of its pairs of letters, and NumPy
compares a word with all others of about its length at once.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.language.lexicon import load_array

TARGETS_FILE = "targets.npy"
LONGEST_TARGET = 23
TARGET = np.dtype([("word", f"S{LONGEST_TARGET}"), ("frequency", np.uint8)])  # the binary logarithm of its count

_LENGTH_MARGIN = 3
_DIFFERING_LETTERS = 4
_SHORTLIST = 14
_PAIR_BITS = 61  # a prime, so that the pairs spread evenly


class _Targets(NamedTuple):
    words: NDArray[np.bytes_]
    frequencies: NDArray[np.uint8]
    letters: NDArray[np.uint64]
    pairs: NDArray[np.uint64]
    lengths: NDArray[np.uint8]


def similar_words(word: str) -> list[str]:
    """A shortlist for a word of a to z, each entry in its usual case."""
    targets = _targets()
    bounds = np.array([max(len(word) - _LENGTH_MARGIN, 0), len(word) + _LENGTH_MARGIN + 1]).clip(max=255)
    first, last = targets.lengths.searchsorted(bounds.astype(np.uint8))
    letters, pairs = map(np.uint64, _signatures([code % 32 for code in word.encode()], 0))
    differing = np.bitwise_count(targets.letters[first:last] ^ letters)
    near = np.flatnonzero(differing <= _DIFFERING_LETTERS)
    places = near + first
    distances = 3.0 * differing[near] + 2.0 * np.bitwise_count(targets.pairs[places] ^ pairs)
    best = np.argsort(distances - 0.4 * targets.frequencies[places], kind="stable")[:_SHORTLIST]
    return [found.decode() for found in targets.words[places[best]].tolist()]


def common_words(least_count: int) -> list[str]:
    targets = _targets()
    return [word.decode() for word in targets.words[targets.frequencies >= np.log2(least_count)].tolist()]


def _signatures(codes: Sequence[Any], nothing: Any) -> tuple[Any, Any]:
    """Serves one word, as integers, and many, as a column of an array for each place."""
    once = twice = pairs = previous = nothing
    for code in (*codes, nothing):
        bit = 1 << code
        once, twice = once | bit, twice | once & bit
        pairs = pairs | 1 << (previous * 27 + code) % _PAIR_BITS
        previous = code
    return once | twice << 32, pairs


@cache
def _targets() -> _Targets:
    table = load_array(TARGETS_FILE)
    rows = table.view(np.uint8).reshape(len(table), -1)
    lengths = np.strings.str_len(table["word"]).astype(np.uint8)
    letters, pairs = np.zeros((2, len(table)), dtype=np.uint64)
    for length in range(1, LONGEST_TARGET + 1):
        group = slice(*lengths.searchsorted([length, length + 1]))
        columns = list((rows[group, :length].T % 32).astype(np.uint64))
        letters[group], pairs[group] = _signatures(columns, np.zeros_like(letters[group]))
    return _Targets(table["word"], table["frequency"], letters, pairs, lengths)
