"""A sentence's candidates and all that the models see of them. Training and checking both come through here."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.corpus_statistics import corpus_statistics
from sciedit_lsp.checks.articles.exemptions import is_exempt, is_often_optional
from sciedit_lsp.checks.articles.features import feature_keys
from sciedit_lsp.checks.articles.noun_phrases import NounPhrase, find_noun_phrases, phrase_at
from sciedit_lsp.language.sentence import ParsedSentence

_DOUBTED = -0.1  # the tagger's log-probability of "no article" below which a place is a candidate


class ArticleOpinions(Protocol):
    """What the corrector needs of the edit tagger's result for a sentence."""

    def articles(self, index: int) -> tuple[float, float, float]: ...


@dataclass(frozen=True, slots=True)
class Observations:
    """A row for each candidate."""

    written: NDArray[np.intp]
    often_optional: NDArray[np.bool_]
    keys: NDArray[np.uint32]
    statistics: NDArray[np.float64]
    tagger: NDArray[np.float64] | None  # log-probabilities by article


def find_candidates(sentence: ParsedSentence, tagging: ArticleOpinions | None) -> list[NounPhrase]:
    phrases = find_noun_phrases(sentence)
    if tagging is not None:
        starts = {phrase.start for phrase in phrases}
        for token in sentence.tokens:
            doubted = token.index not in starts and tagging.articles(token.index)[-1] < _DOUBTED
            if doubted and (phrase := phrase_at(sentence, token)) and phrase.start not in starts:
                phrases.append(phrase)
    return [phrase for phrase in phrases if not is_exempt(sentence, phrase)]


def observe(sentence: ParsedSentence, phrases: list[NounPhrase], tagging: ArticleOpinions | None) -> Observations:
    """There must be a phrase."""
    return Observations(
        np.array([phrase.written for phrase in phrases], dtype=np.intp),
        np.array([is_often_optional(sentence, phrase) for phrase in phrases]),
        feature_keys(sentence, phrases),
        corpus_statistics(sentence, phrases),
        None if tagging is None else np.array([tagging.articles(phrase.start) for phrase in phrases]),
    )
