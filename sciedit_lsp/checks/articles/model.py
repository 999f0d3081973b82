"""The corrector's two stages of maximum entropy, and its thresholds.

The first stage tells the article from the sparse features of the context. The second weighs that against the
written article, the corpus statistics and the edit tagger. The weights learnt from a user's edits are added last.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.candidates import Observations
from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.model_folder import model_path, read_json_model

CONTEXT_FILE = "articles/context.npz"
DECISION_FILE = "articles/decision.json"
HOUSE_STYLE_FILE = "articles/house-style.npz"  # this and the next are only in a user's model folder
SHIFTS_FILE = "articles/threshold-shifts.json"

Floats = NDArray[np.float64]
ByArticle = tuple[float, float, float]


_LEAST_LOG_PROBABILITY = -12.0
_BENEFIT_OF_THE_DOUBT = 0.7  # editors agree about half as often where the article is often optional


class Decision(Struct):
    weights: tuple[list[ByArticle], list[ByArticle], list[ByArticle]]  # by written article, input and right article
    thresholds: tuple[ByArticle, ByArticle, ByArticle]  # on the margin, by written and proposed article
    confidence: tuple[float, float]  # slope and intercept, from the lead to the log-odds that an editor agrees


class Decisions(Struct):
    alone: Decision
    with_tagger: Decision


@dataclass(frozen=True, slots=True)
class SecondStage:
    weights: Floats
    thresholds: Floats
    confidence: tuple[float, float]

    @classmethod
    def of(cls, decision: Decision, shifts: ByArticle) -> Self:
        return cls(np.array(decision.weights), np.add(decision.thresholds, shifts), decision.confidence)


@dataclass(frozen=True, slots=True)
class ArticleModel:
    context: SparseWeights
    alone: SecondStage
    with_tagger: SecondStage
    house_style: SparseWeights | None = None

    @classmethod
    def load(cls, models: Path | None) -> Self:
        decisions = read_json_model(model_path(models, DECISION_FILE), Decisions)
        house_style, shifts_path = model_path(models, HOUSE_STYLE_FILE), model_path(models, SHIFTS_FILE)
        shifts = read_json_model(shifts_path, tuple[float, float, float]) if shifts_path.exists() else (0.0, 0.0, 0.0)
        return cls(
            SparseWeights.load(model_path(models, CONTEXT_FILE)),
            SecondStage.of(decisions.alone, shifts),
            SecondStage.of(decisions.with_tagger, shifts),
            SparseWeights.load(house_style) if house_style.exists() else None,
        )

    def second_stage(self, seen: Observations) -> SecondStage:
        return self.alone if seen.tagger is None else self.with_tagger

    def scores(self, seen: Observations) -> Floats:
        scores = second_stage_scores(self.context, self.second_stage(seen).weights, seen)
        return scores + self.house_style.scores(seen.keys) if self.house_style else scores


def second_stage_inputs(context: SparseWeights, seen: Observations) -> Floats:
    """The constant 1 comes first, and the tagger's three come last."""
    parts = [np.ones((len(seen.keys), 1)), log_probabilities(context.scores(seen.keys)), seen.statistics]
    if seen.tagger is not None:
        parts.append(np.maximum(seen.tagger, _LEAST_LOG_PROBABILITY))
    return np.hstack(parts)


def second_stage_scores(context: SparseWeights, weights: Floats, seen: Observations) -> Floats:
    rows = np.arange(len(seen.written))
    scores: Floats = (second_stage_inputs(context, seen) @ weights)[seen.written, rows]
    scores[rows, seen.written] += _BENEFIT_OF_THE_DOUBT * seen.often_optional
    return scores


def log_probabilities(scores: Floats) -> Floats:
    normalized: Floats = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    return normalized


def leads(scores: Floats, written: NDArray[np.intp], thresholds: Floats) -> Floats:
    """By how much each other article's margin over the written one passes its threshold."""
    rows = np.arange(len(scores))
    found: Floats = scores - scores[rows, written, None] - thresholds[written]
    found[rows, written] = -np.inf
    return found
