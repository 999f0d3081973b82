"""Runs every check on sentences, each on its own. This is the slow half of checking, and the one that needs models."""

from collections.abc import Sequence
from pathlib import Path

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.calibration.calibrator import calibrate
from sciedit_lsp.checks.calibration.weights import Calibration
from sciedit_lsp.checks.catalogue import DOCUMENT_RULES, SENTENCE_RULES
from sciedit_lsp.checks.guard import guarded
from sciedit_lsp.checks.proposer import Proposer
from sciedit_lsp.checks.rule import Mention, Proposal, Suggestion
from sciedit_lsp.checks.scorer.evidence import Evidence
from sciedit_lsp.checks.scorer.measurer import Measurer
from sciedit_lsp.checks.tagger.tagging import Tagging
from sciedit_lsp.language.sentence import ParsedSentence, Sentence


class Analyser:
    """Not for use by two threads at once."""

    def __init__(self, models: Path | None = None) -> None:
        """`models` is a folder that `sciedit train` made; what it lacks comes from the shipped models."""
        self._proposer = Proposer(models)
        self._calibration = Calibration.load(models)
        self._measurer = Measurer()

    def analyse(self, sentences: Sequence[Sentence]) -> list[Analysis]:
        return [self._analyse(parsed, tagging) for parsed, tagging in self._proposer.read(sentences)]

    def _analyse(self, parsed: ParsedSentence, tagging: Tagging) -> Analysis:
        suggestions: list[Suggestion] = []
        mentions: dict[str, tuple[Mention, ...]] = {}
        proposals: list[Proposal] = []
        evidence = Evidence()
        for rule in SENTENCE_RULES:
            with guarded(rule.name):
                suggestions += tuple(rule.check(parsed))
        for observer in DOCUMENT_RULES:
            with guarded(observer.name):
                if found := tuple(observer.observe(parsed)):
                    mentions[observer.name] = found
        with guarded("learned edits"):
            proposals = calibrate(parsed, list(self._proposer.propose(parsed, tagging)), self._calibration)
        with guarded("sentence scorer"):
            evidence = self._measurer.measure(parsed, suggestions, proposals, tagging.summary())
        return Analysis(parsed.sentence.word_count, tuple(suggestions), mentions, tuple(proposals), evidence)
