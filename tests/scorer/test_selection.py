"""Fitting and selection, on made-up features whose true weights are known."""

import numpy as np
import pytest
from scipy.special import expit

from sciedit_lsp.checks.scorer.features import COLUMN, FEATURES, FIELD_FEATURES
from sciedit_lsp.training.scorer.fit import calibrated
from sciedit_lsp.training.scorer.metrics import log_loss, reliability
from sciedit_lsp.training.scorer.regression import Model, Recipe
from sciedit_lsp.training.scorer.samples import Samples
from sciedit_lsp.training.scorer.selection import select_features, starting_features

NOISE = ("pronouns", "dots", "tree_height")
FIELDS = tuple(FIELD_FEATURES.values())


def made_up(seed, *, field_effect=0.0, size=3000):
    generator = np.random.default_rng(seed)
    features = np.zeros((size, len(FEATURES)), dtype=np.float32)
    for name in (*NOISE, "tokens"):
        features[:, COLUMN[name]] = generator.uniform(0, 40, size)
    for name, share in (("negative_contraction", 0.03), ("lower_case_van", 0.03), ("field_physics", 0.5)):
        features[:, COLUMN[name]] = generator.random(size) < share
    effects = {"tokens": 0.1, "negative_contraction": 8, "field_physics": field_effect}
    log_odds = sum(effect * features[:, COLUMN[name]] for name, effect in effects.items()) - 3
    return Samples(features, generator.random(size) < expit(log_odds), np.ones(size, bool), np.arange(size) % 10)


def test_selection_starts_from_the_binary_features_of_high_precision():
    assert starting_features(made_up(0)) == ("negative_contraction",)


@pytest.mark.parametrize(("field_effect", "fields"), [(0.0, ()), (1.5, FIELDS)])
def test_selection_keeps_what_helps_and_takes_all_fields_or_none(field_effect, fields):
    training, development = (made_up(seed, field_effect=field_effect) for seed in (1, 2))

    def merit(recipe):
        return -log_loss(recipe.fit(training).probabilities(development), development.labels)

    start = Recipe(starting_features(development))
    selected = select_features(start, (*NOISE, *FIELDS, "tokens"), merit, least_gain=0.002, title="test")
    assert selected.features == ("negative_contraction", "tokens", *fields)


def test_l1_drops_noise_that_l2_keeps():
    samples = made_up(3)
    sparse, dense = (
        Recipe((*NOISE, "tokens"), penalty, inverse_strength=0.02).fit(samples) for penalty in ("L1", "L2")
    )
    assert (np.count_nonzero(sparse.slopes), np.count_nonzero(dense.slopes)) == (1, 4)


def test_class_weights_spoil_the_probabilities_and_calibration_restores_them():
    training, test = made_up(4), made_up(5)
    recipe = Recipe(("tokens", "negative_contraction"), weighted=True)
    assert recipe.fit(training).probabilities(test).mean() > test.labels.mean() + 0.1
    bins = reliability(calibrated(recipe, training)[0].probabilities(test), test.labels, bins=4)
    assert all(abs(one.predicted - one.observed) < 0.06 for one in bins)


def test_the_model_file_predicts_as_the_regression_does():
    samples = made_up(6)
    model = Recipe(("tokens",), prior=Recipe((*NOISE, "negative_contraction")).fit(samples)).fit(samples)
    assert np.allclose(Model.of(model.weights(samples)).probabilities(samples), model.probabilities(samples), atol=1e-4)
