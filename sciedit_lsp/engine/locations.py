"""Where sciedit keeps its own files."""

import os
import sys
from pathlib import Path

import platformdirs

from sciedit_lsp.engine.files import stamp_of

SETTINGS_FILE = "sciedit.toml"


def user_settings_file() -> Path:
    folder = os.environ.get("SCIEDIT_CONFIG_DIR") or platformdirs.user_config_dir("sciedit", appauthor=False)
    return Path(folder, SETTINGS_FILE)


def project_settings_file(folder: Path) -> Path | None:
    """The nearest sciedit.toml in this folder or above it."""
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 - unlike `resolve`, it leaves links alone
    return next((file for above in (folder, *folder.parents) if stamp_of(file := above / SETTINGS_FILE)), None)


def private_folder(name: str) -> Path:
    """A folder in the user's cache that nobody else can read: it holds unpublished text. Raises OSError."""
    folder = Path(os.environ.get("SCIEDIT_CACHE_DIR") or platformdirs.user_cache_dir("sciedit", appauthor=False), name)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sys.platform != "win32" and folder.stat().st_uid != os.getuid():
        raise PermissionError(f"{folder} belongs to another user")
    return folder
