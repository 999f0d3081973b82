"""The document's half of the calibration: an author who often errs in one way gets less benefit of the doubt there."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.calibration.weights import FAMILIES, GRAMMAR, Calibration, chance, family_of, weighted_sum
from sciedit_lsp.checks.options import Strictness
from sciedit_lsp.checks.rule import Proposal, Suggestion

# The least chance that an editor would make the very same edit. Editors pass over many real faults.
THRESHOLDS: dict[Strictness, float] = {"relaxed": 0.5, "standard": 0.34, "strict": 0.2}

_PLAIN_ALLOWANCE = 0.7  # log-odds; a plain fault is worth showing even where editors often miss it
_PRIOR_EDITS = 1.0  # added to both sides of a ratio, so that a short text is not judged on one slip
_LARGEST_RATIO = 4.0
_MATTERS_OF_STYLE = (
    "close-up",
    "lower",
    "insert-comma/list",
    "insert-comma/latin",
    "insert-comma/respectively",
    "delete-comma/opening-word",
)
_SLIPS = 1.0  # expected edits of one such kind that say nothing yet of the author's style


def decide(
    analyses: Sequence[Analysis], calibration: Calibration, strictness: Strictness
) -> Iterator[tuple[int, Suggestion]]:
    """The proposals to show, each with its sentence's number."""
    numbered = [(number, proposal) for number, analysis in enumerate(analyses) for proposal in analysis.proposals]
    words = sum(analysis.words for analysis in analyses)
    features = document_features(expected_edits(one for _, one in numbered), words, calibration.usual_rates)
    shifts = {family: weighted_sum(calibration.document, row) for family, row in features.items()}
    habits = _habit_shifts(one for _, one in numbered)
    least = math.log(THRESHOLDS[strictness] / (1 - THRESHOLDS[strictness]))
    out_of_reach = least - max(shifts.values()) - _PLAIN_ALLOWANCE
    for number, proposal in numbered:
        if proposal.lead > out_of_reach:
            lead = proposal.lead + shifts[family_of(proposal.suggestion.rule)] + habits.get(proposal.kind, 0.0)
            if lead + _PLAIN_ALLOWANCE * (proposal.is_plain and proposal.kind not in habits) > least:
                yield number, replace(proposal.suggestion, confidence=chance(lead))


def _habit_shifts(proposals: Iterable[Proposal]) -> dict[str, float]:
    """Where both ways are right, what an author does again and again is a style and no slip."""
    expected = dict.fromkeys(_MATTERS_OF_STYLE, 0.0)
    for proposal in proposals:
        if proposal.kind in expected:
            expected[proposal.kind] += proposal.suggestion.confidence
    return {kind: -math.log1p(max(count - _SLIPS, 0.0) ** 2) for kind, count in expected.items()}


def expected_edits(proposals: Iterable[Proposal]) -> dict[str, float]:
    expected = dict.fromkeys(FAMILIES, 0.0)
    for proposal in proposals:
        expected[family_of(proposal.suggestion.rule)] += proposal.suggestion.confidence
    return expected


def document_features(
    expected: Mapping[str, float], words: int, usual_rates: Mapping[str, float]
) -> dict[str, dict[str, float]]:
    """For each family, how this document's rates of such edits and of all grammar edits compare with the usual."""

    def log_ratio(families: Iterable[str]) -> float:
        found, usual = (sum(counts[family] for family in sorted(families)) for counts in (expected, usual_rates))
        ratio = (found + _PRIOR_EDITS) / (usual * words + _PRIOR_EDITS)
        return math.log(min(max(ratio, 1 / _LARGEST_RATIO), _LARGEST_RATIO))

    grammar = log_ratio(GRAMMAR)
    return {
        family: {family: 1.0, f"{family} rate": log_ratio([family]), f"{family} grammar rate": grammar}
        for family in FAMILIES
    }
