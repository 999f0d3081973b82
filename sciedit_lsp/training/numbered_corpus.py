"""Token sequences as one array of numbers, which NumPy can count."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.language.ngrams import END, START
from sciedit_lsp.language.tokens import words_of
from sciedit_lsp.training.corpus import read_corpus

START_NUMBER, END_NUMBER = 0, 1

_CACHE_FILE = "numbered-corpus.npz"


@dataclass(frozen=True, slots=True)
class NumberedTokens:
    vocabulary: list[str]
    numbers: NDArray[np.int32]  # indices into the vocabulary, each sentence between its boundary marks
    document_ends: NDArray[np.int64]

    def documents(self) -> list[NDArray[np.int32]]:
        return np.split(self.numbers, self.document_ends[:-1])


def number_tokens(documents: Iterable[Iterable[Sequence[str]]]) -> NumberedTokens:
    """Each document is its sentences, and each sentence its tokens."""
    number_of: defaultdict[str, int] = defaultdict(count(2).__next__, {START: START_NUMBER, END: END_NUMBER})
    numbers, ends = array("i"), []
    for document in documents:
        for sentence in document:
            numbers.extend((START_NUMBER, *map(number_of.__getitem__, sentence), END_NUMBER))
        ends.append(len(numbers))
    return NumberedTokens(list(number_of), np.array(numbers, dtype=np.int32), np.array(ends, dtype=np.int64))


def numbered_corpus(corpus: Path, work: Path) -> NumberedTokens:
    """The documents that are not held out. They are tokenized once, and kept in the work folder."""
    cache = work / _CACHE_FILE
    if not cache.exists():
        tokens = number_tokens(_tokenized(corpus))
        vocabulary = np.frombuffer("\n".join(tokens.vocabulary).encode(), dtype=np.uint8)
        work.mkdir(parents=True, exist_ok=True)
        unfinished = cache.with_stem("unfinished-corpus")
        np.savez(unfinished, vocabulary=vocabulary, numbers=tokens.numbers, document_ends=tokens.document_ends)
        unfinished.replace(cache)
    with np.load(cache) as stored:
        words = stored["vocabulary"].tobytes().decode().split("\n")
        return NumberedTokens(words, stored["numbers"], stored["document_ends"])


def _tokenized(corpus: Path) -> Iterator[Iterator[list[str]]]:
    return (map(words_of, document.sentences()) for document in read_corpus(corpus) if not document.held_out)
