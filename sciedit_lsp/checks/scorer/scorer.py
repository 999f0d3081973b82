"""Probabilities, flags and reasons for a document's sentences. This is the quick half: a product with the weights."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.options import CheckOptions, Strictness
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.rules.needs_editing import NeedsEditing
from sciedit_lsp.checks.scorer.clues import rule_clues
from sciedit_lsp.checks.scorer.document import Found, Hits, feature_matrix, rule_hits
from sciedit_lsp.checks.scorer.evidence import Clue, Evidence
from sciedit_lsp.checks.scorer.features import FEATURES, GROUPS
from sciedit_lsp.checks.scorer.weights import SCORER_FILE, Weights
from sciedit_lsp.model_folder import model_path

THRESHOLDS: dict[Strictness, float] = {"relaxed": 0.85, "standard": 0.75, "strict": 0.6}

_MOST_REASONS = 3
_LEAST_TERM = 0.2  # log-odds
_GROUP_NUMBER = {group: number for number, group in enumerate(GROUPS)}
_MEMBERS = np.array([[name in members for members in GROUPS.values()] for name in FEATURES], dtype=np.float64)


class Scorer:
    def __init__(self, models: Path | None = None) -> None:
        weights = Weights.load(model_path(models, SCORER_FILE))
        self._slopes, self._means = weights.slopes_and_means()
        self._offset = weights.intercept - self._slopes @ self._means

    def score(self, evidence: Sequence[Evidence], options: CheckOptions, found: Found = ()) -> "Scores":
        """`evidence` is that of a document's sentences, in order; `found` is what the rules said of them."""
        hits = rule_hits(evidence, found)
        matrix = feature_matrix(evidence, options.field, hits)
        # Not through BLAS, whose rounding depends on where a row lies.
        log_odds = np.einsum("ij,j->i", matrix, self._slopes) + self._offset
        probabilities = (1 + np.tanh(log_odds / 2)) / 2 * [bool(one.features) for one in evidence]

        def group_terms(numbers: list[int]) -> list[list[float]]:
            terms: list[list[float]] = ((matrix[numbers] - self._means) * self._slopes @ _MEMBERS).tolist()
            return terms

        return Scores(evidence, hits, probabilities, group_terms, THRESHOLDS[options.strictness])


class Scores:
    def __init__(
        self,
        evidence: Sequence[Evidence],
        hits: Hits,
        probabilities: NDArray[np.float64],
        group_terms: Callable[[list[int]], list[list[float]]],
        threshold: float,
    ) -> None:
        """`group_terms` gives what each group of features adds to the log-odds of the sentences with these numbers."""
        self.probabilities: list[float] = probabilities.tolist()
        self._evidence, self._hits, self._group_terms = evidence, hits, group_terms
        self._likely = np.flatnonzero(probabilities >= threshold).tolist()

    def flags(self, found: Found) -> list[tuple[int, Suggestion]]:
        """A sentence is flagged only if something in it can be pointed at: its length alone is no fault."""
        numbers = [number for number in self._likely if self._evidence[number].is_sentence]
        shown = {(number, one.start, one.end) for number, one in found}
        flags = []
        for number, terms in zip(numbers, self._group_terms(numbers), strict=True):
            clues = self._weightiest_clues(number, terms)
            if any(clue.is_firm or (number, clue.start, clue.end) in shown for clue in clues):
                probability, reasons = self.probabilities[number], " ".join([clue.text for clue in clues])
                message = f"This sentence probably needs editing ({min(probability, 0.99):.0%}). {reasons}"
                end = len(self._evidence[number].sentence.text)
                flags.append((number, Suggestion(NeedsEditing.name, 0, end, message, confidence=probability)))
        return flags

    def reasons(self, number: int) -> list[str]:
        """What raises this sentence's probability above the average, the weightiest first."""
        return [clue.text for clue in self._weightiest_clues(number, self._group_terms([number])[0])]

    def _weightiest_clues(self, number: int, terms: list[float]) -> list[Clue]:
        """One for each place."""
        evidence = self._evidence[number]
        clues = [*rule_clues(evidence.sentence, self._hits.get(number, ())), *evidence.clues]
        weighed = [(terms[_GROUP_NUMBER[clue.group]] * clue.share, clue) for clue in clues]
        kept: list[Clue] = []
        for term, clue in sorted(weighed, key=lambda pair: -pair[0]):
            if term < _LEAST_TERM or len(kept) == _MOST_REASONS:
                break
            if not any(clue.text == one.text or (clue.start < one.end and one.start < clue.end) for one in kept):
                kept.append(clue)
        return kept
