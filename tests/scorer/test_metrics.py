import numpy as np
import pytest

from sciedit_lsp.training.scorer.metrics import auc, binary_score, brier_score, probabilistic_score, reliability


@pytest.mark.parametrize(("power", "published"), [(2, 0.857), (1, 0.667)])
def test_one_right_answer_and_one_half_for_the_rest_scores_as_in_the_paper(power, published):
    labels = np.arange(140_000) % 5 < 2
    probabilities = np.full(len(labels), 0.5)
    probabilities[0] = 1.0
    assert probabilistic_score(probabilities, labels, power=power).f1 == pytest.approx(published, abs=0.0005)


def test_flagging_everything_scores_056_where_39_in_100_are_edited():
    assert binary_score(np.ones(100), np.arange(100) < 39).f1 == pytest.approx(0.56, abs=0.005)


def test_each_measure_on_four_sentences():
    probabilities, labels = np.array([0.9, 0.6, 0.4, 0.1]), np.array([True, False, True, False])
    assert binary_score(probabilities, labels) == (0.5, 0.5)
    assert probabilistic_score(probabilities, labels) == pytest.approx((1 - 0.37 / 2, 1 - 0.37 / 2))
    assert auc(probabilities, labels) == 0.75
    assert brier_score(probabilities, labels) == pytest.approx(0.74 / 4)
    assert np.allclose(reliability(probabilities, labels, bins=2), [(0.25, 0.5, 2), (0.75, 0.5, 2)])


def test_predicting_nothing_scores_zero():
    labels = np.array([True, False])
    assert binary_score(np.zeros(2), labels).f1 == probabilistic_score(np.zeros(2), labels).f1 == 0
