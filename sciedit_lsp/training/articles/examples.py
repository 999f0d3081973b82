"""Candidates with their right articles, as arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.candidates import ArticleOpinions, Observations, find_candidates, observe
from sciedit_lsp.checks.articles.features import feature_keys
from sciedit_lsp.errors import InputError
from sciedit_lsp.training.articles.marked import MarkedSentence

Classes = NDArray[np.intp]
Keys = NDArray[np.uint32]


@dataclass(frozen=True, slots=True)
class Examples:
    seen: Observations
    right: Classes
    corrections: int  # all that the editors made, those at no candidate too

    @property
    def wrong(self) -> NDArray[np.bool_]:
        return np.not_equal(self.seen.written, self.right)

    @classmethod
    def of(cls, sentences: Sequence[MarkedSentence], taggings: Sequence[ArticleOpinions] = ()) -> Self:
        parts = []
        for sentence, tagging in zip_longest(sentences, taggings):
            if phrases := find_candidates(sentence.parsed, tagging):
                right = np.array([sentence.corrections.get(phrase.start, phrase.written) for phrase in phrases])
                parts.append(cls(observe(sentence.parsed, phrases, tagging), right, 0))
        whole = cls.joined(parts)
        return cls(whole.seen, whole.right, sum(len(sentence.corrections) for sentence in sentences))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        if not parts:
            raise InputError("too little text to train or measure the article corrector on: a part has no noun phrase")
        taggers = [part.seen.tagger for part in parts if part.seen.tagger is not None]
        seen = Observations(
            np.concatenate([part.seen.written for part in parts]),
            np.concatenate([part.seen.often_optional for part in parts]),
            np.concatenate([part.seen.keys for part in parts]),
            np.concatenate([part.seen.statistics for part in parts]),
            np.concatenate(taggers) if len(taggers) == len(parts) else None,
        )
        return cls(seen, np.concatenate([part.right for part in parts]), sum(part.corrections for part in parts))


def context_examples(sentences: Iterable[MarkedSentence]) -> tuple[Keys, Classes, Classes]:
    """The features, written and right articles: all that the first stage needs, at half the cost."""
    keys, written, right = [], [], []
    for sentence in sentences:
        phrases = find_candidates(sentence.parsed, None)
        keys.append(feature_keys(sentence.parsed, phrases))
        written += [phrase.written for phrase in phrases]
        right += [sentence.corrections.get(phrase.start, phrase.written) for phrase in phrases]
    return np.concatenate(keys), np.array(written, dtype=np.intp), np.array(right, dtype=np.intp)
