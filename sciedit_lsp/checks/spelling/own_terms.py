"""Slips in words that only this document knows: "monomoprhisation" once, "monomorphisation" ten times."""

from functools import lru_cache

from sciedit_lsp.checks.spelling.slips import slip_between

SHORTEST_TERM = 7
LEAST_USES = 3

_MOST_COST = 4.1
_PREFIX, _ENDING = 2, 2  # letters at the ends, where related terms differ


@lru_cache(maxsize=2048)
def mistyped_term(word: str, terms: tuple[str, ...]) -> str | None:
    """Another vowel or consonant may make another term ("propenoate", "propanoate"), so no such change counts."""
    for term in terms:
        if term[:_PREFIX] == word[:_PREFIX] and term[-_ENDING:] == word[-_ENDING:] and term != word:
            is_replacement = len(term) == len(word) and sorted(term) != sorted(word)
            if not is_replacement and slip_between(word, term, _MOST_COST):
                return term
    return None
