"""The result of checking one version of a document. It never changes, so any thread may use it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from msgspec import Struct

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.engine.findings import Finding, Remark, compatible_fixes
from sciedit_lsp.engine.outline import Outline
from sciedit_lsp.engine.placing import Placed
from sciedit_lsp.markup.passage import PlaceholderKind

_NEARBY = 50  # findings either side of a place, among which those of its sentence are sought


class ScoredSentence(Struct, frozen=True):
    start: int
    end: int
    probability: float  # that it needs editing
    number: int


class Report(Struct, frozen=True):
    source: str
    findings: list[Finding]  # in the order of the source
    notices: list[Remark]  # on what was not checked
    outline: Outline
    placed: list[Placed]
    probabilities: dict[int, float]  # by the number of each sentence that is analysed so far
    reasons: Callable[[int], Sequence[str]]  # for the probability of the sentence with this number

    @property
    def complete(self) -> bool:
        return len(self.probabilities) == len(self.outline.sentences)

    def sentences(self) -> list[ScoredSentence]:
        return [self._scored(number) for number in self.probabilities]

    def flagged_sentence_at(self, offset: int) -> ScoredSentence | None:
        """The innermost sentence here that has a finding: a footnote lies inside another sentence."""
        middle = bisect_left(self.findings, offset, key=lambda finding: finding.start)
        nearby = self.placed[max(middle - _NEARBY, 0) : middle + _NEARBY]
        flagged = [self._scored(number) for number in {placed.sentence for placed in nearby}]
        around = [sentence for sentence in flagged if sentence.start <= offset < sentence.end]
        return min(around, key=lambda sentence: sentence.end - sentence.start, default=None)

    def findings_in(self, number: int) -> list[Finding]:
        return [placed.finding for placed in self.placed if placed.sentence == number]

    def corrected(self, number: int) -> str | None:
        """The sentence as it would read with the best fix of each finding; None if it has no fix."""
        fixes = [one.suggestion.fixes[0] for one in self.placed if one.sentence == number and one.finding.fixes]
        if not fixes:
            return None
        sentence = self.outline.sentences[number]
        edits = [edit for fix in compatible_fixes(fixes) for edit in fix.edits]
        edits += [
            Edit(found.start, found.end, "[display]" if found.kind is PlaceholderKind.DISPLAY else found.source)
            for found in sentence.placeholders
            if not any(edit.start < found.end and found.start < edit.end for edit in edits)
        ]
        return apply_edits(sentence.text, edits)

    def _scored(self, number: int) -> ScoredSentence:
        return ScoredSentence(*self.outline.source_range(number), self.probabilities[number], number)
