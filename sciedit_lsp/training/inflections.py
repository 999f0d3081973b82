"""The inflection table: LemmInflect's paradigms for the words of the corpus."""

import lzma
import re
from collections import Counter
from pathlib import Path

from sciedit_lsp.language.inflection import NOUN_TAGS, TABLE_FILE, VERB_TAGS
from sciedit_lsp.training.corpus import read_corpus

_MINIMUM_COUNT = 3
_AUXILIARIES = {"can", "could", "may", "might", "must", "shall", "should", "will", "would"}


def build_inflections(corpus: Path, models: Path) -> None:
    import lemminflect

    counts: Counter[str] = Counter()
    for document in read_corpus(corpus):
        counts.update(re.findall(r"\b[a-z]{2,}\b", " ".join(document.paragraphs)))
    paradigms = []
    for lemma in sorted(counts.keys() - _AUXILIARIES):
        for part_of_speech, tags in (("NOUN", NOUN_TAGS), ("VERB", VERB_TAGS)):
            known = lemminflect.getAllInflections(lemma, upos=part_of_speech)
            variants = [known.get(tag) or (known.get("VBD") if tag == "VBN" else None) for tag in tags]
            if all(variants):
                forms = [lemma, *(_commonest(options, lemma, counts) for options in variants[1:] if options)]
                paradigms.append(["be", "is", "was", "been", "being"] if lemma == "be" and len(forms) > 2 else forms)
    weighed = sorted((sum(counts[form] for form in set(forms)), " ".join(forms)) for forms in paradigms)
    lines = [line for count, line in weighed if count >= _MINIMUM_COUNT]
    (models / TABLE_FILE).write_bytes(lzma.compress("\n".join(lines).encode()))


def _commonest(options: tuple[str, ...], lemma: str, counts: Counter[str]) -> str:
    """A form that differs from the lemma wins if the corpus has it at all."""
    plain = [form for form in options if form.isalpha()] or [lemma]
    return max(plain, key=lambda form: 2 * counts[form] if form != lemma else 1)
