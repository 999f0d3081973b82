import random

import numpy as np
import pytest

from sciedit_lsp.checks.articles.candidates import Observations
from sciedit_lsp.checks.articles.noun_phrases import Article, find_noun_phrases
from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.errors import InputError
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.training.articles.examples import Examples
from sciedit_lsp.training.articles.experiments import sample_ratio
from sciedit_lsp.training.articles.maxent import FeatureSpace
from sciedit_lsp.training.articles.selection import select_features
from sciedit_lsp.training.articles.strategies import PAPER_STRATEGIES, Scored
from sciedit_lsp.training.articles.synthesis import is_optional, with_wrong_articles

A, THE, NONE = Article
PARSER = Parser()


def examples(written, right, keys=None):
    keys = np.array(keys or [[0]] * len(right), dtype=np.uint32)
    seen = Observations(np.array(written), np.zeros(len(right), dtype=bool), keys, np.zeros((len(right), 0)), None)
    return Examples(seen, np.array(right), int(np.not_equal(written, right).sum()))


def test_a_fitted_model_survives_saving_and_ignores_unknown_features(tmp_path):
    keys = np.array([[7, 100], [8, 100], [4_000_000_000, 100]] * 50, dtype=np.uint32)
    FeatureSpace.of(keys).fit(np.array([A, THE, NONE] * 50), seed=0).save(tmp_path / "weights.npz")
    model = SparseWeights.load(tmp_path / "weights.npz")
    assert model.scores(keys[:3]).argmax(axis=1).tolist() == [A, THE, NONE]
    assert not model.scores(np.array([[9, 2**32 - 1]], dtype=np.uint32)).any()


def test_a_damaged_model_names_its_file(tmp_path):
    (tmp_path / "weights.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(InputError, match=r"weights\.npz: this model is damaged"):
        SparseWeights.load(tmp_path / "weights.npz")


def test_pruning_drops_the_features_seen_once():
    assert FeatureSpace.of(np.array([[1, 5], [1, 6], [2, 6]], dtype=np.uint32), 2).keys.tolist() == [1, 6]


def test_a_threshold_for_each_class_separates_what_a_single_one_cannot():
    cases = [  # probabilities, written, right
        ([0.01, 0.97, 0.02], NONE, THE),
        ([0.05, 0.8, 0.15], NONE, NONE),
        ([0.6, 0.3, 0.1], NONE, A),
        ([0.65, 0.0001, 0.35], NONE, NONE),
    ]
    probabilities, written, right = zip(*cases, strict=True)
    scored = Scored(np.log(probabilities), examples(written, right))
    found = {one.name: one.measure(scored, one.tune([scored], 1.0)).f1 for one in PAPER_STRATEGIES}
    expected = {"no-tuning": 2 / 3, "self-tuning": 1.0, "all-tuning": 2 / 3, "self-diff": 1.0, "all-diff": 0.8}
    assert found == pytest.approx(expected)


def test_genetic_selection_drops_the_misleading_dimensions():
    useful, misleading, unjudged = list(range(10)), list(range(10, 20)), [20]
    model = SparseWeights.rounded(np.arange(21, dtype=np.uint32), np.tile([0.0, 3.0, 0.0], (21, 1)))
    selection = examples([NONE] * 20, [THE] * 10 + [NONE] * 10, [[key] for key in useful + misleading])
    kept = select_features(model, selection, beta=1.0, generations=60, seed=0)
    assert kept[:-1].tolist() == useful + unjudged


def test_sampling_keeps_every_wrong_article_and_the_ratio_in_each_class():
    right = np.array([A] * 20 + [THE] * 20)
    wrong = np.isin(np.arange(40), [0, 20, 21])
    rows = sample_ratio(wrong, right, 3, seed=0)
    assert wrong[rows].sum() == 3
    assert np.bincount(right[rows]).tolist() == [4, 8]


def test_synthesized_errors_are_marked_with_the_original_article():
    clean = PARSER.parse([Sentence("We propose a new method for solving the resulting equation.")] * 30)
    marked = with_wrong_articles(clean, 0.2, random.Random(0), PARSER)
    assert all(bool(one.corrections) == (one.parsed.text != clean[0].text) for one in marked)
    found = Examples.of(marked)
    assert found.wrong.sum() == found.corrections > 5
    assert found.right.tolist() == [A, THE] * 30


@pytest.mark.parametrize(
    ("text", "optional"), [("It is found in the cells of plants.", True), ("It is found in the same way.", False)]
)
def test_an_article_that_the_corpus_often_omits_is_optional(text, optional):
    [sentence] = PARSER.parse([Sentence(text)])
    assert is_optional(sentence, find_noun_phrases(sentence)[0], NONE) is optional
