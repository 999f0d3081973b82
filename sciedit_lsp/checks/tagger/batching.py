"""Runs the tagger's network on windows of pieces, in batches of like length, beside the caller's own work.

A window's padding depends on its length alone, so its result is the same in any batch, bit for bit.
"""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

_LENGTH_STEP = 4
_PIECES_PER_BATCH = 192  # enough to make up for reading the weights from memory
_CORES_FOR_TWO_THREADS = 3  # a third thread would only wait for the parser and the rules

Floats = NDArray[np.float32]


@dataclass(slots=True)
class _Batch:
    length: int
    windows: list[list[int]] = field(default_factory=list)
    logits: Future[list[Floats]] = field(init=False)


Ticket = tuple[_Batch, int]


class Network:
    def __init__(self, path: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every shape of batch
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self.threads = ThreadPoolExecutor(1 + ((os.cpu_count() or 1) >= _CORES_FOR_TWO_THREADS), "tagger")

    def compute(self, batch: _Batch) -> list[Floats]:
        present = np.arange(batch.length) < np.array([[len(window)] for window in batch.windows])
        pieces = np.zeros(present.shape, np.int64)
        pieces[present] = list(chain.from_iterable(batch.windows))
        logits: list[Floats] = self._session.run(None, {"pieces": pieces, "present": present})
        return logits


class Run:
    """Add all windows, start, and then collect their results."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._batches: list[_Batch] = []
        self._filling: dict[int, _Batch] = {}

    def add(self, window: list[int]) -> Ticket:
        length = len(window) + -len(window) % _LENGTH_STEP
        batch = self._filling.get(length)
        if batch is None or len(batch.windows) * length >= _PIECES_PER_BATCH:
            batch = self._filling[length] = _Batch(length)
            self._batches.append(batch)
        batch.windows.append(window)
        return batch, len(batch.windows) - 1

    def start(self) -> None:
        for batch in self._batches:
            batch.logits = self._network.threads.submit(self._network.compute, batch)

    def logits(self, ticket: Ticket) -> list[Floats]:
        """Those of each head. Rather than wait, the caller's thread takes over the next batch that is not begun."""
        wanted, row = ticket
        while not wanted.logits.done() and self._batches:
            batch = self._batches.pop(0)
            if batch.logits.cancel():
                batch.logits = Future()
                batch.logits.set_result(self._network.compute(batch))
        return [head[row] for head in wanted.logits.result()]
