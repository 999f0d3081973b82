"""The learned models' proposals on edited text, each with whether an editor made that edit."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from tqdm import tqdm

from sciedit_lsp.checks.proposer import Proposer
from sciedit_lsp.checks.rule import Proposal
from sciedit_lsp.edits import apply_edits
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.language.tokens import words_of
from sciedit_lsp.training.datasets.alignment import TokenEdit, token_edits
from sciedit_lsp.training.datasets.edited import EditedDocument


class ProposedSentence(Struct):
    parsed: ParsedSentence
    proposals: list[Proposal]
    wanted: list[set[TokenEdit]]  # by each editor

    def is_right(self, proposal: Proposal) -> bool:
        fixed = apply_edits(self.parsed.text, proposal.suggestion.fixes[0].edits)
        edits = set(token_edits(words_of(self.parsed.text), words_of(fixed)))
        return any(edits <= wanted for wanted in self.wanted)


class ProposedSet(NamedTuple):
    name: str
    documents: list[list[ProposedSentence]]


def propose_on(name: str, documents: Sequence[EditedDocument], proposer: Proposer) -> ProposedSet:
    proposed = []
    for document in tqdm(documents, desc=name, unit=" documents"):
        sentences = [sentence for sentence in document.sentences if sentence.before.text]
        rows = []
        for edited, (parsed, tagging) in zip(sentences, proposer.read([one.before for one in sentences]), strict=True):
            wanted = [set(token_edits(words_of(parsed.text), words_of(one.text))) for one in edited.references]
            rows.append(ProposedSentence(parsed, list(proposer.propose(parsed, tagging)), wanted))
        proposed.append(rows)
    return ProposedSet(name, proposed)
