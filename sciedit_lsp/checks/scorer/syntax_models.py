"""The counts of section 3.2 that need tags or trees: tag n-grams, words with tags, constituents and prepositions."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.language.lexicon import word_key
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.resources import SHIPPED_MODELS

SYNTAX_FILE = "syntax.npz"

# The first stands beyond the ends of a sentence.
TAGS = """EDGE $ '' , -LRB- -RRB- . : ADD AFX CC CD DT EX FW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS PDT POS PRP
    PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX _SP ``""".split()
CONSTITUENTS = [*TAGS, "S", "SBAR", "VP", "NP", "PP", "ADJP", "ADVP"]
PREPOSITIONS = """about above across after against along among around as at before behind below between beyond by during
    for from in inside into near of on onto over per through throughout to toward towards under upon via with within
    without""".split()
NUMBER_OF = {label: number for number, label in enumerate(CONSTITUENTS)}

# A word's key leaves eight bits for what is counted with it: its tag, the tag before it or a preposition after it.
OWN_TAG, TAG_BEFORE, PREPOSITION = 0, 64, 128
_SLOT_BITS = 8
_PREPOSITION_NUMBER = {word: number for number, word in enumerate(PREPOSITIONS)}

Counts = NDArray[np.uint32]


@dataclass(frozen=True)
class SyntaxCounts:
    tag_trigrams: Counts  # by tag number; two edges stand before a sentence and two after it
    siblings: Counts  # [left, right]
    children: Counts  # [parent, child]
    word_keys: NDArray[np.int64]  # sorted; the last is the largest possible, with count 0
    word_counts: Counts
    vocabulary_size: NDArray[np.int64]

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **{part.name: getattr(self, part.name) for part in fields(self)})

    def with_words(self, keys: NDArray[np.int64]) -> Counts:
        """The count for each sum of a `first_slot` and an offset, such as `TAG_BEFORE + NUMBER_OF["DT"]`."""
        places = self.word_keys.searchsorted(keys)
        counts: Counts = self.word_counts[places] * (self.word_keys[places] == keys)
        return counts


def first_slot(token: Token) -> int:
    return word_key(token.lower) << _SLOT_BITS


def padded_tags(sentence: ParsedSentence) -> list[int]:
    return [0, 0, *(NUMBER_OF[token.tag] for token in sentence.tokens), 0, 0]


def modified_words(sentence: ParsedSentence) -> list[tuple[Token, int]]:
    """Each word that a prepositional phrase modifies, with the number of the preposition."""
    return [
        (sentence.tokens[token.head], _PREPOSITION_NUMBER[token.lower])
        for token in sentence.tokens
        if token.dep in ("prep", "agent") and token.lower in _PREPOSITION_NUMBER
    ]


@cache
def syntax_counts() -> SyntaxCounts:
    return SyntaxCounts.load(SHIPPED_MODELS / SYNTAX_FILE)
