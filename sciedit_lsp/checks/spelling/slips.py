"""How readily one word is written for another. A cost is a negative natural logarithm, up to a constant."""

from collections import defaultdict
from math import inf
from typing import NamedTuple


class Slip(NamedTuple):
    cost: float
    habitual: bool  # a writer repeats it, as a belief about the spelling or a "teh"; most slips happen once


_VOWELS = frozenset("aeiouy")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_PLACES = {key: (row, column + row / 2) for row, keys in enumerate(_KEY_ROWS) for column, key in enumerate(keys)}
NEIGHBOURING_KEYS = {
    key: "".join(
        other for other, (r, c) in _KEY_PLACES.items() if other != key and abs(r - row) <= 1 and abs(c - column) <= 1
    )
    for key, (row, column) in _KEY_PLACES.items()
}

_UNDOUBLED, _DOUBLED = 0.5, 1.5
_OMITTED, _SWAPPED = 2.2, 2.2
_KEPT_E = 2.2  # "noteable"
_EXTRA_VOWEL, _EXTRA_NEARBY, _EXTRA_OTHER = 3.6, 4.0, 5.5
_WRONG_VOWEL, _WRONG_NEARBY, _WRONG_OTHER = 3.6, 4.0, 6.0
_EXCHANGED, _MOVED = 5.0, 4.5  # "revelant", "strucutre" with the letter two places off
_STUTTERED, _SKIPPED = 4.0, 6.0  # a few letters twice, as in "elemement", or not at all
_IN_FIRST_LETTER = 1.2
_EACH_FURTHER = 2.6
_MOST_EDITS = 3
_LONG_WORD = 9

# Spellings of one sound, and the sounds that speakers of other languages merge. Each works in both directions.
_CONFUSIONS = {
    1.2: "ie:ei a:e",
    2.0: "e:i i:y ally:ly",
    2.8: "a:i c:s s:z c:k f:ph o:u a:o ti:si ti:ci ci:si ie:y ee:ea ee:ie ou:u ou:o ea:e ee:i ea:i",
    3.5: """m:n d:t b:p b:v f:v g:j l:r v:w k:ch k:ck c:q cu:qu k:qu x:ks x:cs x:cc x:ct s:x ss:t ss:c sh:ch sh:ti
        sh:ci sh:ssi sh:si c:g s:th z:th d:th f:gh le:al le:el ai:ei ay:ai oo:u au:o ew:ue w:u er:ar er:or re:er
        j:dg ight:ite ce:s""",
}


def _rewrites() -> dict[tuple[str, str], list[tuple[str, str, float]]]:
    """By the first letters in which the two spellings differ. What they share before that is not compared."""
    rewrites: defaultdict[tuple[str, str], list[tuple[str, str, float]]] = defaultdict(list)
    for cost, pairs in _CONFUSIONS.items():
        for pair in pairs.split():
            one, other = pair.split(":")
            if one[0] != other[0]:
                rewrites[one[0], other[0]].append((one, other, cost))
                rewrites[other[0], one[0]].append((other, one, cost))
            elif len(one) > 1 < len(other):
                rewrites[one[1], other[1]].append((one[1:], other[1:], cost))
                rewrites[other[1], one[1]].append((other[1:], one[1:], cost))
    return dict(rewrites)


_REWRITES = _rewrites()


def slip_between(written: str, meant: str, most: float) -> Slip | None:
    """The likeliest way from one lower-case word to another, if it costs less than `most`."""
    cost, habitual = _cheapest(f" {written} ", f" {meant} ", 1, 1, most, _MOST_EDITS)
    return Slip(cost, habitual) if cost < most else None


def _cheapest(written: str, meant: str, i: int, j: int, most: float, edits: int) -> tuple[float, bool]:
    """For the rest of both words from places `i` and `j` on, which differ."""
    while written[i] == meant[j]:
        i, j = i + 1, j + 1
    surcharge = _IN_FIRST_LETTER if j == 1 else 0.0
    best = (inf, False)
    for taken, given, cost, habitual in _edits(written, meant, i, j):
        cost += surcharge
        if cost >= most:
            continue
        if written[i + taken :] != meant[j + given :]:
            cost += _EACH_FURTHER
            if edits == 1 or cost + _UNDOUBLED >= most:
                continue
            rest, also_habitual = _cheapest(written, meant, i + taken, j + given, most - cost, edits - 1)
            cost, habitual = cost + rest, habitual and also_habitual
        if cost < most:
            best, most = (cost, habitual), cost
    return best


def _edits(written: str, meant: str, i: int, j: int) -> list[tuple[int, int, float, bool]]:
    """How many letters of each word an edit at the first difference covers, its cost, and whether it is a habit."""
    wrong, right = written[i], meant[j]
    edits = [
        (len(one), len(other), cost, True)
        for one, other, cost in _REWRITES.get((wrong, right), ())
        if written.startswith(one, i) and meant.startswith(other, j)
    ]
    if right != " ":
        is_double = right == meant[j - 1]
        is_silent = right in "eh" or (right in _VOWELS and meant[j - 1] in _VOWELS)
        edits.append((0, 1, _UNDOUBLED if is_double else _OMITTED, is_double or is_silent))
    if wrong != " ":
        edits.append((1, 0, *_extra_letter(written[i - 1], wrong, written[i + 1])))
    for length in (2, 3):
        if i > length and written[i : i + length] == written[i - length : i]:
            edits.append((length, 0, _STUTTERED, False))
    if len(meant) > _LONG_WORD and meant[j + 2 : j + 3] == wrong:
        edits.append((0, 2, _SKIPPED, False))
    if " " not in (wrong, right):
        if written[i + 1] == right and meant[j + 1] == wrong:
            edits.append((2, 2, _SWAPPED, True))
        elif (three := meant[j : j + 3]).isalpha():
            if written.startswith(three[::-1], i):
                edits.append((3, 3, _EXCHANGED, False))
            elif written.startswith((three[1:] + three[0], three[2] + three[:2]), i):
                edits.append((3, 3, _MOVED, False))
        if wrong in _VOWELS and right in _VOWELS:
            edits.append((1, 1, _WRONG_VOWEL, True))
        else:
            edits.append((1, 1, _WRONG_NEARBY if wrong in NEIGHBOURING_KEYS[right] else _WRONG_OTHER, False))
    return edits


def _extra_letter(previous: str, extra: str, following: str) -> tuple[float, bool]:
    if extra == previous:
        return _DOUBLED, True
    if extra == "e" and following in "aio":
        return _KEPT_E, True
    if extra in _VOWELS:
        return _EXTRA_VOWEL, True
    is_nearby = previous in NEIGHBOURING_KEYS[extra] or following in NEIGHBOURING_KEYS[extra]
    if previous == " " and not is_nearby:  # a name for software or for a kind of thing: "xarray", "vnode"
        return inf, False
    return (_EXTRA_NEARBY if is_nearby else _EXTRA_OTHER), False
