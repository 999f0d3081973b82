"""How sciedit loads spaCy pipelines and hands them its own tokens."""

import sys
from pathlib import Path
from types import SimpleNamespace

# spaCy imports its command line for one function that we never call. That takes a third of our start-up time and
# opens a socket (urllib3 probes for IPv6), so the import is answered with a blank.
_SPACY_INFO = "spacy.cli.info"
_blank = sys.modules.setdefault(_SPACY_INFO, SimpleNamespace(info=None))  # type: ignore[arg-type]

import spacy  # noqa: E402
from spacy.language import Language  # noqa: E402
from spacy.tokens import Doc  # noqa: E402
from thinc.api import NumpyOps, set_current_ops  # noqa: E402

if isinstance(_blank, SimpleNamespace):
    del sys.modules[_SPACY_INFO]

__all__ = ["Doc", "load_pipeline", "make_doc"]

_PLAIN_MARKS = str.maketrans("’‘“”", "''\"\"")


def load_pipeline(name: str | Path, *, exclude: tuple[str, ...] = ()) -> Language:
    set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is about twice as fast as BLIS
    return spacy.load(name, exclude=exclude)


def make_doc(pipeline: Language, words: list[str], spaces: list[bool]) -> Doc:
    """One sentence as a document; the parser may not split it further."""
    starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
    plain = [word.translate(_PLAIN_MARKS) for word in words]
    return Doc(pipeline.vocab, words=plain, spaces=spaces, sent_starts=starts)
