"""The scorer for checking: the paper's selection and tuning, aimed at log loss, and then calibration."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Literal

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from sciedit_lsp.checks.scorer.features import FEATURES
from sciedit_lsp.checks.scorer.weights import SCORER_FILE, Weights
from sciedit_lsp.engine.atomic_write import write_atomically
from sciedit_lsp.errors import InputError
from sciedit_lsp.language.ngrams import Floats
from sciedit_lsp.resources import SHIPPED_MODELS
from sciedit_lsp.training.analyses import CachedAnalyses
from sciedit_lsp.training.datasets.blocks import development_and_test
from sciedit_lsp.training.datasets.edited import EditedDocument
from sciedit_lsp.training.scorer.metrics import Labels, auc, log_loss
from sciedit_lsp.training.scorer.regression import Model, Recipe
from sciedit_lsp.training.scorer.report import sentence_table
from sciedit_lsp.training.scorer.samples import Samples, samples_of
from sciedit_lsp.training.scorer.selection import select_features, starting_features, varying
from sciedit_lsp.training.tables import markdown_table

_FEWEST_OF_A_CLASS = 8
_LEAST_GAIN = 0.0003  # in log loss; smaller gains are mostly chance
_PRICE_OF_A_STEP = 0.001  # likewise: the plain regression stands unless a step beats it by this much
_INVERSE_STRENGTHS = (0.03, 0.1, 0.3, 1.0, 3.0)
_PENALTIES: tuple[Literal["L2", "L1"], ...] = ("L2", "L1")
_FOLDS = 5
_CALIBRATION_SLOPES = (0.5, 1.5)  # a few dozen sentences can suggest any slope, even a negative one


@dataclass(frozen=True)
class _Trial:
    recipe: Recipe
    selected: bool
    loss: float
    auc: float

    @property
    def steps(self) -> dict[str, bool]:
        return {
            "feature selection": self.selected,
            "both versions as samples": self.recipe.both_versions,
            "class weights": self.recipe.weighted,
            "L1 in place of L2": self.recipe.penalty == "L1",
        }


def train_scorer(
    documents: Sequence[EditedDocument], analyses: CachedAnalyses, output: Path, *, from_scratch: bool, seed: int
) -> str:
    """Writes the model into the folder `output`, and returns a report. The test blocks only measure it."""
    development_blocks, test_blocks = development_and_test(documents)
    labels = [pair.edited for block in development_blocks for document in block for pair in document.sentences]
    if min(sum(labels), len(labels) - sum(labels)) < _FEWEST_OF_A_CLASS:
        raise InputError(
            f"too little to learn from: {sum(labels)} edited and {len(labels) - sum(labels)} unedited sentences "
            f"besides the quarter kept for testing, where at least {_FEWEST_OF_A_CLASS} of each are needed"
        )
    development = samples_of(development_blocks, analyses, corrected=True)
    test = samples_of(test_blocks, analyses, corrected=False)
    prior = None if from_scratch else Model.of(Weights.load(SHIPPED_MODELS / SCORER_FILE))
    trials = _trials(development, Recipe((), both_versions=False, prior=prior, seed=seed))
    recipe = _best(trials).recipe
    model, held_out, held_out_labels = calibrated(recipe, development)
    write_atomically(output / SCORER_FILE, model.weights(development.originals).encode())
    results = {
        "new scorer, cross-validated": (held_out, held_out_labels),
        "new scorer, test blocks": (model.probabilities(test), test.labels),
    }
    if prior:
        results["shipped scorer, test blocks"] = (prior.probabilities(test), test.labels)
    return f"{_choices(trials)}\n\n{sentence_table(results)}"


def calibrated(recipe: Recipe, samples: Samples) -> tuple[Model, Floats, Labels]:
    """Platt scaling on cross-validated log-odds, folded into the weights. Also gives those predictions, with labels."""
    splits = [samples.split(_FOLDS, fold) for fold in range(_FOLDS)]
    log_odds = np.concatenate([_fit(recipe, seen).log_odds(unseen.originals) for seen, unseen in splits])
    labels = np.concatenate([unseen.originals.labels for _, unseen in splits])
    slope = float(LogisticRegression().fit(log_odds[:, None], labels).coef_[0, 0].clip(*_CALIBRATION_SLOPES))
    shift = _shift(slope * log_odds, labels)
    model = _fit(recipe, samples)
    return Model(slope * model.slopes, slope * model.offset + shift), expit(slope * log_odds + shift), labels


def _trials(samples: Samples, start: Recipe) -> list[_Trial]:
    """Two thirds of the blocks select the features. The other third judges that selection and every setting."""
    selection, tuning = samples.split(3, 1)
    originals, tuning = selection.originals, tuning.originals
    halves = originals.split(2, 0)

    def merit(recipe: Recipe) -> float:
        losses = [log_loss(recipe.fit(one).probabilities(other), other.labels) for one, other in (halves, halves[::-1])]
        return -sum(losses) / 2

    candidates = varying(FEATURES, samples)
    start = start.adding(*starting_features(selection))
    selected = select_features(start, candidates, merit, least_gain=_LEAST_GAIN, title="selecting")
    settings = list(product((False, True), _PENALTIES, (False, True), _INVERSE_STRENGTHS, (False, True)))
    trials = []
    for is_selected, penalty, weighted, strength, both_versions in tqdm(settings, desc="tuning", unit=" settings"):
        features = selected.features if is_selected else candidates
        recipe = replace(
            start,
            features=features,
            penalty=penalty,
            weighted=weighted,
            inverse_strength=strength,
            both_versions=both_versions,
        )
        predicted = _fit(recipe, selection).probabilities(tuning)
        trials.append(_Trial(recipe, is_selected, log_loss(predicted, tuning.labels), auc(predicted, tuning.labels)))
    return trials


def _fit(recipe: Recipe, samples: Samples) -> Model:
    """Class weights and corrected versions change the rate of edits that a model expects. This restores it."""
    model, originals = recipe.fit(samples), samples.originals
    return Model(model.slopes, model.offset + _shift(model.log_odds(originals), originals.labels))


def _shift(log_odds: Floats, labels: Labels) -> float:
    """What makes the mean probability the share of edited sentences."""
    if labels.all() or not labels.any():
        return 0.0
    reach = np.abs(log_odds).max() + 30
    return float(brentq(lambda shift: expit(log_odds + shift).mean() - labels.mean(), -reach, reach))


def _choices(trials: list[_Trial]) -> str:
    """The best trial with and without each step, which shows whether the step helps."""
    rows = []
    for step, is_kept in _best(trials).steps.items():
        used, unused = (_best([one for one in trials if one.steps[step] == wanted]) for wanted in (True, False))
        rows.append((step, used.loss, unused.loss, used.auc, unused.auc, "yes" if is_kept else "no"))
    return markdown_table(["step", "log loss with", "without", "AUC with", "without", "kept"], rows)


def _best(trials: list[_Trial]) -> _Trial:
    return min(trials, key=lambda trial: trial.loss + _PRICE_OF_A_STEP * sum(trial.steps.values()))
