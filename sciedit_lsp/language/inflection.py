"""The forms of nouns and verbs."""

import lzma
from functools import cache

from sciedit_lsp.resources import SHIPPED_MODELS

TABLE_FILE = "inflections.txt.xz"
NOUN_TAGS = ("NN", "NNS")
VERB_TAGS = ("VB", "VBZ", "VBD", "VBN", "VBG")

_OTHER_PERSON = {"is": "are", "are": "is", "was": "were", "were": "was"}


@cache
def _paradigms() -> dict[tuple[str, ...], dict[str, list[str]]]:
    """Each form leads to all forms of its word. Commoner words come later in the file, and win."""
    tables: dict[int, dict[str, list[str]]] = {len(NOUN_TAGS): {}, len(VERB_TAGS): {}}
    for line in lzma.decompress((SHIPPED_MODELS / TABLE_FILE).read_bytes()).decode().splitlines():
        forms = line.split()
        tables[len(forms)].update(dict.fromkeys(forms, forms))
    return {tags: tables[len(tags)] for tags in (NOUN_TAGS, VERB_TAGS)}


def inflect(word: str, tag: str) -> str | None:
    """The form of `word` that has this noun or verb tag, in the word's case; None for an unknown word."""
    tags = NOUN_TAGS if tag in NOUN_TAGS else VERB_TAGS
    forms = _paradigms()[tags].get(word.lower())
    return match_case(forms[tags.index(tag)], word) if forms else None


def other_number(noun: str, tag: str) -> str | None:
    """The plural of a singular noun, or the reverse."""
    changed = inflect(noun, "NN" if tag.endswith("S") else "NNS")
    return None if changed == noun else changed


def other_person(verb: str) -> str | None:
    """The present form for a subject of the other number: "shows" and "show", "was" and "were"."""
    if verb.lower() in _OTHER_PERSON:
        return match_case(_OTHER_PERSON[verb.lower()], verb)
    plain, third_person = inflect(verb, "VB"), inflect(verb, "VBZ")
    if verb.lower() == "be" or plain == third_person:
        return None
    return plain if verb == third_person else third_person if verb == plain else None


def match_case(word: str, model: str) -> str:
    """`word` with a first capital if `model` has one."""
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
