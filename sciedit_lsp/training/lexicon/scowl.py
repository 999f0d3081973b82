"""SCOWL, the graded word lists behind the English Aspell dictionaries: files named KIND-CLASS.LEVEL, a word a line."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from sciedit_lsp.errors import InputError


@dataclass(frozen=True, slots=True)
class Scowl:
    levels: dict[str, int]  # the lowest level of each word, in the case that the lists give it
    kinds: dict[str, set[str]]  # the words of english, american, british, british_z, variant_1 and so on


# Seldom-used variants are many authors' idea of a misspelling.
_LOWEST_LEVEL_OF_KIND = {"variant_2": 70, "british_variant_2": 70, "variant_3": 95, "special": 80}


def read_scowl(folder: Path) -> Scowl:
    paths = sorted(folder.glob("*-*.[1-9][05]"))
    if not paths:
        raise InputError(f"{folder}: no SCOWL lists, such as english-words.10, in this folder")
    levels: dict[str, int] = {}
    kinds: defaultdict[str, set[str]] = defaultdict(set)
    for path in paths:
        kind = path.name.partition("-")[0]
        if kind.startswith(("australian", "canadian")):
            continue
        level = max(int(path.suffix[1:]), _LOWEST_LEVEL_OF_KIND.get(kind, 0))
        for word in filter(str.isalpha, path.read_text(encoding="utf-8").split()):
            levels[word] = min(level, levels.get(word, level))
            kinds[kind].add(word)
    return Scowl(levels, kinds)
