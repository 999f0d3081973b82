"""One version of a document. Handlers and the checker work on these snapshots, never on shared state."""

from pathlib import Path

from msgspec import Struct

from sciedit_lsp.server.lines import Lines


class Buffer(Struct, frozen=True, eq=False):
    uri: str
    path: Path | None  # None for an untitled document
    real_path: Path | None  # with links resolved, as includes name it
    language_id: str
    version: int | None  # None for a file that is not open
    lines: Lines
    cursor: int = 0  # where the last edit ended

    @property
    def text(self) -> str:
        return self.lines.text

    @property
    def is_open(self) -> bool:
        return self.version is not None
