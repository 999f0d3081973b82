"""The two metrics of the AESW 2016 shared task, and the measures of ranking and calibration that it lacks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from sciedit_lsp.language.ngrams import Floats

Labels = NDArray[np.bool_]  # whether the editor changed each sentence


class Score(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return self.f(1.0)

    def f(self, beta: float) -> float:
        product = self.precision * self.recall
        return (1 + beta**2) * product / (beta**2 * self.precision + self.recall) if product else 0.0


def counted_score(hits: int, proposed: int, wanted: int) -> Score:
    return Score(hits / max(proposed, 1), hits / max(wanted, 1))


def decision_score(predicted: Labels, labels: Labels) -> Score:
    return counted_score(int((predicted & labels).sum()), int(predicted.sum()), int(labels.sum()))


def binary_score(probabilities: Floats, labels: Labels) -> Score:
    return decision_score(probabilities > 0.5, labels)


def probabilistic_score(probabilities: Floats, labels: Labels, *, power: int = 2) -> Score:
    """One minus the mean error over the sentences predicted above 0.5, and over the edited ones.

    The task squares the errors; `power=1` gives the variant of section 6.2.
    """
    errors = np.abs(probabilities - labels) ** power
    precision, recall = (1 - errors[part].mean() if part.any() else 0.0 for part in (probabilities > 0.5, labels))
    return Score(float(precision), float(recall))


def auc(probabilities: Floats, labels: Labels) -> float:
    """The chance that an edited sentence ranks above an unedited one; NaN unless there are both."""
    return float(roc_auc_score(labels, probabilities)) if 0 < labels.sum() < len(labels) else float("nan")


def brier_score(probabilities: Floats, labels: Labels) -> float:
    return float(np.mean((probabilities - labels) ** 2))


def log_loss(probabilities: Floats, labels: Labels) -> float:
    return float(-np.log(np.where(labels, probabilities, 1 - probabilities).clip(1e-12)).mean())


class Bin(NamedTuple):
    predicted: float
    observed: float
    sentences: int


def reliability(probabilities: Floats, labels: Labels, bins: int = 10) -> list[Bin]:
    """The share of edited sentences in each band of probability that has any sentences."""
    bands = np.minimum(probabilities * bins, bins - 1).astype(int)
    parts = (bands == band for band in np.unique(bands))
    return [Bin(float(probabilities[part].mean()), float(labels[part].mean()), int(part.sum())) for part in parts]
