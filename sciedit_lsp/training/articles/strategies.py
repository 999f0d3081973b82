"""The five ways from scores to a decision, and their thresholds by hill climbing."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from sciedit_lsp.checks.articles.model import Floats, leads, log_probabilities
from sciedit_lsp.training.articles.examples import Classes, Examples
from sciedit_lsp.training.scorer.metrics import Score, counted_score

Groups = tuple[tuple[int, ...], ...]  # which threshold applies, by written and proposed article

BETA = 0.5  # of the F-score that the product is tuned for

_ONE_FOR_ALL = ((0, 0, 0),) * 3
_BY_CLASS = ((0, 1, 2),) * 3
_BY_KIND = ((0, 0, 1), (2, 0, 3), (4, 5, 0))
_GRID = 21
_SMALL_STEPS = np.array([0, -0.005, 0.005, -0.02, 0.02])  # as shares of the range; staying put wins a tie


class Scored(NamedTuple):
    scores: Floats
    examples: Examples


@dataclass(frozen=True, slots=True)
class Strategy:
    name: str
    groups: Groups | None  # None: the best score wins
    relative: bool  # the threshold is on the margin over the written article, not on the score itself
    in_log_odds: bool = False  # the paper's scores are probabilities

    def measure(self, scored: Scored, thresholds: Floats) -> Score:
        return self._measure(self._scaled(scored), thresholds)

    def tune(self, sets: Sequence[Scored], beta: float) -> Floats:
        """The thresholds with the best mean F-score, by written and proposed article.

        The climb starts at the best common value, and moves one threshold at a time, a little or to a grid point.
        """
        if self.groups is None:
            return np.zeros((3, 3))
        groups, scaled = np.array(self.groups), [self._scaled(scored) for scored in sets]
        low, high = (-4.0, 8.0) if self.in_log_odds else (0.0, 1.0)

        def fitness(values: Floats) -> float:
            return fmean(self._measure(scored, values[groups]).f(beta) for scored in scaled)

        grid, small_steps = np.linspace(low, high, _GRID), _SMALL_STEPS * (high - low)
        best = max((np.full(groups.max() + 1, value) for value in grid), key=fitness)
        reached = -1.0
        while (height := fitness(best)) > reached:
            reached = height
            for axis in np.eye(len(best), dtype=np.bool_):
                values = (*(best[axis] + small_steps), *grid)
                best = max((np.where(axis, value, best) for value in values), key=fitness)
        thresholds: Floats = best[groups]
        return thresholds

    def _scaled(self, scored: Scored) -> Scored:
        return scored if self.in_log_odds else Scored(np.exp(log_probabilities(scored.scores)), scored.examples)

    def _measure(self, scaled: Scored, thresholds: Floats) -> Score:
        written, right = scaled.examples.seen.written, scaled.examples.right
        decided = self._decide(scaled.scores, written, thresholds)
        changed = decided != written
        return counted_score(int((changed & (decided == right)).sum()), int(changed.sum()), scaled.examples.corrections)

    def _decide(self, scores: Floats, written: Classes, thresholds: Floats) -> Classes:
        beyond = leads(scores, written, thresholds) if self.relative else scores - thresholds[written]
        best = beyond.argmax(axis=1)
        return np.where(beyond[np.arange(len(best)), best] > 0, best, written)


NO_TUNING = Strategy("no-tuning", None, relative=False)
SELF_DIFF = Strategy("self-diff", _BY_CLASS, relative=True)
PAPER_STRATEGIES = (
    NO_TUNING,
    Strategy("self-tuning", _BY_CLASS, relative=False),
    Strategy("all-tuning", _ONE_FOR_ALL, relative=False),
    SELF_DIFF,
    Strategy("all-diff", _ONE_FOR_ALL, relative=True),
)
# The product's forms of self-diff. Its calibration shifts the margins, which only log-odds allow.
MARGIN_BY_CLASS = Strategy("a margin a class", _BY_CLASS, relative=True, in_log_odds=True)
MARGIN_BY_KIND = Strategy("a margin a kind of edit", _BY_KIND, relative=True, in_log_odds=True)


def best_changes(scored: Scored, thresholds: Floats) -> tuple[Floats, Classes]:
    """For each candidate, the lead of its best change, and 1 if the editor made that change."""
    found = leads(scored.scores, scored.examples.seen.written, thresholds)
    return found.max(axis=1), np.equal(found.argmax(axis=1), scored.examples.right).astype(np.intp)


def average_precision(scored: Scored) -> float:
    """How well the margins rank the editor's changes. It is steadier than an F-score at one threshold."""
    margins, agreed = best_changes(scored, np.zeros((3, 3)))
    ranks = np.flatnonzero(agreed[np.argsort(-margins, kind="stable")]) + 1
    return float((np.arange(1, len(ranks) + 1) / ranks).sum() / max(scored.examples.corrections, 1))
