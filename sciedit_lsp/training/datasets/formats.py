"""Reads a file of edited text in the format that its name tells."""

from pathlib import Path

from sciedit_lsp.errors import InputError
from sciedit_lsp.training.datasets.aesw import read_aesw
from sciedit_lsp.training.datasets.edited import EditedDocument
from sciedit_lsp.training.datasets.json_lines import read_json_lines
from sciedit_lsp.training.datasets.m2 import read_m2
from sciedit_lsp.training.datasets.nucle import read_nucle

_READERS = {".jsonl": read_json_lines, ".m2": read_m2, ".sgml": read_nucle, ".xml": read_aesw}


def read_edited(path: Path) -> list[EditedDocument]:
    if (reader := _READERS.get(path.suffix.lower())) is None:
        raise InputError(f"{path}: not a known format of edited text ({', '.join(_READERS)})")
    documents = reader(path)
    if not any(document.sentences for document in documents):
        raise InputError(f"{path}: no sentences in this file")
    return documents
