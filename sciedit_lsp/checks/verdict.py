"""From the analyses of a document's sentences to what is said about it. This is the quick half of checking."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.calibration.adaptation import decide
from sciedit_lsp.checks.calibration.weights import Calibration
from sciedit_lsp.checks.catalogue import DOCUMENT_RULES
from sciedit_lsp.checks.guard import guarded
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import Mention, Suggestion
from sciedit_lsp.checks.scorer.scorer import Scorer


class Verdict(Struct):
    suggestions: list[tuple[int, Suggestion]]  # each with its sentence's number; several may be about one fault
    probabilities: list[float]  # that each sentence needs editing
    reasons: Callable[[int], list[str]]  # why the sentence of this number got its probability, the weightiest first


class Judge:
    """Loads only small tables, so a document whose analyses are cached is judged at once."""

    def __init__(self, models: Path | None = None) -> None:
        self._calibration = Calibration.load(models)
        self._scorer = Scorer(models)

    def judge(self, analyses: Sequence[Analysis], options: CheckOptions) -> Verdict:
        by_rules = apply_rules(analyses, options)
        found = list(by_rules)
        with guarded("learned edits"):
            found += list(decide(analyses, self._calibration, options.strictness))
        with guarded("sentence scorer"):
            scores = self._scorer.score([analysis.evidence for analysis in analyses], options, by_rules)
            return Verdict([*found, *scores.flags(found)], scores.probabilities, scores.reasons)
        return Verdict(found, [0.0] * len(analyses), lambda _: [])


def apply_rules(analyses: Sequence[Analysis], options: CheckOptions) -> list[tuple[int, Suggestion]]:
    """What the sentence rules and the document rules say, without the learned edits."""
    found = [(number, one) for number, analysis in enumerate(analyses) for one in analysis.suggestions]
    mentions: dict[str, list[tuple[int, Mention]]] = {rule.name: [] for rule in DOCUMENT_RULES}
    for number, analysis in enumerate(analyses):
        for name, noted in analysis.mentions.items():
            gathered = mentions[name]
            for mention in noted:
                gathered.append((number, mention))
    for rule in DOCUMENT_RULES:
        with guarded(rule.name):
            found += list(rule.judge(mentions[rule.name], options))
    return found
