"""The features of all sentences of a document, with those that no sentence knows on its own."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.catalogue import DOCUMENT_RULES, SENTENCE_RULES
from sciedit_lsp.checks.options import Field
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.checks.scorer.evidence import Evidence
from sciedit_lsp.checks.scorer.features import COLUMN, FEATURES, FIELD_FEATURES, MOST_FAULTS

Matrix = NDArray[np.float32]
Found = Iterable[tuple[int, Suggestion]]  # each with its sentence's number
Hits = dict[int, list[Suggestion]]  # by sentence

# A clash between two places in the document is the fault of neither sentence.
_COUNTED_RULES = frozenset(
    rule.name
    for rule in (*SENTENCE_RULES, *DOCUMENT_RULES)
    if rule.enabled_by_default and not rule.name.startswith(("mixed-", "acronym-"))
)
_UNMEASURED = bytes(4 * len(FEATURES))
_NEIGHBOURING_LINES = 2  # on each side


def rule_hits(evidence: Sequence[Evidence], found: Found) -> Hits:
    """What the default rules found in the author's own words."""
    hits: Hits = {}
    for number, one in found:
        if one.rule in _COUNTED_RULES and not evidence[number].sentence.is_locked(one.start, one.end):
            hits.setdefault(number, []).append(one)
    return hits


def feature_matrix(evidence: Sequence[Evidence], field: Field | None, hits: Hits) -> Matrix:
    """A row for each sentence."""
    packed = bytearray().join([one.features or _UNMEASURED for one in evidence])
    matrix = np.frombuffer(packed, dtype=np.float32).reshape(len(evidence), len(FEATURES))
    if not evidence:
        return matrix
    if field:
        matrix[:, COLUMN[FIELD_FEATURES[field]]] = 1
    numbers = list(hits)
    matrix[numbers, COLUMN["rule_hits"]] = np.minimum([len(own) for own in hits.values()], MOST_FAULTS)
    matrix[numbers, COLUMN["rule_confidence"]] = [max([one.confidence for one in own]) for own in hits.values()]
    opens = np.array([one.sentence.opens_passage for one in evidence])
    matrix[:, COLUMN["dots_in_paragraph"]] = _paragraph_sums(matrix[:, COLUMN["dots"]], opens)
    return matrix


def _paragraph_sums(values: Matrix, opens: NDArray[np.bool_]) -> Matrix:
    """For a paragraph of one sentence, as in data that has a sentence a line, the neighbouring lines stand in."""
    paragraphs = np.cumsum(opens)
    nearby = np.convolve(values, np.ones(2 * _NEIGHBOURING_LINES + 1))[_NEIGHBOURING_LINES:-_NEIGHBOURING_LINES]
    return np.where(np.bincount(paragraphs)[paragraphs] == 1, nearby, np.bincount(paragraphs, values)[paragraphs])
