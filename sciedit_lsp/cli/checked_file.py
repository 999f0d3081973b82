"""A file's report, narrowed to what the command was asked to show."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from sciedit_lsp.cli.lines import Lines
from sciedit_lsp.engine.findings import Finding
from sciedit_lsp.engine.report import Report, ScoredSentence


@dataclass(frozen=True)
class CheckedFile:
    name: str
    report: Report
    findings: list[Finding]
    sentences: list[ScoredSentence]

    @property
    def text(self) -> str:
        return self.report.source

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    def narrowed(self, is_shown: Callable[[int, int], bool]) -> "CheckedFile":
        """With only the findings and sentences whose ranges pass."""
        return replace(
            self,
            findings=[finding for finding in self.findings if is_shown(finding.start, finding.end)],
            sentences=[sentence for sentence in self.sentences if is_shown(sentence.start, sentence.end)],
        )
