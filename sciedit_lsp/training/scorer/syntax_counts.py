"""Counts tags, words, constituents and prepositions in clean prose."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
from tqdm import tqdm

from sciedit_lsp.checks.scorer.syntax_models import (
    CONSTITUENTS,
    NUMBER_OF,
    OWN_TAG,
    PREPOSITION,
    SYNTAX_FILE,
    TAG_BEFORE,
    TAGS,
    Counts,
    SyntaxCounts,
    first_slot,
    modified_words,
    padded_tags,
)
from sciedit_lsp.language.phrases import phrase_tree
from sciedit_lsp.language.sentence import ParsedSentence
from sciedit_lsp.training.parsed_corpus import parsed_corpus

_TREES = 40_000  # enough for some sixty labels, and trees are the slow part
_SHIPPED_MINIMUM_COUNT = 2


def train_syntax(corpus: Path, work: Path, models: Path) -> None:
    sentences = (one.parsed for one in parsed_corpus(corpus, work) if not one.held_out)
    count_syntax(tqdm(sentences, desc="counting", unit=" sentences"), _SHIPPED_MINIMUM_COUNT).save(models / SYNTAX_FILE)


def count_syntax(sentences: Iterable[ParsedSentence], minimum_count: int = 1) -> SyntaxCounts:
    trigrams: Counter[tuple[int, ...]] = Counter()
    siblings: Counter[tuple[int, ...]] = Counter()
    children: Counter[tuple[int, ...]] = Counter()
    with_words: Counter[int] = Counter()
    vocabulary: set[int] = set()
    for number, sentence in enumerate(sentences):
        tags, slots = padded_tags(sentence), [first_slot(token) for token in sentence.tokens]
        vocabulary.update(slots)
        trigrams.update(zip(tags, tags[1:], tags[2:], strict=False))
        with_words.update([slot + OWN_TAG + tag for slot, tag in zip(slots, tags[2:], strict=False)])
        with_words.update([slot + TAG_BEFORE + tag for slot, tag in zip(slots, tags[1:], strict=False)])
        with_words.update([slots[word.index] + PREPOSITION + chosen for word, chosen in modified_words(sentence)])
        if number < _TREES:
            for phrase in phrase_tree(sentence).walk():
                labels = [NUMBER_OF[child.label] for child in phrase.children]
                siblings.update(pairwise(labels))
                children.update([(NUMBER_OF[phrase.label], label) for label in labels])
    kept = sorted(key for key, count in with_words.items() if count >= minimum_count)
    return SyntaxCounts(
        tag_trigrams=_dense(trigrams, (len(TAGS),) * 3),
        siblings=_dense(siblings, (len(CONSTITUENTS),) * 2),
        children=_dense(children, (len(CONSTITUENTS),) * 2),
        word_keys=np.array([*kept, np.iinfo(np.int64).max]),
        word_counts=np.array([*(with_words[key] for key in kept), 0], dtype=np.uint32),
        vocabulary_size=np.array(len(vocabulary)),
    )


def _dense(counter: Counter[tuple[int, ...]], shape: tuple[int, ...]) -> Counts:
    counts = np.zeros(shape, dtype=np.uint32)
    for place, count in counter.items():
        counts[place] = count
    return counts
