"""Runs the edit tagger."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sciedit_lsp.checks.tagger.labels import ACTIONS, GAPS
from sciedit_lsp.checks.tagger.pieces import PieceCutter
from sciedit_lsp.checks.tagger.tagging import Tagging
from sciedit_lsp.language.sentence import ParsedSentence, Sentence
from sciedit_lsp.language.tokens import token_spans
from sciedit_lsp.resources import SHIPPED_MODELS

TAGGER_FOLDER = "tagger"
NETWORK_FILE = "network.onnx"
TOKENIZER_FILE = "tokenizer.json"

_MOST_THREADS = 3  # more would only wait for the parser and the rules
_WINDOW = 94  # pieces; training saw no longer sentence
_CONTEXT = 16  # pieces at a window's inner edge, which are read but not tagged


class _Run(NamedTuple):
    logits: Future[list[NDArray[np.float32]]]
    tagged: slice


class Tagger:
    """Each sentence runs alone, since int8 scales would tie its result to its batch."""

    def __init__(self, folder: Path = SHIPPED_MODELS / TAGGER_FOLDER) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every sentence length
        self._session = onnxruntime.InferenceSession(folder / NETWORK_FILE, options, ["CPUExecutionProvider"])
        self._cutter = PieceCutter(folder / TOKENIZER_FILE)
        self._threads = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS), "tagger")

    def tag(self, sentence: Sentence | ParsedSentence) -> Tagging:
        return next(self.tag_all([sentence]))

    def tag_all(self, sentences: Sequence[Sentence | ParsedSentence]) -> Iterator[Tagging]:
        """Starts on all of them at once, in other threads."""
        started = [self._start(sentence.text) for sentence in sentences]
        return (_finish(*one) for one in started)

    def _start(self, text: str) -> tuple[list[str], list[int], list[_Run]]:
        spans = token_spans(text)
        words = [text[start:end] for start, end in spans]
        cuts = self._cutter.cut(zip(words, (not start or text[start - 1] == " " for start, _ in spans), strict=True))
        pieces = list(chain.from_iterable(cuts))
        runs = []
        for start, first, stop in _windows(len(pieces)):
            window = np.array([self._cutter.start, *pieces[start : start + _WINDOW], self._cutter.end], np.int64)
            logits = self._threads.submit(self._session.run, None, {"pieces": window})
            runs.append(_Run(logits, slice(1 + first - start, 1 + stop - start)))
        return words, list(accumulate(map(len, cuts), initial=0))[:-1], runs


def _finish(words: list[str], first_pieces: list[int], runs: list[_Run]) -> Tagging:
    def joined(head: int, labels: int) -> NDArray[np.float32]:
        parts = [np.empty((0, labels), np.float32), *(run.logits.result()[head][run.tagged] for run in runs)]
        return _normalized(np.concatenate(parts)[first_pieces])

    return Tagging(words, joined(0, len(ACTIONS)), joined(1, len(GAPS)))


def _windows(length: int) -> Iterator[tuple[int, int, int]]:
    """Where each window starts, and the range of pieces that it tags."""
    first = 0
    while first < length:
        start = max(0, min(first - _CONTEXT, length - _WINDOW))
        stop = length if start + _WINDOW >= length else start + _WINDOW - _CONTEXT
        yield start, first, stop
        first = stop


def _normalized(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))  # type: ignore[no-any-return]
