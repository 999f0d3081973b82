"""The features of all sentences of a document, with those that no sentence knows on its own."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.options import Field
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.scorer.evidence import Evidence
from sciedit_lsp.checks.scorer.features import COLUMN, FEATURES, FIELD_FEATURES

Matrix = NDArray[np.float32]
Found = Iterable[tuple[int, Suggestion]]  # each with its sentence's number

_UNMEASURED = bytes(4 * len(FEATURES))
_NEIGHBOURING_LINES = np.ones(5, dtype=np.float32)
# Neighbours count for less with distance and not at all from the ninth on, so an edit changes nothing far away.
_NEARNESS = np.array([*range(1, 9), 0, *range(8, 0, -1)], dtype=np.float32) / 8
_USUAL_NEIGHBOURS = 2.0  # this many sentences of usual trouble are added, so that a few neighbours say little
_USUAL_TROUBLE = 1.0


def feature_matrix(evidence: Sequence[Evidence], field: Field | None, found: Found) -> Matrix:
    """A row for each sentence. Only the whole document tells which words are misspelt, hence `found`."""
    packed = bytearray().join([one.features or _UNMEASURED for one in evidence])
    matrix = np.frombuffer(packed, dtype=np.float32).reshape(len(evidence), len(FEATURES))
    if not evidence:
        return matrix
    if field:
        matrix[:, COLUMN[FIELD_FEATURES[field]]] = 1
    matrix[[number for number, one in found if one.rule == "spelling"], COLUMN["misspellings"]] = 1
    opens = np.array([one.opens_paragraph for one in evidence])
    matrix[:, COLUMN["dots_in_paragraph"]] = _paragraph_sums(matrix[:, COLUMN["dots"]], opens)
    counted = np.array([one.is_sentence for one in evidence], dtype=np.float32)
    trouble = (matrix[:, COLUMN["best_edit_lead"]] - _USUAL_TROUBLE) * counted
    matrix[:, COLUMN["trouble_nearby"]] = _around(trouble, _NEARNESS) / (
        _around(counted, _NEARNESS) + _USUAL_NEIGHBOURS
    )
    return matrix


def _paragraph_sums(values: Matrix, opens: NDArray[np.bool_]) -> Matrix:
    """For a paragraph of one sentence, as in data that has a sentence a line, the neighbouring lines stand in."""
    paragraphs = np.cumsum(opens)
    is_alone = np.bincount(paragraphs)[paragraphs] == 1
    return np.where(is_alone, _around(values, _NEIGHBOURING_LINES), np.bincount(paragraphs, values)[paragraphs])


def _around(values: Matrix, weights: Matrix) -> Matrix:
    reach = len(weights) // 2
    return np.convolve(values, weights)[reach:-reach].astype(np.float32)
