"""The scorer's model file: a fitted logistic regression as JSON."""

from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from sciedit_lsp.checks.scorer.features import FEATURES
from sciedit_lsp.model_folder import read_json_model

SCORER_FILE = "scorer.json"


class Term(Struct, frozen=True):
    weight: float  # of the scaled feature
    scale: Annotated[float, Meta(gt=0)]  # MaxAbsScaler's divisor
    mean: float  # in training, before scaling


class Weights(Struct, frozen=True):
    """The log-odds are `intercept + sum(weight * (value - mean) / scale)`.

    So a term is what a feature adds over an average sentence, and one that a later release lacks counts as average.
    """

    format: Literal[1]
    intercept: float
    terms: dict[str, Term]

    @classmethod
    def load(cls, path: Path) -> Self:
        return read_json_model(path, cls)

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"

    def slopes_and_means(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """By column."""
        terms = [self.terms.get(name, Term(0.0, 1.0, 0.0)) for name in FEATURES]
        return np.array([term.weight / term.scale for term in terms]), np.array([term.mean for term in terms])
