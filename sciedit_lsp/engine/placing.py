"""From suggestions in sentences to findings in the source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.engine.findings import Finding, Remark, shifted
from sciedit_lsp.engine.outline import Outline
from sciedit_lsp.engine.sieve import Sieve, identify
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.markup.prose import PlacedPassage
from sciedit_lsp.markup.source_map import SourceMap


class Placed(Struct, frozen=True, gc=False):
    finding: Finding
    sentence: int
    suggestion: Suggestion


class Placer:
    """Remembers what it mapped for the last version of a document, since most of it stays."""

    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self._known: dict[tuple[SourceMap, int, Suggestion], Finding] = {}  # with offsets from the block's start

    def place(self, outline: Outline, suggestions: Iterable[tuple[int, Suggestion]]) -> list[Placed]:
        by_sentence = defaultdict(list)
        for number, suggestion in suggestions:
            if not _is_suppressed(outline, number, suggestion):
                by_sentence[number].append(suggestion)
        known, self._known = self._known, {}
        found = []
        for number, candidates in by_sentence.items():
            sentence = outline.sentences[number]
            passage, offset = outline.place(number)
            for suggestion in self.sieve.sift(sentence, candidates):
                # The parts that change with the rest of the document are filled in afterwards.
                key = passage.map, offset, replace(suggestion, message="", confidence=0.0, related=None)
                mapped = known.get(key) or self._map(PlacedPassage(passage.map, 0), offset, sentence, suggestion)
                self._known[key] = mapped
                finding = replace(
                    shifted(mapped, passage.offset),
                    message=suggestion.message,
                    confidence=suggestion.confidence,
                    related=_related(outline, suggestion),
                )
                found.append(Placed(finding, number, suggestion))
        return sorted(found, key=lambda one: (one.finding.start, one.finding.end, one.finding.rule))

    def _map(self, passage: PlacedPassage, offset: int, sentence: Sentence, suggestion: Suggestion) -> Finding:
        start, end = passage.source_range(offset + suggestion.start, offset + suggestion.end)
        fixes = tuple(_source_fixes(passage, offset, suggestion.fixes))
        # A word for "\emph{new}" goes before the command, and the finding should reach the place of its fix.
        for edit in fixes[0].edits if fixes else ():
            if edit.start == edit.end and _inserts_beside(suggestion):
                start, end = min(start, edit.start), max(end, edit.end)
        severity = self.sieve.severities[suggestion.rule]
        return Finding(suggestion.rule, severity, "", 0.0, start, end, fixes, None, identify(sentence, suggestion))


def _source_fixes(passage: PlacedPassage, offset: int, fixes: Iterable[Fix]) -> Iterator[Fix]:
    for fix in fixes:
        if edits := passage.source_edits(Edit(offset + edit.start, offset + edit.end, edit.text) for edit in fix.edits):
            yield replace(fix, edits=edits)


def _inserts_beside(suggestion: Suggestion) -> bool:
    return any(edit.start == edit.end in (suggestion.start, suggestion.end) for edit in suggestion.fixes[0].edits)


def _is_suppressed(outline: Outline, number: int, suggestion: Suggestion) -> bool:
    if not outline.prose.suppressions:
        return False
    start, _ = outline.source_range(number, suggestion.start, suggestion.end)
    return outline.prose.is_suppressed(suggestion.rule, start)


def _related(outline: Outline, suggestion: Suggestion) -> Remark | None:
    related = suggestion.related
    if related is None:
        return None
    return Remark(*outline.source_range(related.sentence, related.start, related.end), related.message)
