"""What WordNet says of single words. A noun stands for its commonest sense."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sciedit_lsp.resources import SHIPPED_MODELS

TABLE_FILE = "wordnet.npz"
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")  # in the order of their bits
NO_SYNSET = -1

# WordNet's lexicographer files for nouns, which it numbers from 3.
NOUN_CATEGORIES = """top act animal artifact attribute body cognition communication event feeling food group location
    motive object person phenomenon plant possession process quantity relation shape state substance time""".split()

_ENDINGS = {
    "noun": [pair.split(">") for pair in "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y".split()],
    "verb": [pair.split(">") for pair in "s> ies>y es>e es> ed>e ed> ing>e ing>".split()],
    "adj": [pair.split(">") for pair in "er> est> er>e est>e".split()],
    "adv": [],
}


class NounSense(NamedTuple):
    category: str  # one of NOUN_CATEGORIES
    hypernyms: tuple[str, ...]  # from the nearest up to "entity"


class _Table(NamedTuple):
    words: NDArray[np.bytes_]  # sorted; lemmas and irregular forms
    parts: NDArray[np.uint8]  # by word
    senses: NDArray[np.int32]  # by word: the synset of the noun
    names: NDArray[np.bytes_]  # by synset, as are the next two
    categories: NDArray[np.uint8]
    parents: NDArray[np.int32]


@lru_cache(maxsize=8192)
def is_known(word: str) -> bool:
    """Whether WordNet has the word, inflected or not. It has no function words."""
    return any(_find(word.lower(), part) is not None for part in PARTS_OF_SPEECH)


def is_noun(word: str) -> bool:
    """Whether the word can be a noun, singular or plural."""
    return noun_sense(word) is not None


@lru_cache(maxsize=8192)
def noun_sense(word: str) -> NounSense | None:
    row = _find(word.lower(), "noun")
    if row is None:
        return None
    table = _table()
    synset = table.senses[row]
    category, hypernyms = NOUN_CATEGORIES[table.categories[synset]], []
    while (synset := table.parents[synset]) != NO_SYNSET:
        hypernyms.append(table.names[synset].decode())
    return NounSense(category, tuple(hypernyms))


def _find(word: str, part: str) -> int | None:
    table, bit = _table(), 1 << PARTS_OF_SPEECH.index(part)
    stems = (word.removesuffix(ending) + base for ending, base in _ENDINGS[part] if word.endswith(ending))
    for form in (word, *stems):
        if form.isascii() and len(form) <= table.words.itemsize:
            key = np.array(form, dtype=table.words.dtype)  # a key of another width would have the table copied
            row = int(table.words.searchsorted(key))
            if row < len(table.words) and table.words[row] == key and table.parts[row] & bit:
                return row
    return None


@cache
def _table() -> _Table:
    with np.load(SHIPPED_MODELS / TABLE_FILE) as arrays:
        return _Table(**arrays)
