"""The files that checks depend on, read again only when they change. Open buffers win over the disk."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from sciedit_lsp.engine.limits import LARGEST_FILE
from sciedit_lsp.engine.source_file import read_source
from sciedit_lsp.errors import InputError

Stamp = tuple[int, ...] | None


def canonical(path: Path) -> Path:
    """One name for a file, however it was reached."""
    return path if "\0" in str(path) else Path(os.path.realpath(path))


def stamp_of(path: Path) -> Stamp:
    """Changes when the file does. None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class DiskFiles:
    def __init__(self) -> None:
        self.buffers: Mapping[Path, str] = {}  # by canonical path
        self._texts: dict[Path, tuple[Stamp, Path, str | None]] = {}
        self._listings: dict[Path, tuple[Stamp, list[str]]] = {}
        self._held = 0

    def read(self, path: Path) -> str | None:
        """None for a file that is missing or unusable."""
        stamp = stamp_of(path)
        known = self._texts.get(path)
        if known is None or known[0] != stamp:
            known = self._load(path, stamp)
        return self.buffers.get(known[1], known[2])

    def names_in(self, folder: Path) -> Sequence[str]:
        """Of its .tex files."""
        stamp = stamp_of(folder)
        known = self._listings.get(folder)
        if known is None or known[0] != stamp:
            known = self._listings[folder] = stamp, _tex_names(folder)
        return known[1]

    def _load(self, path: Path, stamp: Stamp) -> tuple[Stamp, Path, str | None]:
        try:
            text = read_source(path).text if stamp else None
        except InputError:
            text = None
        self._held += len(text or "") + 1000
        if self._held > 2 * LARGEST_FILE:
            self._texts.clear()
            self._held = 0
        self._texts[path] = stamp, canonical(path), text
        return self._texts[path]


class RecordedFiles:
    """Notes what one reading of a document has looked at, to tell later whether that reading still holds."""

    def __init__(self, files: DiskFiles) -> None:
        self._files = files
        self._texts: dict[Path, str | None] = {}
        self._listings: dict[Path, Sequence[str]] = {}

    def read(self, path: Path) -> str | None:
        text = self._texts[path] = self._files.read(path)
        return text

    def names_in(self, folder: Path) -> Sequence[str]:
        names = self._listings[folder] = self._files.names_in(folder)
        return names

    def have_changed(self) -> bool:
        return any(self._files.read(path) != text for path, text in self._texts.items()) or any(
            self._files.names_in(folder) != names for folder, names in self._listings.items()
        )


def _tex_names(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in os.scandir(folder) if entry.name.lower().endswith(".tex"))
    except (OSError, ValueError):
        return []
