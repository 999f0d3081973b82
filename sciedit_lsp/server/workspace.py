"""The editor's folders and settings."""

from pathlib import Path

from msgspec import Struct, field
from pygls.uris import to_fs_path

from sciedit_lsp.engine.locations import SETTINGS_FILE, project_settings_file

SECTION = "sciedit"


def path_of(uri: str) -> Path | None:
    """None unless the URI names a local file."""
    name = to_fs_path(uri)
    return Path(name) if name and "\0" not in name and Path(name).is_absolute() else None


class Workspace(Struct, frozen=True):
    folders: dict[Path, str] = field(default_factory=dict)  # each with its URI
    sent_settings: object = None  # at the start, or with the last change
    asked_settings: dict[Path | None, object] = field(default_factory=dict)  # by folder

    def folder_of(self, path: Path | None) -> Path | None:
        """The innermost folder that holds the file. An untitled document belongs to the first."""
        if path is None:
            return next(iter(self.folders), None)
        return next((above for above in path.parents if above in self.folders), None)

    def settings_of(self, path: Path | None) -> object:
        return self.asked_settings.get(self.folder_of(path)) or self.sent_settings

    def settings_folder(self, path: Path | None) -> Path | None:
        """Where the search for a document's sciedit.toml starts."""
        return path.parent if path else self.folder_of(None)

    def project_folder(self, path: Path | None) -> Path | None:
        """Where a document's sciedit.toml is made if it has none."""
        return self.folder_of(path) or self.settings_folder(path)

    def project_file(self, path: Path | None) -> Path | None:
        """A document's sciedit.toml, which need not exist yet."""
        start, folder = self.settings_folder(path), self.project_folder(path)
        return start and folder and (project_settings_file(start) or folder / SETTINGS_FILE)
