"""The sentence's half of the calibration. Its results are cached with the sentence."""

from collections.abc import Sequence

from msgspec.structs import replace

from sciedit_lsp.checks.calibration.features import proposal_features
from sciedit_lsp.checks.calibration.rivals import merge_rivals
from sciedit_lsp.checks.calibration.weights import Calibration, chance, weighted_sum
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.language.sentence import ParsedSentence

_LEAST_LEAD = -3.5
_PLAIN_LEAD = 2.0


def calibrate(sentence: ParsedSentence, proposals: Sequence[Proposal], calibration: Calibration) -> list[Proposal]:
    """Each lead becomes the log-odds that a journal's editor would make this very edit."""
    leads = [weighted_sum(calibration.sentence, row) for row in proposal_features(sentence, proposals)]
    calibrated = [
        Proposal(
            proposal.kind, lead, replace(proposal.suggestion, confidence=chance(lead)), proposal.lead > _PLAIN_LEAD
        )
        for proposal, lead in zip(proposals, leads, strict=True)
        if lead > _LEAST_LEAD
    ]
    return merge_rivals(sentence, calibrated)
