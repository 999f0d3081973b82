"""Weighs each suspect word against its corrections, in its context."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf, log
from typing import Literal, NamedTuple

import numpy as np

from sciedit_lsp.checks.patterns.neighbours import after, before, continues_compound, starts_compound
from sciedit_lsp.checks.spelling.corrections import SLIP_RATE, explain
from sciedit_lsp.checks.spelling.places import has_title_case, is_plain_prose, opens_sentence
from sciedit_lsp.checks.spelling.slips import Slip
from sciedit_lsp.checks.spelling.spacing import broken_word, respaced, split_word
from sciedit_lsp.checks.spelling.suspects import excuse, is_suspect, may_be_name
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.lexicon import look_up
from sciedit_lsp.language.ngrams import END, START, word_ngrams
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import words_of

_MOST_OFFERED = 3
_OFFERED_WITHIN = 4.0  # of the best correction's log-odds
_ODD_CAPITAL = 3.0  # the cost of reading a capitalized word as its lower-case twin
_REAL_PAIR = 2.0
# To another name and to a common word. Names lie so close to each other that only one plain slip tells.
_MOST_COST_IN_NAME = (4.1, 5.6)


class Replacement(NamedTuple):
    first: Token
    last: Token
    text: str
    slip: Slip


class Doubt(NamedTuple):
    token: Token
    log_odds: float = -inf  # that it is misspelled
    replacements: Sequence[Replacement] = ()  # best first

    @property
    def kind(self) -> Literal["real", "habit", "slip"]:
        """Whether it is about words that any dictionary has, and if not, how the error would have come about."""
        best = self.replacements[0]
        if best.first is not best.last or look_up(self.token.text).is_standard:
            return "real"
        return "habit" if best.slip.habitual and self.token.text.islower() else "slip"  # a repeated name is meant


def doubts(sentence: ParsedSentence) -> Iterator[Doubt]:
    """One for each unusual word, however innocent, and for each word that looks split."""
    suspects = {token.index for token in sentence.tokens if is_suspect(token.text)}
    explained = -1
    for token in map(sentence.tokens.__getitem__, sorted(suspects)):
        if token.index > explained:
            yield (doubt := _doubt_word(sentence, token))
            if doubt.log_odds > 0:  # the other half of a split word needs no doubt of its own
                explained = doubt.replacements[0].last.index
    for first, second in pairwise(sentence.tokens):
        found = split_word(first.lower, second.text)
        if not found or suspects & {first.index, second.index} or not _are_spaced_words(sentence, first, second):
            continue
        if not (continues_compound(sentence, first) or starts_compound(sentence, second)):
            yield _weigh(sentence, first, [Replacement(first, second, *found)], _REAL_PAIR)


def _doubt_word(sentence: ParsedSentence, token: Token) -> Doubt:
    as_meant, corrections = explain(token.lower, capitalized=token.text[0].isupper())
    replacements = [Replacement(token, token, *correction) for correction in corrections]
    if may_be_name(sentence, token):
        replacements = [found for found in replacements if found.slip.cost < _MOST_COST_IN_NAME[found.text.islower()]]
    for first, second in ((before(sentence, token), token), (token, after(sentence, token))):
        if _are_spaced_words(sentence, first, second):
            replacements += [Replacement(first, second, *found) for found in respaced(first.lower, second.text)]
    for first, second in ((before(sentence, token, 2), token), (token, after(sentence, token, 2))):
        if sentence.text[first.end : second.start] == "-" and (found := broken_word(first.lower, second.text)):
            replacements.append(Replacement(first, second, *found))
    if not replacements or (excused := excuse(sentence, token)) == inf:
        return Doubt(token)
    # The n-grams say how well the word fits here; how likely it is at all is better judged by `as_meant`.
    ngrams = word_ngrams()
    counted = log((ngrams.counts([[token.text]])[0] + 0.5) / ngrams.totals[0])
    return _weigh(sentence, token, replacements, excused + as_meant - counted)


def _are_spaced_words(sentence: ParsedSentence, first: Token, second: Token) -> bool:
    return (
        first.text.isalpha()
        and second.text.islower()
        and second.start == first.end + 1
        and (first.text.islower() or (opens_sentence(sentence, first) and first.text.istitle()))
        and all(is_plain_prose(sentence, token) for token in (first, second))
    )


def _weigh(sentence: ParsedSentence, token: Token, replacements: list[Replacement], handicap: float) -> Doubt:
    gains = _gains(sentence, token, replacements)
    odds = gains + [SLIP_RATE - replacement.slip.cost - handicap for replacement in replacements]
    best = [place for place in np.argsort(-odds)[:_MOST_OFFERED] if odds[place] > odds.max() - _OFFERED_WITHIN]
    offered = [replacements[place]._replace(text=_cased(replacements[place])) for place in best]
    return Doubt(token, float(np.logaddexp.reduce(odds)), offered)


def _gains(sentence: ParsedSentence, token: Token, replacements: list[Replacement]) -> np.ndarray:
    """How much each replacement raises the logarithm of the sentence's probability."""
    is_title = has_title_case(sentence)
    words = [START, *(each.lower if is_title else each.text for each in sentence.tokens), END]
    start, end = max(token.index - 2, 0), token.index + 5
    sequences = [words[start:end]]
    for replacement in replacements:
        left, right = words[start : replacement.first.index + 1], words[replacement.last.index + 2 : end]
        for text in (match_case(replacement.text, replacement.first.text), replacement.text):
            sequences.append([*left, *words_of(text), *right])
    scores = word_ngrams().log_probabilities(sequences, whole_sentences=False)
    gains: np.ndarray = np.maximum(scores[1::2], scores[2::2] - (0 if is_title else _ODD_CAPITAL)) - scores[0]
    return gains


def _cased(replacement: Replacement) -> str:
    written = replacement.first.text
    return replacement.text.upper() if len(written) > 1 and written.isupper() else match_case(replacement.text, written)
