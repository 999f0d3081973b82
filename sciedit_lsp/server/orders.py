"""How the message loop and the checker's thread talk: the loop states all that it wants, and only the latest counts."""

import threading
from typing import Protocol

from msgspec import Struct, field

from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.workspace import Workspace


class Orders(Struct, frozen=True):
    buffers: dict[str, Buffer] = field(default_factory=dict)  # by URI
    workspace: Workspace = field(default_factory=Workspace)
    refreshes: int = 0  # counts the times that settings or other files may have changed


class Listener(Protocol):
    def checked(self, result: Result) -> None: ...
    def progressed(self, buffer: Buffer, done: int, total: int) -> None: ...
    def warn(self, problems: list[str]) -> None: ...
    def files_changed(self) -> None: ...


class OrderTray:
    def __init__(self) -> None:
        self._latest: Orders | None = Orders()
        self._news = threading.Event()

    def put(self, orders: Orders | None) -> None:
        """None tells the checker to stop."""
        self._latest = orders if self._latest else None
        self._news.set()

    def take(self, *, wait: bool) -> Orders | None:
        if wait:
            self._news.wait()
        self._news.clear()
        return self._latest

    def is_outdated(self, buffer: Buffer) -> bool:
        latest = self._latest
        return latest is None or latest.buffers.get(buffer.uri) is not buffer
