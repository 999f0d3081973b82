"""One document under check. It keeps what it has learnt, so a new version costs only its changed sentences."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.engine.analysis_store import FAILED, AnalysisStore
from sciedit_lsp.engine.outline import Outline
from sciedit_lsp.engine.placing import Placer
from sciedit_lsp.engine.report import Report
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.engine.sieve import Sieve
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.markup.prose import Prose


class Document:
    def __init__(self, path: Path | None, settings: Settings, store: AnalysisStore) -> None:
        self.store = store
        self.outline = Outline(Prose([]))
        self._path = path
        self._source = ""
        self._settings = settings
        self._placer = Placer(Sieve(settings))
        self._analyses = store.disk.load(path) if store.disk and path else {}
        self._pending: list[int] = []
        self._unsaved = False

    @property
    def pending(self) -> int:
        """The number of sentences still to be analysed."""
        return len(self._pending)

    def update(self, source: str, prose: Prose, settings: Settings) -> None:
        if settings != self._settings:
            self._settings, self._placer = settings, Placer(Sieve(settings))
        self._source = source
        self.outline = Outline(prose, self.outline)
        found = list(map(self._analyses.get, self.outline.sentences))
        self._pending = [number for number, analysis in enumerate(found) if analysis is None]
        pairs = zip(self.outline.sentences, found, strict=True)
        self._analyses = {sentence: analysis for sentence, analysis in pairs if analysis is not None}

    def analyse(self, *, characters: int, near: int = 0) -> None:
        """Analyses about this much pending prose, the nearest to the source offset `near` first."""
        centre = self.outline.number_near(near)
        low = high = bisect_left(self._pending, centre)
        batch: dict[Sentence, None] = {}
        while characters > 0 and high - low < len(self._pending):
            if low == 0 or (
                high < len(self._pending) and self._pending[high] - centre <= centre - self._pending[low - 1]
            ):
                number, high = self._pending[high], high + 1
            else:
                number, low = self._pending[low - 1], low - 1
            sentence = self.outline.sentences[number]
            if sentence not in self._analyses and sentence not in batch:
                batch[sentence] = None
                characters -= len(sentence.text)
        self._analyses |= self.store.analyse(list(batch))
        self._unsaved |= bool(batch)
        del self._pending[low:high]

    def report(self) -> Report:
        """On the sentences analysed so far."""
        outline, settings = self.outline, self._settings
        pending = set(self._pending)
        numbers = [number for number in range(len(outline.sentences)) if number not in pending]
        analyses: list[Analysis] = [self._analyses[outline.sentences[number]] for number in numbers]
        words = self._placer.sieve.words
        options = CheckOptions(settings.strictness, settings.dialect, settings.field, words, outline.prose.acronyms)
        verdict = self.store.judge.judge(analyses, options)
        suggestions = _renumbered(verdict.suggestions, numbers) if pending else verdict.suggestions
        placed = self._placer.place(outline, suggestions)
        return Report(
            source=self._source,
            findings=[one.finding for one in placed],
            notices=list(outline.notices()),
            outline=outline,
            placed=placed,
            probabilities=dict(zip(numbers, verdict.probabilities, strict=True)),
            reasons=lambda number: verdict.reasons(bisect_left(numbers, number)),
        )

    def save(self) -> None:
        """To the disk cache."""
        if self._unsaved and self.store.disk and self._path:
            sound = {sentence: analysis for sentence, analysis in self._analyses.items() if analysis is not FAILED}
            self.store.disk.store(self._path, sound)
        self._unsaved = False


def _renumbered(suggestions: list[tuple[int, Suggestion]], numbers: list[int]) -> Iterator[tuple[int, Suggestion]]:
    for index, suggestion in suggestions:
        related = suggestion.related and replace(suggestion.related, sentence=numbers[suggestion.related.sentence])
        yield numbers[index], replace(suggestion, related=related)
