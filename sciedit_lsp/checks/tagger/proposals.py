"""From the tagger's labels to edits with their explanations. Articles are left to the article corrector."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.checks.tagger.advice import advise_on_gap, advise_on_token
from sciedit_lsp.checks.tagger.blind_spots import is_blind_spot
from sciedit_lsp.checks.tagger.labels import ACTIONS, GAPS
from sciedit_lsp.checks.tagger.runs import join_runs
from sciedit_lsp.checks.tagger.tagging import Tagging
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.markup.passage import PassageKind

_LEAST_LEAD = -2.0
# Titles and table cells have a grammar and capitals of their own.
_RULES_FOR_SCRAPS = frozenset({"missing-hyphen", "needless-hyphen", "confused-word"})


def propose_edits(sentence: ParsedSentence, tagging: Tagging) -> Iterator[Proposal]:
    """The likeliest edit of each token and each gap. Its lead is its log-odds against leaving the place alone."""
    return join_runs(sentence, list(_single_edits(sentence, tagging)))


def _single_edits(sentence: ParsedSentence, tagging: Tagging) -> Iterator[Proposal]:
    is_scrap = sentence.sentence.kind in (PassageKind.HEADING, PassageKind.CELL)
    for scores, labels, advise in ((tagging.actions, ACTIONS, advise_on_token), (tagging.gaps, GAPS, advise_on_gap)):
        for index, label, lead in _likeliest(scores):
            token = sentence.tokens[index]
            advice = None if is_blind_spot(sentence, token, labels[label]) else advise(sentence, token, labels[label])
            if advice and (not is_scrap or advice.suggestion.rule in _RULES_FOR_SCRAPS):
                yield Proposal(advice.kind, lead, advice.suggestion)


def _likeliest(scores: NDArray[np.float32]) -> Iterator[tuple[int, int, float]]:
    leads = scores[:, 1:] - scores[:, :1]
    for index in np.flatnonzero(leads.max(axis=1) > _LEAST_LEAD).tolist():
        label = int(leads[index].argmax())
        yield index, label + 1, float(leads[index, label])
