"""The compact WordNet table, from the database files (Debian's wordnet-base puts them in /usr/share/wordnet)."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sciedit_lsp.errors import InputError
from sciedit_lsp.language.wordnet import NO_SYNSET, PARTS_OF_SPEECH, TABLE_FILE

_FIRST_NOUN_FILE = 3


class _Synset(NamedTuple):
    name: str
    category: int
    parent: str | None
    is_name: bool


def build_wordnet(database: Path, models: Path) -> None:
    synsets = dict(_noun_synsets(database))
    parts: dict[str, int] = defaultdict(int)
    senses: dict[str, str] = {}
    for bit, part in enumerate(PARTS_OF_SPEECH):
        for lemma, _, count, *rest in _records(database / f"index.{part}"):
            parts[lemma] |= 1 << bit
            if part == "noun":
                offsets = rest[-int(count) :]
                senses[lemma] = next((offset for offset in offsets if not synsets[offset].is_name), offsets[0])
        for form, lemma, *_ in _records(database / f"{part}.exc"):
            if parts.get(lemma, 0) & 1 << bit:
                parts[form] |= 1 << bit
                if part == "noun":
                    senses.setdefault(form, senses[lemma])
    words = sorted(word for word in parts if "_" not in word)
    rows: dict[str | None, int] = {None: NO_SYNSET}
    kept: list[_Synset] = []
    for word in words:
        offset = senses.get(word)
        while offset is not None and offset not in rows:
            rows[offset] = len(kept)
            kept.append(synsets[offset])
            offset = synsets[offset].parent
    parents = [rows[synset.parent] for synset in kept]
    named = set(parents)
    models.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        models / TABLE_FILE,
        words=np.array(words, dtype=np.bytes_),
        parts=np.array([parts[word] for word in words], dtype=np.uint8),
        senses=np.array([rows[senses.get(word)] for word in words], dtype=np.int32),
        names=np.array([synset.name if row in named else "" for row, synset in enumerate(kept)], dtype=np.bytes_),
        categories=np.array([synset.category for synset in kept], dtype=np.uint8),
        parents=np.array(parents, dtype=np.int32),
    )


def _noun_synsets(database: Path) -> Iterator[tuple[str, _Synset]]:
    for offset, file_number, _, _, name, *rest in _records(database / "data.noun"):
        parent = next((rest[at + 1] for at, field in enumerate(rest) if field in ("@", "@i")), None)
        yield offset, _Synset(name.replace("_", " "), int(file_number) - _FIRST_NOUN_FILE, parent, "@i" in rest)


def _records(path: Path) -> Iterator[list[str]]:
    """The fields of each line, without its gloss. Lines of the licence start with a space."""
    if not path.is_file():
        raise InputError(f"{path}: this file of the WordNet database is missing")
    for line in path.read_text(encoding="ascii").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()
