"""The sentence's half of the calibration. Its results are cached with the sentence."""

from collections.abc import Sequence

from msgspec.structs import replace

from sciedit_lsp.checks.calibration.features import CONFIRMED, proposal_features
from sciedit_lsp.checks.calibration.rivals import merge_rivals
from sciedit_lsp.checks.calibration.weights import Calibration, chance, weighted_sum
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.language.sentence import ParsedSentence

_LEAST_LEAD = -3.5
_PLAIN_LEAD = 2.0
_PLAIN_LEAD_IF_CONFIRMED = -1.0


def calibrate(sentence: ParsedSentence, proposals: Sequence[Proposal], calibration: Calibration) -> list[Proposal]:
    """Each lead becomes the log-odds that a journal's editor would make this very edit."""
    calibrated = []
    for proposal, features in zip(proposals, proposal_features(sentence, proposals), strict=True):
        if (lead := weighted_sum(calibration.sentence, features)) > _LEAST_LEAD:
            is_plain = proposal.lead > (_PLAIN_LEAD_IF_CONFIRMED if features[CONFIRMED] else _PLAIN_LEAD)
            suggestion = replace(proposal.suggestion, confidence=chance(lead))
            calibrated.append(Proposal(proposal.kind, lead, suggestion, is_plain))
    return merge_rivals(sentence, calibrated)
