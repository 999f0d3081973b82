"""The edit tagger: from sentences to the labels of their tokens."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from sciedit_lsp.checks.tagger.batching import Floats, Network, Run, Ticket
from sciedit_lsp.checks.tagger.labels import ACTIONS, GAPS
from sciedit_lsp.checks.tagger.pieces import PieceCutter
from sciedit_lsp.checks.tagger.tagging import Tagging
from sciedit_lsp.language.sentence import ParsedSentence, Sentence
from sciedit_lsp.language.tokens import token_spans
from sciedit_lsp.resources import SHIPPED_MODELS

TAGGER_FOLDER = "tagger"
NETWORK_FILE = "network.onnx"
TOKENIZER_FILE = "tokenizer.json"

_WINDOW = 94  # pieces; training saw no longer sentence
_CONTEXT = 16  # pieces at a window's inner edge, which are read but not tagged

_Part = tuple[Ticket, slice]  # a window, and the pieces that it tags


class Tagger:
    def __init__(self, folder: Path = SHIPPED_MODELS / TAGGER_FOLDER) -> None:
        self._network = Network(folder / NETWORK_FILE)
        self._cutter = PieceCutter(folder / TOKENIZER_FILE)

    def tag(self, sentence: Sentence | ParsedSentence) -> Tagging:
        return next(self.tag_all([sentence]))

    def tag_all(self, sentences: Sequence[Sentence | ParsedSentence]) -> Iterator[Tagging]:
        """Starts on all of them at once, in other threads."""
        run = Run(self._network)
        planned = []
        for sentence in sentences:
            words, cuts = self._cut(sentence.text)
            pieces = list(chain.from_iterable(cuts))
            parts = []
            for start, first, stop in _windows(len(pieces)):
                ticket = run.add([self._cutter.start, *pieces[start : start + _WINDOW], self._cutter.end])
                parts.append((ticket, slice(1 + first - start, 1 + stop - start)))
            planned.append((words, list(accumulate(map(len, cuts), initial=0))[:-1], parts))
        run.start()
        return (_finish(run, *one) for one in planned)

    def _cut(self, text: str) -> tuple[list[str], list[tuple[int, ...]]]:
        spans = token_spans(text)
        words = [text[start:end] for start, end in spans]
        spaced = (not start or text[start - 1] == " " for start, _ in spans)
        return words, self._cutter.cut(zip(words, spaced, strict=True))


def _finish(run: Run, words: list[str], first_pieces: list[int], parts: list[_Part]) -> Tagging:
    def joined(head: int, labels: int) -> Floats:
        rows = [run.logits(ticket)[head][tagged] for ticket, tagged in parts]
        return _normalized(np.concatenate([np.empty((0, labels), np.float32), *rows])[first_pieces])

    return Tagging(words, joined(0, len(ACTIONS)), joined(1, len(GAPS)))


def _windows(length: int) -> Iterator[tuple[int, int, int]]:
    """Where each window starts, and the range of pieces that it tags."""
    first = 0
    while first < length:
        start = max(0, min(first - _CONTEXT, length - _WINDOW))
        stop = length if start + _WINDOW >= length else start + _WINDOW - _CONTEXT
        yield start, first, stop
        first = stop


def _normalized(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))  # type: ignore[no-any-return]
