"""The five ways from scores to a decision, and their thresholds by hill climbing."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sciedit_lsp.checks.articles.model import Floats, leads, log_probabilities
from sciedit_lsp.training.articles.examples import Classes, Examples

Groups = tuple[tuple[int, ...], ...]  # which threshold applies, by written and proposed article

_ONE_FOR_ALL = ((0, 0, 0),) * 3
_BY_CLASS = ((0, 1, 2),) * 3
_BY_KIND = ((0, 0, 1), (2, 0, 3), (4, 5, 0))
_STEPS = np.array([0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32])  # as shares of the thresholds' range


class Result(NamedTuple):
    hits: int
    proposed: int
    wanted: int

    @property
    def precision(self) -> float:
        return self.hits / max(self.proposed, 1)

    @property
    def recall(self) -> float:
        return self.hits / max(self.wanted, 1)

    def f(self, beta: float) -> float:
        return (1 + beta**2) * self.hits / (beta**2 * self.wanted + self.proposed) if self.hits else 0.0


@dataclass(frozen=True, slots=True)
class Strategy:
    name: str
    groups: Groups | None  # None: the best score wins
    relative: bool  # the threshold is on the margin over the written article, not on the score itself
    in_log_odds: bool = False  # the paper's scores are probabilities

    def decide(self, scores: Floats, written: Classes, thresholds: Floats) -> Classes:
        return self._decide(self._scaled(scores), written, thresholds)

    def measure(self, scores: Floats, examples: Examples, thresholds: Floats) -> Result:
        return _result(self.decide(scores, examples.seen.written, thresholds), examples)

    def tune(self, scores: Floats, examples: Examples, beta: float) -> Floats:
        """The thresholds, by written and proposed article. From the best common value, each is moved while that helps."""
        if self.groups is None:
            return np.zeros((3, 3))
        groups, scaled = np.array(self.groups), self._scaled(scores)
        low, high = (-4.0, 8.0) if self.in_log_odds else (0.0, 1.0)

        def fitness(values: Floats) -> float:
            return _result(self._decide(scaled, examples.seen.written, values[groups]), examples).f(beta)

        best = max((np.full(groups.max() + 1, value) for value in np.linspace(low, high, 41)), key=fitness)
        moves = [axis * step * (high - low) for step in _STEPS for axis in (*np.eye(len(best)), *-np.eye(len(best)))]
        while fitness(neighbour := max((np.clip(best + move, low, high) for move in moves), key=fitness)) > fitness(
            best
        ):
            best = neighbour
        return best[groups]

    def _scaled(self, scores: Floats) -> Floats:
        return scores if self.in_log_odds else np.exp(log_probabilities(scores))

    def _decide(self, scaled: Floats, written: Classes, thresholds: Floats) -> Classes:
        beyond = leads(scaled, written, thresholds) if self.relative else scaled - thresholds[written]
        best = beyond.argmax(axis=1)
        return np.where(beyond[np.arange(len(best)), best] > 0, best, written)


def _result(decided: Classes, examples: Examples) -> Result:
    changed = decided != examples.seen.written
    return Result(int((changed & (decided == examples.right)).sum()), int(changed.sum()), examples.corrections)


NO_TUNING = Strategy("no-tuning", None, relative=False)
SELF_DIFF = Strategy("self-diff", _BY_CLASS, relative=True)
PAPER_STRATEGIES = (
    NO_TUNING,
    Strategy("self-tuning", _BY_CLASS, relative=False),
    Strategy("all-tuning", _ONE_FOR_ALL, relative=False),
    SELF_DIFF,
    Strategy("all-diff", _ONE_FOR_ALL, relative=True),
)
# The product's forms of all-diff and self-diff. Its calibration shifts the margins, which only log-odds allow.
ONE_MARGIN = Strategy("one margin", _ONE_FOR_ALL, relative=True, in_log_odds=True)
MARGIN_BY_CLASS = Strategy("a margin a class", _BY_CLASS, relative=True, in_log_odds=True)
MARGIN_BY_KIND = Strategy("a margin a kind of edit", _BY_KIND, relative=True, in_log_odds=True)
