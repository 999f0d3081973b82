"""The checker's analyses of training and test sentences, kept between runs in the user's cache."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import msgpack
from tqdm import tqdm

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.engine.analysis_store import AnalysisStore
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.model_folder import check_model_folder

_SHARD = 256  # sentences; an interrupted run loses no more


class CachedAnalyses:
    def __init__(self, models: Path | None = None) -> None:
        self._store = AnalysisStore(models, check_model_folder(models) if models else "", disk_cache=True)
        self._known: dict[Sentence, Analysis] = {}
        self.judge = self._store.judge

    def prepare(self, sentences: Iterable[Sentence]) -> None:
        """Analyses many sentences ahead of `of`, with a progress bar."""
        new = [sentence for sentence in dict.fromkeys(sentences) if sentence.text and sentence not in self._known]
        with tqdm(total=len(new), desc="analysing", unit=" sentences", disable=not new) as progress:
            for start in range(0, len(new), _SHARD):
                shard = new[start : start + _SHARD]
                self._known |= self._analysed(shard)
                progress.update(len(shard))

    def of(self, sentences: Sequence[Sentence]) -> list[Analysis]:
        self.prepare(sentences)
        return [self._known.get(sentence) or Analysis() for sentence in sentences]

    def _analysed(self, shard: list[Sentence]) -> dict[Sentence, Analysis]:
        assert self._store.disk
        name = Path(hashlib.sha256(msgpack.encode(shard)).hexdigest())
        if not (analyses := self._store.disk.load(name)):
            # Straight from the analyser: a sentence that fails should stop training, not pass as blank.
            analyses = dict(zip(shard, self._store.analyser.analyse(shard), strict=True))
            self._store.disk.store(name, analyses)
        return analyses
