"""The experiments of Xiang et al. on one evaluation set. These models are not shipped.

The set's development part is cut in three: to train, to select features and to tune. Its test part only measures.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray

from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.training.articles.examples import Classes, Keys, context_examples
from sciedit_lsp.training.articles.materials import Materials, digest, split_set
from sciedit_lsp.training.articles.maxent import FeatureSpace
from sciedit_lsp.training.articles.second_stage import fit_second_stage, scored_by
from sciedit_lsp.training.articles.selection import select_features
from sciedit_lsp.training.articles.strategies import MARGIN_BY_CLASS, Scored, Strategy
from sciedit_lsp.training.scorer.metrics import Score

_CORPUS_SENTENCES = 15_000
_ERROR_RATE = 0.045  # gives one wrong article to about 16 right ones; the paper has 13
_SPARSE_BELOW = 2
_GENERATIONS = 100
_BETA = 1.0


class Experiments:
    """The fitted models are kept in the work folder, so a second run costs little more than the tagger's row."""

    def __init__(self, materials: Materials, corpus: Path, sets: Path, name: str) -> None:
        self._materials, self._corpus = materials, corpus
        development, test = split_set(sets, name)
        self._training, self._selection, self._tuning = (materials.marked(development[part::3]) for part in range(3))
        self._test = materials.marked(test)
        self._examples = [materials.examples(part, tagged=False) for part in (self._tuning, self._test)]
        self._folder = materials.folder / f"tables-{digest(msgpack.encode(development))}-{materials.seed}"

    @property
    def test_corrections(self) -> int:
        return self._examples[1].corrections

    def plain(self) -> SparseWeights:
        return self._model("plain", self._fit)

    def pruned(self) -> SparseWeights:
        return self._model("pruned", lambda: self._fit(minimum_count=_SPARSE_BELOW))

    def selected(self) -> SparseWeights:
        def fit() -> SparseWeights:
            examples, seed = self._materials.examples(self._selection, tagged=False), self._materials.seed
            kept = select_features(self.plain(), examples, beta=_BETA, generations=_GENERATIONS, seed=seed)
            return self._fit(allowed=kept)

        return self._model("selected", fit)

    def sampled(self, ratio: int) -> SparseWeights:
        return self._model(f"ratio-{ratio}", lambda: self._fit(ratio=ratio))

    def score(self, model: SparseWeights, strategy: Strategy) -> Score:
        return _tuned_score(strategy, *(Scored(model.scores(part.seen.keys), part) for part in self._examples))

    def score_with_second_stage(self, model: SparseWeights, *, tagged: bool) -> Score:
        weights = fit_second_stage(model, self._materials.second_stage_examples(self._corpus, tagged=tagged))
        parts = (self._materials.examples(part, tagged=tagged) for part in (self._tuning, self._test))
        # This stage favours the written article by its own error rate, so a threshold may have to be negative.
        return _tuned_score(MARGIN_BY_CLASS, *(scored_by(model, weights, part) for part in parts))

    @cached_property
    def _instances(self) -> tuple[Keys, Classes, Classes]:
        synthesized = islice(self._materials.training_sentences(self._corpus, _ERROR_RATE), _CORPUS_SENTENCES)
        return context_examples([*synthesized, *self._training])

    def _fit(self, *, minimum_count: int = 1, ratio: int | None = None, allowed: Keys | None = None) -> SparseWeights:
        keys, written, right = self._instances
        if ratio is not None:
            rows = sample_ratio(written != right, right, ratio, self._materials.seed)
            keys, right = keys[rows], right[rows]
        return FeatureSpace.of(keys, minimum_count).fit(right, seed=self._materials.seed, allowed=allowed)

    def _model(self, name: str, fit: Callable[[], SparseWeights]) -> SparseWeights:
        path = self._folder / f"{name}.npz"
        if not path.exists():
            fit().save(path)
        return SparseWeights.load(path)


def sample_ratio(wrong: NDArray[np.bool_], right: Classes, ratio: int, seed: int) -> NDArray[np.intp]:
    """The rows to train on: for each class all with a wrong article, and `ratio` times as many without."""
    generator, rows = np.random.default_rng(seed), [np.flatnonzero(wrong)]
    for article in np.unique(right):
        without = generator.permutation(np.flatnonzero(~wrong & (right == article)))
        rows.append(without[: ratio * (wrong & (right == article)).sum()])
    return np.concatenate(rows)


def _tuned_score(strategy: Strategy, tuning: Scored, test: Scored) -> Score:
    return strategy.measure(test, strategy.tune([tuning], _BETA))
