"""The shipped word lists: what the dictionaries and the corpus say about a word, whatever its case."""

import lzma
import zlib
from bisect import bisect_left
from enum import IntFlag
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from sciedit_lsp.resources import SHIPPED_MODELS

LEXICON_FOLDER = "lexicon"
KEYS_FILE, ENTRIES_FILE, VARIANTS_FILE = "keys.npy", "entries.npy", "variants.txt.xz"
STANDARD_LEVEL = 60  # the size of an ordinary spelling dictionary


class Listed(IntFlag):
    AMERICAN = 1  # the en_US dictionary takes it, in lower case or with a capital
    BRITISH = 2  # likewise en_GB
    NAME = 4  # some list has it with a capital
    JARGON = 8  # several corpus documents use it in lower case, too many for a slip


class Entry(NamedTuple):
    level: int = 0  # of the lower-case word in SCOWL, from 10 (commonest) to 95 (obscure); 0 if absent
    listed: int = 0
    documents: int = 0  # corpus documents that have it in lower case, counted up to 255
    capitalized_documents: int = 0  # those that have it with a capital anywhere in it

    @property
    def is_standard(self) -> bool:
        return 0 < self.level <= STANDARD_LEVEL


class Variant(NamedTuple):
    """A spelling that belongs to one side of the Atlantic."""

    dialect: Literal["american", "british"]
    counterpart: str
    family: str  # ize, yze, our, re, ll, ae, ence, ogue or other; British text may use "ize" throughout
    tolerated: bool  # the other side lists it as an accepted variant ("cancelled", "acknowledgment")


def word_key(lowered: str) -> int:
    return zlib.crc32(lowered.encode(errors="replace"))


@lru_cache(maxsize=20_000)
def look_up(word: str) -> Entry:
    """An empty entry for a word that no list has."""
    keys, columns = _table()
    key = word_key(word.lower())
    place = bisect_left(keys, key)
    if place == len(keys) or keys[place] != key:
        return Entry()
    return Entry(*(column[place] for column in columns))


def is_american(word: str) -> bool:
    return bool(look_up(word).listed & Listed.AMERICAN)


def is_british(word: str) -> bool:
    return bool(look_up(word).listed & Listed.BRITISH)


def is_known(word: str) -> bool:
    """In either dictionary, or jargon that the corpus vouches for."""
    entry = look_up(word)
    return entry.is_standard or bool(entry.listed & (Listed.AMERICAN | Listed.BRITISH | Listed.JARGON))


def spelling_variant(word: str) -> Variant | None:
    """None for a spelling that both sides use, such as "meter" and "analyses". Counterparts are lower case."""
    line = _variants().get(word.lower())
    if line is None:
        return None
    dialect, counterpart, family, standing = line.split()
    return Variant("american" if dialect == "us" else "british", counterpart, family, standing == "tolerated")


def load_array(name: str) -> Any:
    """One of the lexicon's files, mapped."""
    import numpy as np  # rules import this module, and the server lists its rules before it answers

    return np.asarray(np.load(SHIPPED_MODELS / LEXICON_FOLDER / name, mmap_mode="r"))


@cache
def _table() -> tuple[memoryview, list[memoryview]]:
    keys, entries = map(load_array, (KEYS_FILE, ENTRIES_FILE))
    return memoryview(keys), [memoryview(column) for column in entries]


@cache
def _variants() -> dict[str, str]:
    text = lzma.decompress((SHIPPED_MODELS / LEXICON_FOLDER / VARIANTS_FILE).read_bytes()).decode()
    return dict(line.split("\t") for line in text.splitlines())
