"""Two logistic regressions: one over a proposal and its sentence, then one over its document."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer

from sciedit_lsp.checks.calibration.adaptation import document_features, expected_edits
from sciedit_lsp.checks.calibration.calibrator import calibrate
from sciedit_lsp.checks.calibration.features import proposal_features
from sciedit_lsp.checks.calibration.weights import Calibration, family_of
from sciedit_lsp.training.calibration.samples import ProposedSentence, ProposedSet

_PENALTY = 4.0
_FEWEST_SAMPLES = 12
_OTHER_SETS_WEIGHT = 0.3
_NUISANCE = "in "


def fit_calibration(main: ProposedSet, others: Sequence[ProposedSet] = ()) -> Calibration:
    """The sentence's weights are those of `main`: the other sets help, but with intercepts of their own."""
    calibration = Calibration(_fit_sentences(main, others), {}, {})
    rows, offsets, labels = [], [], []
    for one in (main, *others):
        calibrated = [
            [(sentence, calibrate(sentence.parsed, sentence.proposals, calibration)) for sentence in document]
            for document in one.documents
        ]
        if one is main:
            expected = expected_edits(found for document in calibrated for _, kept in document for found in kept)
            words = sum(map(_words, main.documents))
            calibration.usual_rates = {family: round((count + 1) / words, 6) for family, count in expected.items()}
        for sentences, document in zip(one.documents, calibrated, strict=True):
            expected = expected_edits(proposal for _, kept in document for proposal in kept)
            features = document_features(expected, _words(sentences), calibration.usual_rates)
            for sentence, proposal in ((sentence, proposal) for sentence, kept in document for proposal in kept):
                rows.append(features[family_of(proposal.suggestion.rule)])
                offsets.append(proposal.lead)
                labels.append(sentence.is_right(proposal))
    calibration.document = _regress(rows, labels, offsets=offsets, importance=[1.0] * len(rows))
    return calibration


def _fit_sentences(main: ProposedSet, others: Sequence[ProposedSet]) -> dict[str, float]:
    rows, labels, importance = [], [], []
    for one in (main, *others):
        for sentence in (sentence for document in one.documents for sentence in document):
            features = proposal_features(sentence.parsed, sentence.proposals)
            for proposal, row in zip(sentence.proposals, features, strict=True):
                groups = () if one is main else (family_of(proposal.suggestion.rule), proposal.kind)
                rows.append(row | {f"{_NUISANCE}{one.name}: {group}": 2.0 for group in groups})
                labels.append(sentence.is_right(proposal))
                importance.append(1.0 if one is main else _OTHER_SETS_WEIGHT)
    weights = _regress(rows, labels, offsets=[0.0] * len(rows), importance=importance)
    return {name: weight for name, weight in weights.items() if not name.startswith(_NUISANCE)}


def _regress(
    rows: list[dict[str, float]], labels: list[bool], *, offsets: list[float], importance: list[float]
) -> dict[str, float]:
    """Written out because scikit-learn's takes no offsets."""
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(rows)
    common = np.flatnonzero(matrix.getnnz(axis=0) >= _FEWEST_SAMPLES)
    matrix, wanted, counts = matrix[:, common], np.array(labels), np.array(importance)
    start = np.array(offsets)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = matrix @ weights + start
        value = counts @ (np.logaddexp(0, log_odds) - wanted * log_odds) + _PENALTY * weights @ weights / 2
        return value, matrix.T @ (counts * (expit(log_odds) - wanted)) + _PENALTY * weights

    fitted = minimize(loss, np.zeros(len(common)), jac=True, method="L-BFGS-B").x
    return {
        vectorizer.feature_names_[column]: round(float(weight), 3)
        for column, weight in zip(common, fitted, strict=True)
    }


def _words(document: list[ProposedSentence]) -> int:
    return sum(sentence.parsed.sentence.word_count for sentence in document)
