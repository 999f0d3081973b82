"""MaxAbsScaler and logistic regression (sections 3.4 and 4 of Remse et al.)."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MaxAbsScaler

from sciedit_lsp.checks.scorer.features import COLUMN, FEATURES
from sciedit_lsp.checks.scorer.weights import Term, Weights
from sciedit_lsp.language.ngrams import Floats
from sciedit_lsp.training.scorer.samples import Samples

_PRIOR_SCALE = 3.0  # a large column is regularized little
_DIGITS = 6


@dataclass(frozen=True)
class Model:
    slopes: Floats  # by column, for unscaled features
    offset: float

    @classmethod
    def of(cls, weights: Weights) -> Self:
        slopes, means = weights.slopes_and_means()
        return cls(slopes, float(weights.intercept - slopes @ means))

    def log_odds(self, samples: Samples) -> Floats:
        log_odds: Floats = samples.features @ self.slopes + self.offset
        return log_odds

    def probabilities(self, samples: Samples) -> Floats:
        probabilities: Floats = expit(self.log_odds(samples))
        return probabilities

    def weights(self, samples: Samples) -> Weights:
        """For the model file, with terms measured from the mean of `samples`."""
        scales, means = MaxAbsScaler().fit(samples.features).scale_, samples.features.mean(axis=0, dtype=np.float64)
        terms = {
            name: Term(*(round(float(value), _DIGITS) for value in (slope * scale, scale, mean)))
            for name, slope, scale, mean in zip(FEATURES, self.slopes, scales, means, strict=True)
            if slope
        }
        return Weights(1, round(float(self.offset + self.slopes @ means), _DIGITS), terms)


@dataclass(frozen=True)
class Recipe:
    features: tuple[str, ...]
    penalty: Literal["L1", "L2"] = "L2"
    weighted: bool = False  # classes weigh inversely to their sizes
    inverse_strength: float = 1.0  # of the penalty: scikit-learn's C
    both_versions: bool = True  # the editor's version of an edited sentence is a sample too
    prior: Model | None = None  # its log-odds are one more feature, so that a few edits adjust it
    seed: int = 0

    def adding(self, *features: str) -> Self:
        return replace(self, features=(*self.features, *features))

    def fit(self, samples: Samples) -> Model:
        samples = samples if self.both_versions else samples.originals
        columns = [COLUMN[name] for name in self.features]
        slopes = np.zeros(len(FEATURES))
        if not (columns or self.prior) or samples.labels.all() or not samples.labels.any():
            odds = (samples.labels.sum() + 0.5) / ((~samples.labels).sum() + 0.5)
            return Model(slopes, 0.0 if self.weighted else float(np.log(odds)))
        chosen = samples.features[:, columns].astype(np.float64)
        scales = MaxAbsScaler().fit(chosen).scale_ if columns else np.ones(0)
        scaled = chosen / scales
        if self.prior:
            scaled = np.column_stack([scaled, _PRIOR_SCALE * self.prior.log_odds(samples)])
        # Centring changes only the intercept, and liblinear converges far sooner.
        centre = scaled.mean(axis=0)
        regression = self._regression().fit(scaled - centre, samples.labels)
        coefficients = regression.coef_[0]
        slopes[columns] = coefficients[: len(columns)] / scales
        offset = float(regression.intercept_[0] - coefficients @ centre)
        if self.prior:
            trust = _PRIOR_SCALE * float(coefficients[-1])
            return Model(slopes + trust * self.prior.slopes, offset + trust * self.prior.offset)
        return Model(slopes, offset)

    def _regression(self) -> LogisticRegression:
        return LogisticRegression(
            l1_ratio=float(self.penalty == "L1"),
            C=self.inverse_strength,
            class_weight="balanced" if self.weighted else None,
            solver="liblinear",
            intercept_scaling=10,  # liblinear penalizes the intercept as well
            max_iter=1000,
            random_state=self.seed,
        )
