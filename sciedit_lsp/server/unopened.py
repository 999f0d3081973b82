"""The files of a project check, which have diagnostics without being open."""

import logging
from collections.abc import Container, Iterable
from pathlib import Path

from sciedit_lsp.engine.files import Stamp, canonical, stamp_of
from sciedit_lsp.engine.source_file import read_source
from sciedit_lsp.errors import InputError
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.lines import Lines

_log = logging.getLogger(__name__)


class UnopenedFiles:
    def __init__(self) -> None:
        self._real_paths: dict[Path, Path] = {}
        self._known: dict[Path, tuple[Stamp, Buffer | None]] = {}

    def choose(self, paths: Iterable[Path]) -> None:
        self._real_paths = {path: canonical(path) for path in paths}
        self._known = {path: known for path, known in self._known.items() if path in self._real_paths}

    def buffers(self, encoding: str, *, but: Container[Path | None]) -> dict[str, Buffer]:
        """By URI. A file keeps its buffer for as long as it is unchanged."""
        buffers = {}
        for path, real_path in self._real_paths.items():
            if real_path in but:
                continue
            stamp = stamp_of(path)
            if path not in self._known or self._known[path][0] != stamp:
                self._known[path] = stamp, _read(path, real_path, encoding)
            if buffer := self._known[path][1]:
                buffers[buffer.uri] = buffer
        return buffers


def _read(path: Path, real_path: Path, encoding: str) -> Buffer | None:
    try:
        return Buffer(path.as_uri(), path, real_path, "", None, Lines(read_source(path).text, encoding))
    except InputError as error:
        _log.warning("%s", error)
        return None
