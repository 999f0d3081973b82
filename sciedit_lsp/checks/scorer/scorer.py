"""Probabilities, flags and reasons for a document's sentences. This is the quick half: a product with the weights."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.options import CheckOptions, Strictness
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.rules.needs_editing import NeedsEditing
from sciedit_lsp.checks.scorer.document import Found, Matrix, feature_matrix
from sciedit_lsp.checks.scorer.evidence import Clue, Evidence
from sciedit_lsp.checks.scorer.features import COLUMN, FEATURES, GROUPS
from sciedit_lsp.checks.scorer.weights import SCORER_FILE, Weights
from sciedit_lsp.model_folder import model_path

THRESHOLDS: dict[Strictness, float] = {"relaxed": 0.8, "standard": 0.7, "strict": 0.55}

_MOST_REASONS = 3
_LEAST_TERM = 0.1  # log-odds
_MISSPELLING = Clue("misspellings", 1.0, "a word may be misspelled")
_GROUP_NUMBER = {group: number for number, group in enumerate(GROUPS)}
_MEMBERS = np.array([[name in members for members in GROUPS.values()] for name in FEATURES])


class Scorer:
    def __init__(self, models: Path | None = None) -> None:
        weights = Weights.load(model_path(models, SCORER_FILE))
        self._slopes, self._means = weights.slopes_and_means()
        self._offset = weights.intercept - self._slopes @ self._means

    def score(self, evidence: Sequence[Evidence], options: CheckOptions, found: Found = ()) -> "Scores":
        """`evidence` is that of a document's sentences, in order; `found` is what the document rules said."""
        matrix = feature_matrix(evidence, options.field, found)
        log_odds = np.einsum("ij,j->i", matrix, self._slopes) + self._offset  # not BLAS, whose sums vary with the row
        probabilities = (1 + np.tanh(log_odds / 2)) / 2 * [bool(one.features) for one in evidence]
        return Scores(self, evidence, matrix, probabilities, THRESHOLDS[options.strictness])

    def group_terms(self, rows: Matrix) -> list[list[float]]:
        """What each group of features adds to each row's log-odds."""
        terms: list[list[float]] = ((rows - self._means) * self._slopes @ _MEMBERS).tolist()
        return terms


class Scores:
    def __init__(
        self,
        scorer: Scorer,
        evidence: Sequence[Evidence],
        matrix: Matrix,
        probabilities: NDArray[np.float64],
        threshold: float,
    ) -> None:
        self.probabilities: list[float] = probabilities.tolist()
        self._scorer, self._evidence, self._matrix = scorer, evidence, matrix
        self._likely = np.flatnonzero(probabilities >= threshold).tolist()

    def flags(self) -> list[tuple[int, Suggestion]]:
        """A sentence is flagged only if something in it can be pointed at: its length alone is no fault."""
        numbers = [number for number in self._likely if self._evidence[number].is_sentence]
        flags = []
        for number, clues in zip(numbers, self._weightiest_clues(numbers), strict=True):
            if any(clue.group != "length" for clue in clues):
                probability, reasons = self.probabilities[number], "; ".join([clue.text for clue in clues])
                message = f"This sentence probably needs editing ({min(probability, 0.99):.0%}): {reasons}."
                flag = Suggestion(NeedsEditing.name, 0, self._evidence[number].length, message, confidence=probability)
                flags.append((number, flag))
        return flags

    def reasons(self, number: int) -> list[str]:
        """What raises this sentence's probability above the average, the weightiest first."""
        return [clue.text for clue in self._weightiest_clues([number])[0]]

    def _weightiest_clues(self, numbers: list[int]) -> list[list[Clue]]:
        rows = self._matrix[numbers]
        misspelled = rows[:, COLUMN["misspellings"]].tolist()
        weightiest = []
        for number, terms, is_misspelled in zip(numbers, self._scorer.group_terms(rows), misspelled, strict=True):
            clues = self._evidence[number].clues + (_MISSPELLING,) * int(is_misspelled)
            weighed = [(terms[_GROUP_NUMBER[clue.group]] * clue.share, clue) for clue in clues]
            weighed.sort(key=lambda pair: -pair[0])
            weightiest.append([clue for term, clue in weighed[:_MOST_REASONS] if term >= _LEAST_TERM])
        return weightiest
