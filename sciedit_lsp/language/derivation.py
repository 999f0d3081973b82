"""Adverbs from adjectives, and back."""

from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.ngrams import word_ngrams

# The adjective's ending and the adverb's.
_ENDINGS = (("", "ly"), ("ic", "ically"), ("le", "ly"), ("y", "ily"), ("ll", "lly"), ("ue", "uly"))
# These adverbs do not mean "in that manner".
_UNRELATED = frozenset("early hardly highly lately likely nearly only really shortly namely mostly".split())
_LEAST_COUNT = 20


def adverb_of(adjective: str) -> str | None:
    adverb = _commonest(adjective, _ENDINGS)
    return None if adverb is None or adverb.lower() in _UNRELATED else adverb


def adjective_of(adverb: str) -> str | None:
    return None if adverb.lower() in _UNRELATED else _commonest(adverb, tuple((new, old) for old, new in _ENDINGS))


def _commonest(word: str, endings: tuple[tuple[str, str], ...]) -> str | None:
    lowered = word.lower()
    forms = [lowered.removesuffix(old) + new for old, new in endings if lowered.endswith(old)]
    if not forms:
        return None
    count, form = max(zip(word_ngrams().counts([(form,) for form in forms]).tolist(), forms, strict=True))
    return match_case(form, word) if count >= _LEAST_COUNT else None
