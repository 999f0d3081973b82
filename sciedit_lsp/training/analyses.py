"""The checker's analyses of training and test sentences, kept between runs in the user's cache."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from msgspec import msgpack
from tqdm import tqdm

from sciedit_lsp.checks.analyser import Analyser
from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.scorer.weights import SCORER_FILE
from sciedit_lsp.checks.verdict import Judge
from sciedit_lsp.engine.disk_cache import DiskCache
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.model_folder import check_model_folder

_SHARD = 256  # sentences; an interrupted run loses no more


class CachedAnalyses:
    def __init__(self, models: Path | None = None) -> None:
        self._models = models
        # No analysis depends on the scorer's weights, so the cache outlives a new fit.
        self._disk = DiskCache(check_model_folder(models, ignoring=SCORER_FILE) if models else "")
        self._known: dict[Sentence, Analysis] = {}

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._models)

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self._models)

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
        name = Path(hashlib.sha256(msgpack.encode(shard)).hexdigest())
        if not (analyses := self._disk.load(name)):
            analyses = dict(zip(shard, self._analyser.analyse(shard), strict=True))
            self._disk.store(name, analyses)
        return analyses
