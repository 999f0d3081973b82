"""Features from the language models (57 to 72 and 74 to 82), all as natural logarithms.

A gain says how much likelier another token would be in the same place. It is 0 where the sentence has no such place.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from sciedit_lsp.checks.scorer.syntax_models import (
    CONSTITUENTS,
    NUMBER_OF,
    OWN_TAG,
    PREPOSITION,
    PREPOSITIONS,
    TAG_BEFORE,
    Counts,
    SyntaxCounts,
    first_slot,
    modified_words,
    padded_tags,
)
from sciedit_lsp.language.ngrams import END, START, Floats, NgramTable, SentenceCounts
from sciedit_lsp.language.phrases import Phrase
from sciedit_lsp.language.sentence import ParsedSentence

DELTA = 0.1  # added to every count

_COMMA, _DETERMINER = NUMBER_OF[","], NUMBER_OF["DT"]
_PREPOSITION_SLOTS = PREPOSITION + np.arange(len(PREPOSITIONS))


def token_likelihoods(words: Sequence[str], table: NgramTable) -> tuple[dict[str, float], list[int]]:
    """Also gives how often the corpus has each token."""
    n, padded = len(words), [START, *words, END]
    swapped = [word[0].swapcase() + word[1:] for word in words]
    # One look-up serves the sentence and all its variants. Each comma ends one trigram and starts the next.
    with_commas = [token for pair in pairwise(padded) for token in (*pair, ",")]
    with_swaps = [token for trigram in zip(padded, words, swapped[1:], strict=False) for token in trigram]
    found = table.sentence_counts([*padded[1:], *with_commas, *with_swaps, START, swapped[0]])
    unigrams, bigrams, trigrams = found.starting
    own = SentenceCounts((unigrams[: n + 2], bigrams[: n + 1], trigrams[:n]), found.total, found.vocabulary_size)
    likelihoods = np.log([own.probabilities(order, delta=DELTA) for order in (1, 2, 3)])
    features = _sums_and_minima("token", likelihoods)

    logs = np.log(trigrams + DELTA)
    written, commas, swaps = logs[:n], logs[n + 2 :], logs[n + 2 + len(with_commas) :]
    first_swap = np.log((bigrams[-2] + DELTA) / (bigrams[0] + DELTA))
    features["case_swap_gain"] = (swaps[: len(with_swaps) : 3] - written[:-1]).max(initial=first_swap)
    features["comma_after_words_gain"] = (commas[: 3 * n : 3] - written).max()
    features["comma_before_words_gain"] = (commas[2 : 3 * n : 3] - written).max()
    return features, unigrams[1 : n + 1].tolist()


class SyntaxLikelihoods:
    def __init__(self, counts: SyntaxCounts) -> None:
        self._counts = counts
        bigrams = counts.tag_trigrams.sum(axis=0)
        unigrams = bigrams.sum(axis=0)
        self._unigrams, self._bigrams = _conditional(unigrams), _conditional(bigrams)
        self._trigrams = _conditional(counts.tag_trigrams)
        self._tag_totals = np.log(unigrams + DELTA * counts.vocabulary_size)
        logs = np.log(counts.tag_trigrams + DELTA)
        self._comma_after_tags = logs[:, :, _COMMA, None] - logs
        self._comma_before_tags = logs[None, _COMMA] - logs
        self._comma_after, self._comma_before, self._comma_within = (
            dict(zip(CONSTITUENTS, _conditional(table)[:, _COMMA].tolist(), strict=True))
            for table in (counts.siblings, counts.siblings.T, counts.children)
        )

    def of_tags(self, sentence: ParsedSentence) -> dict[str, float]:
        tags = np.array(padded_tags(sentence))
        second_last, last, own = tags[:-4], tags[1:-3], tags[2:-2]
        bigrams = self._bigrams[last, own]
        features = _sums_and_minima(
            "tag", np.array([self._unigrams[own], bigrams, self._trigrams[second_last, last, own]])
        )
        features["comma_after_tags_gain"] = self._comma_after_tags[second_last, last, own].max()
        features["comma_before_tags_gain"] = self._comma_before_tags[own, tags[3:-1], tags[4:]].max()

        # What stood before each word if an article were inserted, or the one that is there deleted.
        follows_article = last == _DETERMINER
        otherwise = np.where(follows_article, second_last, _DETERMINER)
        slots = np.array([first_slot(token) for token in sentence.tokens])
        keys = slots + np.array([OWN_TAG + own, TAG_BEFORE + last, TAG_BEFORE + otherwise])
        with_tag, as_written, as_changed = np.log(self._counts.with_words(keys) + DELTA)
        lexical, gains = with_tag - self._tag_totals[own], as_changed - as_written
        features["hidden_markov_likelihood"] = (bigrams + lexical).sum()
        features["least_lexical_likelihood"] = lexical.min()
        features["article_insertion_gain"] = max(gains[~follows_article].tolist(), default=0.0)
        features["article_deletion_gain"] = max(gains[follows_article].tolist(), default=0.0)
        features["preposition_change_gain"] = self._preposition_gain(sentence)
        return features

    def of_phrases(self, phrases: Sequence[Phrase]) -> dict[str, float]:
        """`phrases` are all those of one sentence."""
        open_after, open_before, open_within = set(), set(), set()
        for phrase in phrases:
            labels = ["", *[child.label for child in phrase.children], ""]
            if "," not in labels:
                open_within.add(phrase.label)
            for place, child in enumerate(phrase.children):
                if child.children:
                    if labels[place] != ",":
                        open_before.add(child.label)
                    if labels[place + 2] != ",":
                        open_after.add(child.label)
        return {
            "comma_after_phrase": _likeliest(self._comma_after, open_after),
            "comma_before_phrase": _likeliest(self._comma_before, open_before),
            "comma_within_phrase": _likeliest(self._comma_within, open_within),
        }

    def _preposition_gain(self, sentence: ParsedSentence) -> float:
        if not (modified := modified_words(sentence)):
            return 0.0
        slots = np.array([[first_slot(word)] for word, _ in modified])
        rows = self._counts.with_words(slots + _PREPOSITION_SLOTS).tolist()
        ratios = ((max(row) + DELTA) / (row[chosen] + DELTA) for row, (_, chosen) in zip(rows, modified, strict=True))
        return float(np.log(max(ratios)))


def _conditional(counts: Counts) -> Floats:
    """Of the last index, given the others."""
    smoothed = counts + DELTA
    logs: Floats = np.log(smoothed / smoothed.sum(axis=-1, keepdims=True))
    return logs


def _likeliest(likelihoods: dict[str, float], labels: set[str]) -> float:
    return max(map(likelihoods.__getitem__, labels)) if labels else min(likelihoods.values())


def _sums_and_minima(unit: str, likelihoods: Floats) -> dict[str, float]:
    features = {}
    sums, minima = likelihoods.sum(axis=1).tolist(), likelihoods.min(axis=1).tolist()
    for order, total, least in zip(("unigram", "bigram", "trigram"), sums, minima, strict=True):
        features[f"{unit}_{order}_likelihood"] = total
        features[f"least_{unit}_{order}_likelihood"] = least
    return features
