"""All that is known of one sentence on its own. It is plain data, so it can be cached in memory and on disk."""

from msgspec import Struct

from sciedit_lsp.checks.rule import Mention, Proposal, Suggestion
from sciedit_lsp.checks.scorer.evidence import Evidence


class Analysis(Struct, frozen=True):
    words: int = 0
    suggestions: tuple[Suggestion, ...] = ()
    mentions: dict[str, tuple[Mention, ...]] = {}
    proposals: tuple[Proposal, ...] = ()
    evidence: Evidence = Evidence()
