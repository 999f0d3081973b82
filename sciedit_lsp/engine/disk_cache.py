"""The analyses of each document's sentences, kept on disk between runs. Any fault here only costs time."""

import hashlib
import logging
import os
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec

import sciedit_lsp
from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.scorer.weights import SCORER_FILE
from sciedit_lsp.engine.atomic_write import write_atomically
from sciedit_lsp.engine.limits import LARGEST_DISK_CACHE
from sciedit_lsp.engine.locations import private_folder
from sciedit_lsp.errors import InputError
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.resources import SHIPPED_MODELS

_log = logging.getLogger(__name__)
_LIBRARIES = ("numpy", "onnxruntime", "spacy", "thinc", "tokenizers")
_BLOCK = 4096  # even the smallest file takes this much of the disk


class DiskCache:
    """One file for each document. It opens with a digest of all that its analyses depend on."""

    def __init__(self, models_digest: str, *, capacity: int = LARGEST_DISK_CACHE) -> None:
        self._stamp = hashlib.sha256(_installation_digest() + models_digest.encode()).digest()
        self._capacity = capacity
        self._room = 0  # bytes that may be written before the folder is measured again

    def load(self, document: Path) -> dict[Sentence, Analysis]:
        try:
            file = _file_of(document)
            content = file.read_bytes()
            if not content.startswith(self._stamp):
                return {}
            with suppress(OSError):
                file.touch()
            packed = zlib.decompress(content.removeprefix(self._stamp))  # which verifies a checksum
            return dict(msgspec.msgpack.decode(packed, type=list[tuple[Sentence, Analysis]]))
        except FileNotFoundError:
            return {}
        except (OSError, zlib.error, msgspec.DecodeError) as error:
            _log.info("The cache of %s cannot be read: %s", document, error)
            return {}

    def store(self, document: Path, analyses: Mapping[Sentence, Analysis]) -> None:
        try:
            content = self._stamp + zlib.compress(msgspec.msgpack.encode(list(analyses.items())), 1)
            file = _file_of(document)
            write_atomically(file, content, new_mode=0o600, durable=False)
            self._room -= max(len(content), _BLOCK)
            if self._room < 0:
                self._evict(file.parent)
        except (OSError, InputError, TypeError, UnicodeError) as error:
            _log.info("The cache of %s cannot be written: %s", document, error)

    def _evict(self, folder: Path) -> None:
        """Deletes the files unused for longest, down to nine tenths of the capacity."""
        used = 0
        for entry in sorted(os.scandir(folder), key=lambda entry: -entry.stat().st_mtime_ns):
            used += max(entry.stat().st_size, _BLOCK)
            if used > self._capacity * 0.9:
                Path(entry).unlink(missing_ok=True)
        self._room = self._capacity // 10


def _file_of(document: Path) -> Path:
    return private_folder("analyses") / hashlib.sha256(os.fsencode(document)).hexdigest()[:32]


@cache
def _installation_digest() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for file in _files(Path(sciedit_lsp.__file__).parent):
        digest.update(file.read_bytes() if file.suffix == ".py" else _stamp_of(file))
    libraries = [Path(spec.origin) for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    for file in (*_files(SHIPPED_MODELS), *libraries):
        if file.name != SCORER_FILE:  # which weighs analyses and has no part in them
            digest.update(_stamp_of(file))
    return digest.digest()


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        yield from (Path(parent, name) for name in sorted(names))


def _stamp_of(file: Path) -> bytes:
    status = file.stat()
    return os.fsencode(f"{file} {status.st_size} {status.st_mtime_ns}")
