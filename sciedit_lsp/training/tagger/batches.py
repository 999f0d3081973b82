"""The stream of training batches. It depends on the seed alone, so a resumed run goes on where it stopped."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.checks.tagger.labels import ACTION_INDEX, GAP_INDEX
from sciedit_lsp.checks.tagger.pieces import PieceCutter
from sciedit_lsp.language.tokens import DISPLAY, MATH, REFERENCE
from sciedit_lsp.training.parsed_corpus import ParsedCorpusSentence
from sciedit_lsp.training.tagger.synthesis import synthesize

UNLABELLED = -100
_PIECES_PER_BATCH = 800
_BATCHES_PER_ROUND = 125
_SENTENCES_PER_ROUND = 3_300  # about what those batches hold
_LONGEST = 96
_UNEDITED_SOURCES = ("arxiv", "acl-abstracts", "planetmath", "plos", "stacks")


class Batch(NamedTuple):
    """Arrays of sentences by pieces. A token's labels stand at its first piece."""

    pieces: NDArray[np.int64]
    actions: NDArray[np.int64]
    gaps: NDArray[np.int64]
    present: NDArray[np.bool_]
    unedited: NDArray[np.bool_]  # one per sentence: no copy editor has seen its source


class _Example(NamedTuple):
    pieces: list[int]
    actions: list[int]
    gaps: list[int]
    unedited: bool


def training_batches(
    sentences: Sequence[ParsedCorpusSentence], cutter: PieceCutter, *, seed: int, first_step: int
) -> Iterator[Batch]:
    generator = random.Random(seed)
    order = [one for one in sentences for _ in range(int(_uses(one) + generator.random()))]
    generator.shuffle(order)
    first_round, done = divmod(first_step, _BATCHES_PER_ROUND)
    for number in count(first_round):
        generator.seed(f"{seed}/{number}")
        drawn = (order[(number * _SENTENCES_PER_ROUND + offset) % len(order)] for offset in range(_SENTENCES_PER_ROUND))
        groups = _by_length([_example(sentence, cutter, generator) for sentence in drawn])
        generator.shuffle(groups)
        yield from (_batch(groups[step % len(groups)]) for step in range(done, _BATCHES_PER_ROUND))
        done = 0


def _uses(sentence: ParsedCorpusSentence) -> float:
    """Mathematical prose is scarce in the corpus and common in manuscripts; the life sciences are the reverse."""
    text = sentence.parsed.text
    if text[-1] not in ".?:" and not text.endswith(DISPLAY):
        return 0.2
    uses = 0.5 if sentence.source.startswith(("elife", "craft", "plos")) else 0.8
    return uses * (3.0 if DISPLAY in text else 2.0 if MATH in text else 1.4 if REFERENCE in text else 1.0)


def _example(sentence: ParsedCorpusSentence, cutter: PieceCutter, generator: random.Random) -> _Example:
    words = synthesize(sentence.parsed, generator)
    pieces, actions, gaps = [cutter.start], [UNLABELLED], [UNLABELLED]
    for word, cut in zip(words, cutter.cut((word.text, word.spaced) for word in words), strict=True):
        rest = [UNLABELLED] * (len(cut) - 1)
        pieces += cut
        actions += [ACTION_INDEX[word.action] if word.action else UNLABELLED, *rest]
        gaps += [GAP_INDEX[word.gap] if word.gap else UNLABELLED, *rest]
    unedited = sentence.source.startswith(_UNEDITED_SOURCES)
    return _Example([*pieces, cutter.end], [*actions, UNLABELLED], [*gaps, UNLABELLED], unedited)


def _by_length(examples: list[_Example]) -> list[list[_Example]]:
    groups: list[list[_Example]] = [[]]
    for example in sorted((one for one in examples if len(one.pieces) <= _LONGEST), key=lambda one: len(one.pieces)):
        if len(groups[-1]) * len(example.pieces) >= _PIECES_PER_BATCH:
            groups.append([])
        groups[-1].append(example)
    return groups


def _batch(examples: list[_Example]) -> Batch:
    lengths = np.array([len(example.pieces) for example in examples])
    present = np.arange(lengths.max()) < lengths[:, None]

    def padded(rows: list[list[int]], filler: int) -> NDArray[np.int64]:
        array = np.full(present.shape, filler, dtype=np.int64)
        array[present] = np.concatenate(rows)
        return array

    return Batch(
        padded([example.pieces for example in examples], 0),
        padded([example.actions for example in examples], UNLABELLED),
        padded([example.gaps for example in examples], UNLABELLED),
        present,
        np.array([example.unedited for example in examples]),
    )
