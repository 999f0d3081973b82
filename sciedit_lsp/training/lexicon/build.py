"""Builds the word lists from Enchant's Aspell dictionaries, SCOWL and the corpus."""

import lzma
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from sciedit_lsp.checks.spelling.candidates import TARGETS_FILE
from sciedit_lsp.checks.spelling.letters import LETTERS_FILE
from sciedit_lsp.errors import InputError
from sciedit_lsp.language.lexicon import (
    ENTRIES_FILE,
    KEYS_FILE,
    LEXICON_FOLDER,
    STANDARD_LEVEL,
    VARIANTS_FILE,
    Entry,
    Listed,
    word_key,
)
from sciedit_lsp.training.lexicon.letters import letter_costs
from sciedit_lsp.training.lexicon.scowl import Scowl, read_scowl
from sciedit_lsp.training.lexicon.targets import target_words
from sciedit_lsp.training.lexicon.variants import variant_lines
from sciedit_lsp.training.numbered_corpus import NumberedTokens, numbered_corpus

_JARGON_DOCUMENTS = 3
_SLIPS_ONE_IN = 150  # a word this much rarer than a dictionary word one edit away may be its misspelling
_OBSCURE_LEVEL = 95  # such words are kept only if the corpus has them


def build_lexicon(corpus: Path, scowl_folder: Path, work: Path, models: Path) -> None:
    scowl = read_scowl(scowl_folder)
    tokens = numbered_corpus(corpus, work)
    lower, capitalized = _document_frequencies(tokens)
    entries = _entries(scowl, lower, capitalized)
    folder = models / LEXICON_FOLDER
    folder.mkdir(parents=True, exist_ok=True)

    # Of two words with one key, the one in more documents stays.
    by_key = {word_key(word): entries[word] for word in sorted(entries, key=lambda word: (lower[word], word))}
    keys = sorted(by_key)
    np.save(folder / KEYS_FILE, np.array(keys, dtype=np.uint32))
    np.save(folder / ENTRIES_FILE, np.ascontiguousarray(np.array([by_key[key] for key in keys], dtype=np.uint8).T))
    (folder / VARIANTS_FILE).write_bytes(lzma.compress("\n".join(variant_lines(scowl, lower)).encode()))
    np.save(folder / TARGETS_FILE, target_words(entries, tokens))
    np.save(folder / LETTERS_FILE, letter_costs(entries))


def _document_frequencies(tokens: NumberedTokens) -> tuple[Counter[str], Counter[str]]:
    """Of each word in lower case, and of its commonest form with a capital."""
    used = np.concatenate([np.unique(document) for document in tokens.documents()])
    lower: Counter[str] = Counter()
    capitalized: Counter[str] = Counter()
    for word, count in zip(tokens.vocabulary, np.bincount(used).tolist(), strict=True):
        if word.isalpha():
            counts = lower if word.islower() else capitalized
            counts[word.lower()] = max(count, counts[word.lower()])
    return lower, capitalized


def _entries(scowl: Scowl, lower: Counter[str], capitalized: Counter[str]) -> dict[str, Entry]:
    american, british = _dictionary("en_US"), _dictionary("en_GB")
    names = {word.lower() for word in scowl.levels if not word.islower()}
    jargon = _jargon(scowl, lower)
    words = {word.lower() for word, level in scowl.levels.items() if level < _OBSCURE_LEVEL} | {*lower, *capitalized}
    return {
        word: Entry(
            scowl.levels.get(word, 0),
            Listed.AMERICAN * american(word)
            | Listed.BRITISH * british(word)
            | Listed.NAME * (word in names)
            | Listed.JARGON * (word in jargon),
            min(lower[word], 255),
            min(capitalized[word], 255),
        )
        for word in words
    }


def _dictionary(language: str) -> Callable[[str], bool]:
    """Aspell's, because its licence is SCOWL's; Hunspell's en_GB is under the LGPL."""
    import enchant

    broker = enchant.Broker()
    broker.set_ordering(language, "aspell")
    if not broker.dict_exists(language) or (dictionary := broker.request_dict(language)).provider.name != "aspell":
        raise InputError(f"Enchant finds no Aspell dictionary for {language}")
    return lambda word: word.isascii() and bool(dictionary.check(word.upper()))


def _jargon(scowl: Scowl, documents: Mapping[str, int]) -> set[str]:
    commonest_neighbour: dict[str, int] = {}
    for word, count in documents.items():
        if count >= _SLIPS_ONE_IN and scowl.levels.get(word, _OBSCURE_LEVEL) <= STANDARD_LEVEL:
            for shortened in _shortenings(word):
                commonest_neighbour[shortened] = max(count, commonest_neighbour.get(shortened, 0))
    return {
        word
        for word, count in documents.items()
        if count >= _JARGON_DOCUMENTS
        and all(commonest_neighbour.get(shortened, 0) < count * _SLIPS_ONE_IN for shortened in _shortenings(word))
    }


def _shortenings(word: str) -> list[str]:
    """Two words that are one edit apart share one of these."""
    return [word, *(word[:place] + word[place + 1 :] for place in range(len(word)))]
