"""Fits the second stage, which sees the written article."""

import numpy as np
from scipy.optimize import minimize

from sciedit_lsp.checks.articles.model import Floats, log_probabilities
from sciedit_lsp.training.articles.examples import Classes, Examples

_PENALTY = 1.0


def fit_second_stage(inputs: Floats, examples: Examples) -> Floats:
    """One model for each written article, as weights by that article, input and right article."""
    written = examples.seen.written
    return np.array([fit_dense(inputs[written == one], examples.right[written == one], 3) for one in range(3)])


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
    return fitted.reshape(-1, classes) / scales[:, None]
