"""Counts the letters of rare words, which are the best guide to what the next new word will look like."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.spelling.letters import COST_STEPS, ORDER, SYMBOLS, letter_windows
from sciedit_lsp.language.lexicon import Entry

_RARE_DOCUMENTS = range(1, 11)
_DISCOUNT = 0.85


def letter_costs(entries: Mapping[str, Entry]) -> NDArray[np.uint8]:
    """The cost of each letter after each context, by interpolated absolute discounting."""
    rare = (word for word, entry in entries.items() if word.isascii() and entry.documents in _RARE_DOCUMENTS)
    windows = [window for word in rare for window in letter_windows(word)]
    counts = np.bincount(windows, minlength=SYMBOLS**ORDER).reshape((SYMBOLS,) * ORDER)
    probabilities = np.full(SYMBOLS, 1 / SYMBOLS)
    for forgotten in reversed(range(ORDER)):
        seen = counts.sum(axis=tuple(range(forgotten)))
        kept = np.maximum(seen - _DISCOUNT, 0) / np.maximum(seen.sum(axis=-1, keepdims=True), 1)
        probabilities = kept + (1 - kept.sum(axis=-1, keepdims=True)) * probabilities
    costs: NDArray[np.uint8] = np.round(-COST_STEPS * np.log(probabilities)).clip(0, 255).astype(np.uint8)
    return costs.ravel()
