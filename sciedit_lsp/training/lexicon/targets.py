"""Chooses the words that may be offered as corrections."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.spelling.candidates import LONGEST_TARGET, TARGET
from sciedit_lsp.language.lexicon import Entry, Listed
from sciedit_lsp.training.numbered_corpus import NumberedTokens

_EVERYDAY_LEVEL = 50  # such words are offered even if the corpus lacks them
_JARGON_DOCUMENTS = 5
_LONG_WORD = 11  # has so few neighbours that even a rare one is a safe guess
_NAME_DOCUMENTS = 30
_SHORTEST_UNLISTED = 5  # shorter ones are mostly abbreviations and symbols


def target_words(entries: Mapping[str, Entry], tokens: NumberedTokens) -> NDArray[np.void]:
    """Each in its usual case, the shortest first."""
    counts = Counter(dict(zip(tokens.vocabulary, np.bincount(tokens.numbers).tolist(), strict=True)))
    words = [
        target
        for word, entry in entries.items()
        if word.isascii() and len(word) <= LONGEST_TARGET and (target := _target(word, entry, counts))
    ]
    words.sort(key=lambda word: (len(word), word))
    return np.array([(word, round(np.log2(counts[word] + 1))) for word in words], dtype=TARGET)


def _target(word: str, entry: Entry, counts: Counter[str]) -> str | None:
    if entry.is_standard and (entry.documents or entry.level <= _EVERYDAY_LEVEL):
        return word
    if len(word) < _SHORTEST_UNLISTED:
        return None
    name = word.capitalize()
    if entry.capitalized_documents >= _NAME_DOCUMENTS and counts[name] > max(counts[word], counts[word.upper()]):
        return name
    is_vouched_for = entry.listed & Listed.JARGON and (entry.documents >= _JARGON_DOCUMENTS or len(word) >= _LONG_WORD)
    return word if is_vouched_for or (entry.level and entry.documents > 1) else None
