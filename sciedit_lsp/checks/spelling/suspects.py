"""Which words are worth a second look, and how much their place in the sentence excuses them."""

import re
from functools import lru_cache
from math import inf

from sciedit_lsp.checks.patterns.neighbours import HYPHENS, after, before, touches_previous
from sciedit_lsp.checks.patterns.verbs import IRREGULAR_FORMS
from sciedit_lsp.checks.spelling.candidates import LONGEST_TARGET
from sciedit_lsp.checks.spelling.coinage import PREFIXES, is_unlisted_variant
from sciedit_lsp.checks.spelling.places import OPENERS, has_title_case, is_plain_prose, opens_sentence
from sciedit_lsp.language.lexicon import Listed, look_up
from sciedit_lsp.language.sentence import ParsedSentence, Token
from sciedit_lsp.language.tokens import REFERENCE

_SETTLED_DOCUMENTS, _SETTLED_STANDARD_DOCUMENTS, _SETTLED_NAME_DOCUMENTS = 60, 15, 4
_LONGEST_ACRONYM, _SHORT_NAME = 8, 5

_AUTHOR_FOLLOWS = re.compile(r",? (?:et al|_CITE_|\(?[12]\d{3}|(?:and|&) [A-Z])")
_INITIAL = re.compile(r"(?:[A-Z]\.)+")
_FOREIGN = frozenset(
    """aan als auch auf aux avec che dans das degli dei del della dem der des du ein eine einer el en est et für het
    ist la las le les los mit nicht não para por pour que qui sich sind sont sui sur um una und une uno von voor zu zum
    zur""".split()
)

# What each excuse takes from the log-odds of a misspelling.
_REAL_WORD, _FIRST_WORD, _NAME, _NAME_AMONG_NAMES = 4.0, 1.0, 4.5, 8.0
_UNIT, _SPECIES = 7.0, 6.0
_SHORT = {2: 3.0, 3: 1.5}
_IN_BRACKETS, _IN_LABEL, _EACH_FOREIGN_WORD = 3.0, 4.0, 3.0


@lru_cache(maxsize=20_000)
def is_suspect(text: str) -> bool:
    """Symbols, acronyms, names with inner capitals or accents, and every word in common use are not."""
    if not (text.isascii() and text.isalpha() and 1 < len(text) <= LONGEST_TARGET + 2):
        return False
    if not (text[1:].islower() or (text.isupper() and len(text) > _LONGEST_ACRONYM)):
        return False
    word, entry = text.lower(), look_up(text)
    if entry.documents >= (_SETTLED_STANDARD_DOCUMENTS if entry.is_standard else _SETTLED_DOCUMENTS):
        return False
    if text[0].isupper():
        is_listed = entry.is_standard or entry.listed & (Listed.AMERICAN | Listed.BRITISH)
        if is_listed or entry.capitalized_documents >= _SETTLED_NAME_DOCUMENTS:
            return False
    return not (word in PREFIXES or word in _FOREIGN or word in IRREGULAR_FORMS or is_unlisted_variant(word))


def excuse(sentence: ParsedSentence, token: Token) -> float:
    previous, following = before(sentence, token), after(sentence, token)
    is_short = len(token.text) <= 4
    is_unit = is_short and (previous.text[-1:].isdigit() or "/" in (previous.text, following.text))
    is_abbreviation = following.text == "." and after(sentence, following).text[:1] not in "\"”’')]"
    is_affix = previous.text in HYPHENS and not touches_previous(sentence, previous) and previous.end == token.start
    if is_abbreviation or is_affix or following.lower in ("n't", "n’t") or not is_plain_prose(sentence, token):
        return inf
    return (
        _as_name(sentence, token)
        + _SHORT.get(len(token.text), 0.0)
        + _REAL_WORD * look_up(token.text).is_standard
        + _IN_BRACKETS * (previous.text in OPENERS and following.text in ")]”’\"'")
        + _IN_LABEL * (previous.text in HYPHENS and not before(sentence, previous).text[1:].islower() and is_short)
        + _UNIT * is_unit
        + _SPECIES * _may_be_species(previous, token)
        + _EACH_FOREIGN_WORD * sum(_is_foreign(after(sentence, token, step)) for step in (-3, -2, -1, 1, 2, 3))
    )


def may_be_name(sentence: ParsedSentence, token: Token) -> bool:
    return _as_name(sentence, token) >= _NAME


def _as_name(sentence: ParsedSentence, token: Token) -> float:
    if token.text.islower():
        return 0.0
    previous, following = before(sentence, token), after(sentence, token)
    if _INITIAL.fullmatch(previous.text) or _INITIAL.fullmatch(following.text):
        return inf
    if _AUTHOR_FOLLOWS.match(sentence.text, token.end) and not has_title_case(sentence):
        return _NAME_AMONG_NAMES
    if following.text == REFERENCE:
        return _FIRST_WORD
    if has_title_case(sentence):
        return _FIRST_WORD * 2
    if opens_sentence(sentence, token):
        return _NAME if following.text.istitle() or following.text in ("'s", "’s") else _FIRST_WORD
    if len(token.text) <= _SHORT_NAME:
        return inf
    is_among_names = following.text.istitle() or (previous.text.istitle() and not opens_sentence(sentence, previous))
    return _NAME_AMONG_NAMES if is_among_names else _NAME


def _may_be_species(genus: Token, token: Token) -> bool:
    is_genus = genus.text.istitle() and (genus.text[1:] == "." or not look_up(genus.text).is_standard)
    return is_genus and token.text.endswith(("a", "ae", "i", "is", "um", "us", "ans", "ens", "es"))


def _is_foreign(token: Token) -> bool:
    return token.text in _FOREIGN or (token.text.islower() and len(token.text) > 2 and not token.text.isascii())
