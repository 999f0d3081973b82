"""The sentence's half of the calibration. Its results are cached with the sentence."""

from collections.abc import Sequence

from msgspec.structs import replace

from sciedit_lsp.checks.calibration.features import CONFIRMED, NGRAM_GAIN, proposal_features
from sciedit_lsp.checks.calibration.rivals import merge_rivals
from sciedit_lsp.checks.calibration.weights import Calibration, chance, weighted_sum
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.language.sentence import ParsedSentence

_LEAST_LEAD = -3.5
_PLAIN_LEAD = 2.5
_PLAIN_LEAD_IF_CONFIRMED = -1.0
_PLAIN_GAIN = 0.5


def calibrate(sentence: ParsedSentence, proposals: Sequence[Proposal], calibration: Calibration) -> list[Proposal]:
    """Each lead becomes the log-odds that a journal's editor would make this very edit."""
    calibrated = []
    for proposal, features in zip(proposals, proposal_features(sentence, proposals), strict=True):
        if (lead := weighted_sum(calibration.sentence, features)) > _LEAST_LEAD:
            suggestion = replace(proposal.suggestion, confidence=chance(lead))
            calibrated.append(Proposal(proposal.kind, lead, suggestion, _is_plain(proposal, features)))
    return merge_rivals(sentence, calibrated)


def _is_plain(proposal: Proposal, features: dict[str, float]) -> bool:
    """It takes a second opinion."""
    if features[CONFIRMED]:
        return proposal.lead > _PLAIN_LEAD_IF_CONFIRMED
    return proposal.lead > _PLAIN_LEAD and features[NGRAM_GAIN] > _PLAIN_GAIN
