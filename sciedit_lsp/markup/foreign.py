"""Telling a passage in another language by its function words."""

import re

_ENGLISH = frozenset(
    """the of and to is that for with we are this by be from which it or at not have has was were can these their
    its our than then if when there each such between also but been they on as in an""".split()
)
# French, German, Spanish, Italian, Portuguese, Dutch, the Nordic languages, Polish, Czech, Turkish and Latin,
# without the words that English names and citations use freely ("de", "van", "et", "al").
_OTHER = frozenset(
    """le la les des du une un est sont dans pour que qui nous sur avec ce cette ces aux au pas par ou à ont été leur
    der die das und ist sind ein eine einer eines einen nicht mit für auf den dem zu wir wird werden sich im auch bei
    aus zur zum dass durch oder el los las una es por para con se del su sus como más este esta entre en il gli di
    che è della delle degli nel nella sono questo uma não são em dos pelo pela com ao het een zijn niet voor wordt
    worden deze dat aan och att är som för på av med det og er til af ikke się jest nie że oraz przez dla jsou je
    pro ve bir bu için ile olarak sed ut quod cum sunt""".split()
)
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff\u2e80-\ud7ff]")
_LATIN_LETTER = re.compile(r"[A-Za-z]")
_SAMPLE = 600  # characters
_DOCUMENT_SAMPLE = 50_000


def is_foreign(text: str, *, declared: bool = False) -> bool:
    """Where the markup has `declared` another language, only plain evidence of English overrules it."""
    sample = text[:_SAMPLE]
    if not sample.isascii() and len(_OTHER_SCRIPT.findall(sample)) > len(_LATIN_LETTER.findall(sample)):
        return True
    words = set(sample.lower().split())
    other = len(words & _OTHER)
    if not other and not declared:
        return False
    english = len(words & _ENGLISH)
    return english < 2 * other + 3 if declared else other >= 2 * english + 2


def lacks_english(text: str) -> bool:
    """Confirms a document's main language, since many a thesis in English keeps that of its template."""
    words = text[:_DOCUMENT_SAMPLE].split()
    return sum(word in _ENGLISH for word in words) <= sum(word in _OTHER for word in words)


def names_english(language: str) -> bool:
    """Takes a name of babel's or a language tag."""
    return bool(
        re.match(r"\s*(?:en\b|(?:us|uk)?english|american|british|canadian|australian|newzealand)", language, re.I)
    )
