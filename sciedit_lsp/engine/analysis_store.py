"""The analyses made with one set of models. The slow models load only when a sentence is new."""

import gc
import logging
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.verdict import Judge
from sciedit_lsp.engine.disk_cache import DiskCache
from sciedit_lsp.language.sentence import Sentence

if TYPE_CHECKING:
    from sciedit_lsp.checks.analyser import Analyser

_log = logging.getLogger(__name__)
_RECENT = 1_000
FAILED = Analysis()  # stands in for a sentence that the models could not analyse; never written to disk


class AnalysisStore:
    def __init__(self, models: Path | None, digest: str, *, disk_cache: bool) -> None:
        self.judge = Judge(models)
        self.disk = DiskCache(digest) if disk_cache else None
        self._models = models
        self._recent: dict[Sentence, Analysis] = {}  # serves undo, and text moved between documents

    @cached_property
    def analyser(self) -> "Analyser":
        # The models bring a million objects that live for good. Each full collection would stall on them.
        collecting = gc.isenabled()
        gc.disable()
        try:
            from sciedit_lsp.checks.analyser import Analyser

            return Analyser(self._models)
        finally:
            gc.freeze()
            if collecting:
                gc.enable()

    @property
    def is_warm(self) -> bool:
        return bool(self._recent)

    def warm_up(self) -> None:
        """Loads the models, and the tables that they load on first use."""
        self.analyse([Sentence("This sentense wakes up an model and its tables.")])

    def analyse(self, sentences: Sequence[Sentence]) -> dict[Sentence, Analysis]:
        analyses = {sentence: self._recent[sentence] for sentence in sentences if sentence in self._recent}
        if new := [sentence for sentence in sentences if sentence not in analyses]:
            analyses.update(zip(new, self._analyse(new), strict=True))
        self._recent |= analyses
        while len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]
        return analyses

    def _analyse(self, sentences: list[Sentence]) -> list[Analysis]:
        analyser = self.analyser
        try:
            return analyser.analyse(sentences)
        except Exception:
            if len(sentences) > 1:
                return [self._analyse([sentence])[0] for sentence in sentences]
            _log.exception("A sentence could not be analysed")
            return [FAILED]
