"""Which files of a folder are manuscripts."""

import os
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from sciedit_lsp.engine.files import canonical, stamp_of
from sciedit_lsp.engine.git import ignored_paths
from sciedit_lsp.engine.locations import SETTINGS_FILE
from sciedit_lsp.engine.settings_files import Configuration
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Language, language_of

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# A folder's .txt files are mostly data and lists.
_LANGUAGES = (Language.LATEX, Language.MARKDOWN)
_FOREIGN_FOLDERS = ("node_modules", "site-packages")


def manuscripts_in(
    folder: Path,
    configuration_of: Callable[[Path], Configuration],
    on_error: Callable[[InputError], object] = lambda _: None,
) -> Iterator[Path]:
    """The LaTeX and Markdown files below `folder`, less those that are hidden, ignored by git or excluded.

    Symbolic links are left out too: they could lead anywhere.
    """
    ignored = ignored_paths(folder)

    def is_wanted(path: Path) -> bool:
        return not (path.name.startswith(".") or path in ignored or path.is_symlink())

    def complain(error: OSError) -> None:
        on_error(InputError(f"{error.filename}: {error.strerror}"))

    for name, folders, files in os.walk(folder, onerror=complain):
        here = Path(name)
        if here != folder and ".git" in (*folders, *files):
            ignored |= ignored_paths(here)
        folders[:] = sorted(inner for inner in folders if inner not in _FOREIGN_FOLDERS and is_wanted(here / inner))
        for path in sorted(here / file for file in files):
            if language_of(path) in _LANGUAGES and is_wanted(path) and not is_excluded(path, configuration_of(here)):
                yield path


def project_folders(manuscript: Path) -> Iterator[Path]:
    """Its own folder, the current one if that holds it, and the nearest with a sciedit.toml and with a repository."""
    above = canonical(manuscript).parents
    yield above[0]
    yield canonical(manuscript.parent)  # which differs if the manuscript is a link
    if Path.cwd() in above:
        yield Path.cwd()
    for mark in (SETTINGS_FILE, ".git"):
        yield from islice((folder for folder in above if stamp_of(folder / mark)), 1)


def is_excluded(path: Path, configuration: Configuration) -> bool:
    """The patterns start from the folder of the project's settings, or else from the current one."""
    if not configuration.settings.exclude:
        return False
    base = (configuration.project_file.parent if configuration.project_file else Path()).resolve()
    path = path.parent.resolve() / path.name
    name = path.relative_to(base) if path.is_relative_to(base) else path
    return _patterns(configuration.settings.exclude).match_file(name)


@lru_cache(maxsize=16)
def _patterns(lines: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError as error:
        raise InputError(f"`exclude`: {error}") from None
