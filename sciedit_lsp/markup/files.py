"""How reading reaches a project's other files, since this package does no I/O of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol


class Files(Protocol):
    """Both methods are called on every reading, so they should remember what has not changed."""

    def read(self, path: Path) -> str | None:
        """The open buffer or else the file; None if it is missing, no regular text file, or too large."""

    def names_in(self, folder: Path) -> Sequence[str]:
        """The names of the folder's .tex files, among which a chapter's root is sought."""
