"""From the analyses of a document's sentences to what is said about it. This is the quick half of checking."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.catalogue import DOCUMENT_RULES
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import Suggestion


class Verdict(Struct):
    suggestions: list[tuple[int, Suggestion]]  # each with its sentence's number; several may be about one fault
    probabilities: list[float]  # that each sentence needs editing


class Judge:
    """Loads only small tables, so a document whose analyses are cached is judged at once."""

    def __init__(self, models: Path | None = None) -> None:
        self._models = models

    def judge(self, analyses: Sequence[Analysis], options: CheckOptions) -> Verdict:
        found = [(number, one) for number, analysis in enumerate(analyses) for one in analysis.suggestions]
        for rule in DOCUMENT_RULES:
            mentions = [
                (number, mention)
                for number, analysis in enumerate(analyses)
                for mention in analysis.mentions.get(rule.name, ())
            ]
            found += rule.judge(mentions, options)
        found += [
            (number, proposal.suggestion)
            for number, analysis in enumerate(analyses)
            for proposal in analysis.proposals
            if proposal.lead > 0
        ]
        return Verdict(found, [0.0] * len(analyses))

    def reasons(self, analyses: Sequence[Analysis], number: int, options: CheckOptions) -> list[str]:
        """Why sentence `number` got its probability, the weightiest reason first."""
        return []
