"""Fits the second stage, which sees the written article."""

import numpy as np
from scipy.optimize import minimize

from sciedit_lsp.checks.articles.model import Floats, log_probabilities, second_stage_inputs, second_stage_scores
from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.training.articles.examples import Classes, Examples
from sciedit_lsp.training.articles.strategies import Scored

_PENALTY = 1.0


def fit_second_stage(context: SparseWeights, examples: Examples) -> Floats:
    """One model for each written article, as weights by that article, input and right article."""
    inputs, written = second_stage_inputs(context, examples.seen), examples.seen.written
    return np.array([fit_dense(inputs[written == one], examples.right[written == one], 3) for one in range(3)])


def tagger_alone(like: Floats) -> Floats:
    """The weights of a second stage that only passes the tagger's opinion on."""
    weights = np.zeros_like(like)
    weights[:, -3:] = np.eye(3)
    return weights


def scored_by(context: SparseWeights, weights: Floats, examples: Examples) -> Scored:
    return Scored(second_stage_scores(context, weights, examples.seen), examples)


def fit_dense(inputs: Floats, right: Classes, classes: int) -> Floats:
    """Maximum entropy with an L2 penalty. The first input is the constant 1."""
    wanted = np.eye(classes)[right]
    scales = np.sqrt((inputs**2).sum(axis=0) / max(len(inputs), 1)).clip(min=1)
    scaled = inputs / scales

    def loss(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(-1, classes)
        logarithms = log_probabilities(scaled @ weights)
        gradient = scaled.T @ (np.exp(logarithms) - wanted) + _PENALTY * weights
        return -(logarithms * wanted).sum() + _PENALTY / 2 * (flat @ flat), gradient.ravel()

    fitted: Floats = minimize(loss, np.zeros(inputs.shape[1] * classes), jac=True, method="L-BFGS-B", tol=1e-6).x
    unscaled: Floats = fitted.reshape(-1, classes) / scales[:, None]
    return unscaled
