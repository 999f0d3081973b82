"""The weights of sparse features."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.model_folder import damaged

_STEP = 1 / 32  # weights are stored as whole multiples of this
_LAST_KEY = np.iinfo(np.uint32).max


@dataclass(frozen=True, slots=True)
class SparseWeights:
    keys: NDArray[np.uint32]  # sorted; the last is the largest possible, and weighs nothing
    steps: NDArray[np.int8]  # a row for each key: for "a" and for "the", against no article

    @classmethod
    def rounded(cls, keys: NDArray[np.uint32], weights: NDArray[np.floating]) -> Self:
        """From sorted keys and a weight for each article. Features that round to nothing are dropped."""
        steps = np.round((weights[:, :2] - weights[:, 2:]) / _STEP).clip(-127, 127).astype(np.int8)
        kept = steps.any(axis=1)
        return cls(np.append(keys[kept], np.uint32(_LAST_KEY)), np.vstack([steps[kept], np.zeros((1, 2), np.int8)]))

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path) as stored:
                return cls(np.cumsum(stored["gaps"], dtype=np.uint32), stored["steps"])
        except (OSError, KeyError, ValueError, BadZipFile) as error:
            raise damaged(path, error) from error

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(path, gaps=np.diff(self.keys, prepend=np.uint32(0)), steps=self.steps)

    def scores(self, keys: NDArray[np.uint32]) -> NDArray[np.float64]:
        """For each row of feature keys, the score of each article."""
        rows = self.keys.searchsorted(keys)
        rows[self.keys[rows] != keys] = -1
        scores = np.zeros((len(keys), 3))
        scores[:, :2] = self.steps.take(rows, axis=0).sum(axis=1) * _STEP
        return scores
