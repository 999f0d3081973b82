"""Edits to neighbouring words that make one correction: "signal-to-noise", "support vector machine"."""

from collections.abc import Iterator
from itertools import chain
from statistics import fmean

from msgspec.structs import replace

from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.edits import Edit, Fix, apply_edits
from sciedit_lsp.language.sentence import ParsedSentence

_LEAD_SPREAD = 3.0  # an edit that trails its neighbour by more is no part of the same correction


def join_runs(sentence: ParsedSentence, proposals: list[Proposal]) -> Iterator[Proposal]:
    """Proposals of one kind must come in the order of the text."""
    for kind in dict.fromkeys(proposal.kind for proposal in proposals):
        runs: list[list[Proposal]] = []
        for proposal in (one for one in proposals if one.kind == kind):
            if runs and _continues(sentence, runs[-1][-1], proposal):
                runs[-1].append(proposal)
            else:
                runs.append([proposal])
        for run in runs:
            if len(run) == 1:
                yield run[0]
            elif kind != "insert-hyphen" or _modifies_a_noun(sentence, run[-1]):
                yield _joined(sentence, run)


def _modifies_a_noun(sentence: ParsedSentence, last: Proposal) -> bool:
    """On its own a phrase stays open: "the state of the art"."""
    following = next((token for token in sentence.tokens if token.start > last.suggestion.end), None)
    return following is not None and following.tag.startswith(("NN", "JJ", "VBG", "VBN"))


def _continues(sentence: ParsedSentence, last: Proposal, proposal: Proposal) -> bool:
    end, start = last.suggestion.end, proposal.suggestion.start
    if proposal.kind == "lower":
        return sentence.text[end:start] in (" ", "-", " of ", " and ")
    is_hyphen = proposal.kind in ("insert-hyphen", "open-hyphen")
    return is_hyphen and start < end and abs(last.lead - proposal.lead) < _LEAD_SPREAD


def _joined(sentence: ParsedSentence, run: list[Proposal]) -> Proposal:
    first = run[0].suggestion
    start, end = first.start, run[-1].suggestion.end
    edits = tuple(chain.from_iterable(proposal.suggestion.fixes[0].edits for proposal in run))
    written = sentence.text[start:end]
    fixed = apply_edits(written, (Edit(edit.start - start, edit.end - start, edit.text) for edit in edits))
    message = (
        f"“{written}” is a term, not a name, so it takes no capitals." if run[0].kind == "lower" else first.message
    )
    suggestion = replace(first, end=end, message=message, fixes=(Fix(f"Write “{fixed}”", edits),))
    return Proposal(run[0].kind, fmean(proposal.lead for proposal in run), suggestion)
