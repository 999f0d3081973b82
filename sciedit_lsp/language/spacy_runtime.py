"""How sciedit loads spaCy pipelines and hands them its own tokens."""

from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import NumpyOps, set_current_ops

_PLAIN_MARKS = str.maketrans("’‘“”", "''\"\"")


def load_pipeline(name: str | Path, *, exclude: tuple[str, ...] = ()) -> Language:
    set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is about twice as fast as BLIS
    return spacy.load(name, exclude=exclude)


def make_doc(pipeline: Language, words: list[str], spaces: list[bool]) -> Doc:
    """One sentence as a document; the parser may not split it further."""
    starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
    plain = [word.translate(_PLAIN_MARKS) for word in words]
    return Doc(pipeline.vocab, words=plain, spaces=spaces, sent_starts=starts)
