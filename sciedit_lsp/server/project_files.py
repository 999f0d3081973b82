"""Which files a project check covers."""

import logging
from collections.abc import Iterable
from pathlib import Path

from sciedit_lsp.engine.discovery import is_excluded, manuscripts_in
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.files import canonical
from sciedit_lsp.engine.limits import LARGEST_PROJECT
from sciedit_lsp.engine.settings_files import SettingsFiles
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Language, Prose, language_of
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.job import configure
from sciedit_lsp.server.workspace import Workspace

_log = logging.getLogger(__name__)


def project_files(start: Path | None, opened: list[Buffer], workspace: Workspace) -> dict[Path, Path]:
    """By their real paths. A LaTeX file with a root or includes names its project; otherwise that is the folder."""
    search = _Search(opened, workspace)
    if start is None:
        open_files = [] if workspace.folders else [buffer.path for buffer in opened if buffer.path]
        return search.with_includes([*search.below(workspace.folders), *map(search.root_of, open_files)])
    files = search.with_includes([search.root_of(start), start])
    if len(files) == 1 and (folder := workspace.folder_of(start)):
        return search.with_includes([start, *search.below([folder])])
    return files


class _Search:
    def __init__(self, opened: list[Buffer], workspace: Workspace) -> None:
        self._workspace = workspace
        self._settings_files = SettingsFiles()
        self._engine = Engine(disk_cache=False)  # its own, since this is not the checker's thread
        self._engine.files.buffers = {buffer.real_path: buffer.text for buffer in opened if buffer.real_path}

    def below(self, folders: Iterable[Path]) -> list[Path]:
        return [
            path
            for folder in folders
            for path in manuscripts_in(
                folder, lambda inner: configure(inner / "*", self._workspace, self._settings_files), _log.warning
            )
        ]

    def root_of(self, path: Path) -> Path:
        return self._read(path).root or path

    def with_includes(self, paths: list[Path]) -> dict[Path, Path]:
        found: dict[Path, Path] = {}
        for path in paths:  # which grows
            if (real_path := canonical(path)) not in found:
                found[real_path] = path
                if len(found) > LARGEST_PROJECT:
                    raise InputError(
                        f"the project has over {LARGEST_PROJECT:,} files; set `exclude`, or run `sciedit check`"
                    )
                paths += [
                    included
                    for included in self._read(path).includes
                    if language_of(included) is Language.LATEX
                    and not is_excluded(included, configure(included, self._workspace, self._settings_files))
                ]
        return found

    def _read(self, path: Path) -> Prose:
        if language_of(path) is not Language.LATEX:
            return Prose([])
        settings = configure(path, self._workspace, self._settings_files).settings
        return self._engine.read(self._engine.files.read(path) or "", Language.LATEX, settings, path=path)
