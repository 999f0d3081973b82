"""What a word may have been meant to be, and how likely it is to be meant as it stands. No context is used here."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from sciedit_lsp.checks.spelling.candidates import similar_words
from sciedit_lsp.checks.spelling.coinage import PREFIXES, log_probability_of_coinage
from sciedit_lsp.checks.spelling.letters import log_probability_of_letters
from sciedit_lsp.checks.spelling.slips import Slip, slip_between
from sciedit_lsp.checks.spelling.spacing import run_together
from sciedit_lsp.language.inflection import inflect
from sciedit_lsp.language.lexicon import Listed, look_up
from sciedit_lsp.language.ngrams import word_ngrams
from sciedit_lsp.language.tokens import words_of

SLIP_RATE = -5.0  # the logarithm of the chance, in a draft, of one given slip that costs nothing
_CORPUS_SLIP_RATE = -7.5  # the same in published text, where each slip counts once a document
_NEW_WORD_RATE = 0.003
_ARBITRARY_SHARE, _ARBITRARY_LETTER = 0.1, 1 / 26  # abbreviations and symbols, in which any letter may follow any
_MOST_COST, _MOST_COST_A_LETTER, _MOST_COST_FOR_REAL_WORD = 13.5, 1.6, 2.3
_NO_CAPITAL = 2.0
_CONTEXT_GAIN = 7.0  # about the most that fitting its context adds to a correction's log-odds

# The chance of meeting a listed word that the corpus lacks, by the highest SCOWL level that it holds for.
_LISTED_CHANCES = ((35, 1e-7), (60, 3e-8), (70, 3e-9), (80, 5e-10), (95, 5e-11))
_LISTED_NAME_CHANCE = 3e-8
_NAME_VARIETY = 0.85  # names come from all languages, so odd letters count for less

_BY_ANALOGY = Slip(0.0, habitual=True)
_REGULAR_ENDINGS = (("s", ("NNS", "VBZ")), ("es", ("NNS", "VBZ")), ("ed", ("VBD", "VBN")), ("ing", ("VBG",)))
_AUXILIARIES = frozenset("are could did do does had has have is should was were would".split())
_COMMON_DOCUMENTS = 200
_NEGATION = re.compile(r"un|in|im(?=[mp])|il(?=l)|ir(?=r)")


class Correction(NamedTuple):
    text: str  # one word or two
    slip: Slip


class Explanations(NamedTuple):
    as_meant: float  # the logarithm of the chance of the word in correct text
    corrections: tuple[Correction, ...]


@lru_cache(maxsize=4096)
def explain(word: str, *, capitalized: bool) -> Explanations:
    """For a word of a to z, in lower case. Corrections that no context could make likely are left out."""
    entry, ngrams = look_up(word), word_ngrams()
    most_cost = _MOST_COST_FOR_REAL_WORD if entry.is_standard and entry.documents else _MOST_COST
    slips = dict(_slips(word, most_cost, capitalized))
    total = int(ngrams.totals[0])
    counts = ngrams.counts([words_of(text) for text in slips]).tolist() if slips else []
    weights = [(count + 0.5) * exp(-slip.cost) for count, slip in zip(counts, slips.values(), strict=True)]

    # The corpus has its own misspellings. Only the uses that they do not account for speak for the word.
    uses = entry.documents + entry.capitalized_documents * (1.0 if capitalized else 0.1)
    meant_uses = uses if entry.is_standard else uses * _share_meant(uses, sum(weights) * exp(_CORPUS_SLIP_RATE))
    listed = next((chance for level, chance in _LISTED_CHANCES if 0 < entry.level <= level), 0.0)
    listed += _LISTED_NAME_CHANCE * (capitalized and bool(entry.listed & Listed.NAME))
    letters = log_probability_of_letters(word) * (_NAME_VARIETY if capitalized else 1)
    new = exp(letters) + _ARBITRARY_SHARE * _ARBITRARY_LETTER ** len(word)
    if _BY_ANALOGY not in slips.values():  # nobody coins a form that the language has already
        new += exp(log_probability_of_coinage(word))
    as_meant = log(meant_uses / total + listed + _NEW_WORD_RATE * new)

    least_weight = total * exp(as_meant - SLIP_RATE - _CONTEXT_GAIN)
    kept = (Correction(*found) for found, weight in zip(slips.items(), weights, strict=True) if weight > least_weight)
    return Explanations(as_meant, tuple(kept))


def _share_meant(uses: float, expected_slips: float) -> float:
    return uses**2 / (uses**2 + 4 * expected_slips * (1 + expected_slips) + 1)


def _slips(word: str, most: float, capitalized: bool) -> Iterator[tuple[str, Slip]]:
    most = min(most, _MOST_COST_A_LETTER * (len(word) + 0.5))
    for similar in similar_words(word):
        if (
            len(similar) > 1
            and not _is_same_word(word, similar.lower())
            and (slip := slip_between(word, similar.lower(), most))
        ):
            yield similar, slip._replace(cost=slip.cost + _NO_CAPITAL * (similar.istitle() and not capitalized))
    if not look_up(word).is_standard:
        yield from run_together(word)
        if word.endswith("nt") and word[:-2] in _AUXILIARIES:
            yield f"{word[:-2]} not", _BY_ANALOGY
        for form in (*_irregular_forms(word), *_other_negations(word)):
            if form and look_up(form).is_standard:
                yield form, _BY_ANALOGY


def _is_same_word(word: str, other: str) -> bool:
    """Number, tense and prefixes are the author's choice, even if the lists have only one of the forms."""
    if word == other + "s":
        return len(other) > 4 and not other.endswith("s")
    if other in (word + "s", word + "d", word + "l", word + "r") and not other.endswith(("ss", "us", "is", "ll")):
        return look_up(word).is_standard or (other[-1] == "s" and len(word) > 4 and not word.endswith("ie"))
    return word == other or (word.endswith(other) and len(other) > 4 and word.removesuffix(other) in PREFIXES)


def _irregular_forms(word: str) -> Iterator[str | None]:
    """What the regular ending stands for in "childs", "analysises", "criterias" and "applyed"."""
    if word.endswith("s") and _is_adjective(word[:-1]) and look_up(word).documents < 2:
        yield word[:-1]
        return
    for ending, tags in _REGULAR_ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2:
            yield from (inflect(stem, tag) for tag in tags if tag != "VBZ" or inflect(stem, "VB") == stem)


def _is_adjective(word: str) -> bool:
    """Speakers of many languages let adjectives agree with their nouns: "differents"."""
    looks_like_one = word.endswith(("ent", "ant", "ble", "ar")) and not inflect(word, "NNS")
    return looks_like_one and look_up(word).documents > _COMMON_DOCUMENTS and not inflect(word, "VBZ")


def _other_negations(word: str) -> Iterator[str]:
    """The right prefix for "unpossible" and "inlikely"."""
    if (negation := _NEGATION.match(word)) and look_up(stem := word[negation.end() :]).is_standard:
        yield from (prefix + stem for prefix in ("un", "in", "im", "il", "ir") if _NEGATION.match(prefix + stem))
