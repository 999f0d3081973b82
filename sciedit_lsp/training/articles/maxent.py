"""Maximum entropy over millions of sparse features, fitted by AdaGrad."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from sciedit_lsp.checks.articles.model import Floats, log_probabilities
from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.training.articles.examples import Classes, Keys

_BATCH = 256
_LEARNING_RATE = 0.024
_DAMPING = 0.05  # added to each feature's squared gradients, so that one example moves a rare feature little


@dataclass(frozen=True, slots=True)
class FeatureSpace:
    """The dimensions that some examples have, numbered."""

    keys: Keys  # by dimension
    dimensions: NDArray[np.int32]  # by example and template; len(keys) stands for a dropped one

    @classmethod
    def of(cls, keys: Keys, minimum_count: int = 1) -> Self:
        """`minimum_count` prunes the sparse features."""
        kept, size = [], 0
        dimensions = np.empty(keys.shape[::-1], dtype=np.int32)
        for template, column in enumerate(keys.T):
            distinct, inverse, counts = np.unique(column, return_inverse=True, return_counts=True)
            common = counts >= minimum_count
            dimensions[template] = np.where(common, size + common.cumsum() - 1, -1)[inverse]
            kept.append(distinct[common])
            size += len(kept[-1])
        dimensions[dimensions < 0] = size
        return cls(np.concatenate(kept), np.ascontiguousarray(dimensions.T))

    def fit(
        self,
        right: Classes,
        *,
        seed: int,
        epochs: int = 2,
        allowed: Keys | None = None,
        offsets: Floats | None = None,
    ) -> SparseWeights:
        """Only `allowed` features get a weight. `offsets` are the scores of a model that this one is to correct."""
        weights = np.zeros((3, len(self.keys) + 1), dtype=np.float32)
        squares = np.full_like(weights, _DAMPING)
        squares[:, -1] = np.inf  # which makes every step 0
        if allowed is not None:
            squares[:, np.flatnonzero(~np.isin(self.keys, allowed))] = np.inf
        generator = np.random.default_rng(seed)
        order = np.concatenate([generator.permutation(len(right)) for _ in range(epochs)])
        for start in tqdm(range(0, len(order), _BATCH), desc="fitting articles", leave=False, disable=None):
            rows = order[start : start + _BATCH]
            active = self.dimensions[rows].astype(np.intp)
            scores = weights.take(active, axis=1).sum(axis=2).T + (0 if offsets is None else offsets[rows])
            errors = np.exp(log_probabilities(scores)).astype(np.float32)
            errors[np.arange(len(rows)), right[rows]] -= 1
            for article, gradients in enumerate(errors.T.repeat(active.shape[1], axis=1)):
                np.add.at(squares[article], active.ravel(), gradients**2)
                steps = _LEARNING_RATE * gradients / np.sqrt(squares[article].take(active.ravel()))
                np.subtract.at(weights[article], active.ravel(), steps)
        keys, firsts = np.unique(self.keys, return_index=True)
        return SparseWeights.rounded(keys, weights.T[firsts])

    def weightiest(self, weights: SparseWeights, count: int) -> Keys:
        """The features that move the scores most, by weight and frequency."""
        uses = np.bincount(self.dimensions.ravel(), minlength=len(self.keys) + 1)[:-1]
        sizes = np.ptp(weights.scores(self.keys[:, None]), axis=1)
        return self.keys[np.argsort(-sizes * np.sqrt(uses), kind="stable")[:count]]
