"""The checker's analyses of training and test sentences, kept between runs in the user's cache."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from sciedit_lsp.checks.analyser import Analyser
from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.scorer.weights import SCORER_FILE
from sciedit_lsp.checks.verdict import Judge
from sciedit_lsp.engine.disk_cache import DiskCache
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.model_folder import check_model_folder

_SHARDS = 32  # files; a sentence's text picks its file, so any part of a set finds its analyses again
_BATCH = 256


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
        shards: defaultdict[int, list[Sentence]] = defaultdict(list)
        for sentence in dict.fromkeys(sentences):
            if sentence.text and sentence not in self._known:
                shards[zlib.crc32(sentence.text.encode(errors="replace")) % _SHARDS].append(sentence)
        if not shards:
            return
        with tqdm(total=sum(map(len, shards.values())), desc="analysing", unit=" sentences") as progress:
            for number, shard in shards.items():
                self._prepare_shard(Path(f"training shard {number}"), shard, progress.update)

    def of(self, sentences: Sequence[Sentence]) -> list[Analysis]:
        self.prepare(sentences)
        return [self._known.get(sentence) or Analysis() for sentence in sentences]

    def _prepare_shard(self, name: Path, shard: list[Sentence], advance: Callable[[int], object]) -> None:
        stored = self._disk.load(name)
        new = [sentence for sentence in shard if sentence not in stored]
        advance(len(shard) - len(new))
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            stored.update(zip(batch, self._analyser.analyse(batch), strict=True))
            advance(len(batch))
        if new:
            self._disk.store(name, stored)
        self._known.update((sentence, stored[sentence]) for sentence in shard)
