"""Spaces that are missing, needless or one place off: "ofthe", "there fore", "oft he"."""

from collections.abc import Iterator
from functools import cache

from sciedit_lsp.checks.spelling.candidates import common_words
from sciedit_lsp.checks.spelling.coinage import PREFIXES
from sciedit_lsp.checks.spelling.slips import Slip
from sciedit_lsp.language.lexicon import look_up
from sciedit_lsp.language.ngrams import word_ngrams

_MISSING, _NEEDLESS, _MISPLACED = Slip(3.0, False), Slip(4.0, False), Slip(4.0, False)
_COMMON_DOCUMENTS, _USUAL_DOCUMENTS = 100, 10
_LONG_PART = 6
_LONG_PHRASE = 11
_JOINED_RATIO = 60  # how much commoner than the pair of words the single word must be

_GRAMMATICAL = frozenset(
    """a all also an and any are as at be been between both but by can could do does each for from had has have if in
    into is it its let may more most no not of on only or other our same should since so some such than that the their
    then there these they this those thus to two very was we were when where which while will with would""".split()
)
_UNLIKE_A_COMPOUND = ("ed", "ing", "ly", "al", "ic", "ous", "ive", "ts", "ns", "ds", "es")


def run_together(word: str) -> Iterator[tuple[str, Slip]]:
    """Two short content words make a compound, such as "timestep", and are left joined."""
    for cut in range(1, len(word)):
        first, second = word[:cut], word[cut:]
        if _is_common(first) and _is_common(second) and first not in PREFIXES:
            is_phrase = first.endswith(_UNLIKE_A_COMPOUND) or len(word) >= _LONG_PHRASE
            if first in _GRAMMATICAL or second in _GRAMMATICAL or (is_phrase and min(cut, len(second)) > 3):
                spaced, hyphenated = word_ngrams().counts([[first, second], [first, "-", second]])
                yield f"{first}{'-' if hyphenated > spaced else ' '}{second}", _MISSING


def respaced(first: str, second: str) -> Iterator[tuple[str, Slip]]:
    """Other spacings of two lower-case words, of which one is unknown."""
    both = first + second
    if look_up(both).is_standard or _is_common(both):
        yield both, _NEEDLESS
    for cut in (len(first) - 1, len(first) + 1):
        if _is_common(both[:cut]) and _is_common(both[cut:]):
            yield f"{both[:cut]} {both[cut:]}", _MISPLACED


def broken_word(first: str, second: str) -> tuple[str, Slip] | None:
    """The word that keeps the hyphen of an old line break: "repre-sents"."""
    both = first + second
    is_compound = (
        first in PREFIXES or first.endswith("o") or (look_up(first).is_standard and look_up(second).is_standard)
    )
    return (both, _NEEDLESS) if second.islower() and _is_common(both) and not is_compound else None


def split_word(first: str, second: str) -> tuple[str, Slip] | None:
    """The one word that two real words are nearly always written as. A loose prefix wants a hyphen, not this."""
    both = first + second
    if both not in _joinable() or first in PREFIXES:
        return None
    joined, apart = word_ngrams().counts([[both], [first, second]]).tolist()
    return (both, _NEEDLESS) if joined > _JOINED_RATIO * (apart + 1) else None


def _is_common(word: str) -> bool:
    if len(word) < 3:
        return word in _GRAMMATICAL or word in ("up", "us", "he")
    entry = look_up(word)
    if len(word) >= _LONG_PART:
        return entry.documents >= _USUAL_DOCUMENTS
    return entry.documents >= _COMMON_DOCUMENTS and entry.is_standard


@cache
def _joinable() -> frozenset[str]:
    return frozenset(common_words(least_count=256))
