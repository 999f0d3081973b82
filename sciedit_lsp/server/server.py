"""The server's state. All of it belongs to the message loop; the checker gets snapshots."""

import asyncio
import logging
import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from lsprotocol import types
from msgspec.structs import replace
from pygls.lsp.server import LanguageServer

from sciedit_lsp.server.abilities import Abilities
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.delivery import Delivery
from sciedit_lsp.server.orders import Orders, OrderTray
from sciedit_lsp.server.progress import Progress
from sciedit_lsp.server.protocol import Protocol
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.tracked import Tracked
from sciedit_lsp.server.unopened import UnopenedFiles
from sciedit_lsp.server.workspace import Workspace

_log = logging.getLogger(__name__)
_SETTLING_SECONDS = 0.1  # a save is often several changes to the file
_SAVING_SECONDS = 0.5
_MOST_PROBLEMS = 5


class Server(LanguageServer):
    def __init__(self, version: str) -> None:
        super().__init__("sciedit", version, protocol_cls=Protocol)
        self.abilities = Abilities()
        self.encoding = "utf-16"
        self.editor = Workspace()
        self.documents: dict[str, Tracked] = {}
        self.unopened = UnopenedFiles()
        self.delivery = Delivery(self, self.abilities)
        self.was_shut_down = False
        self._tray = OrderTray()
        self._refreshes = 0
        self._settling: asyncio.TimerHandle | None = None
        self._thread: threading.Thread | None = None

    def start_checking(self) -> None:
        if self._thread is None:
            loop = asyncio.get_running_loop()
            self._thread = threading.Thread(target=self._check, args=(loop,), name="checker", daemon=True)
            self._thread.start()

    def stop_checking(self) -> None:
        self._tray.put(None)

    def open_document(self, uri: str) -> Tracked | None:
        document = self.documents.get(uri)
        return document if document and document.buffer.is_open else None

    async def seen(self, uri: str, *, whole: bool = False) -> Result | None:
        """The findings shown for the text as it is now, or with `whole` all of them. None if it changes first."""
        document = self.open_document(uri)
        if document is None:
            return None
        asked_about = document.buffer
        result = await document.current(complete=whole)
        if result is None or result.buffer is not asked_about:
            return None
        return result if whole else replace(result, findings=document.shown)

    def track(self, buffer: Buffer) -> None:
        self.forget(buffer.uri)
        self.documents[buffer.uri] = Tracked(buffer)

    def forget(self, uri: str) -> None:
        if document := self.documents.pop(uri, None):
            document.close()
            self.delivery.clear(document)

    def submit(self) -> None:
        """After any change to the documents."""
        buffers = {uri: document.buffer for uri, document in self.documents.items()}
        self._tray.put(Orders(buffers, self.editor, self._refreshes))

    def refresh(self) -> None:
        """Settings, or files that documents depend on, may have changed."""
        self._track_unopened()
        self._refreshes += 1
        self.submit()

    def paused(self, document: Tracked) -> None:
        self.delivery.offer(document)
        self.refresh()  # other documents may use this one's macros

    def checked(self, result: Result) -> None:
        document = self.documents.get(result.buffer.uri)
        if document and document.buffer is result.buffer:
            document.show(result)
            self.delivery.offer(document)

    def progressed(self, buffer: Buffer, done: int, total: int) -> None:
        if self.abilities.progress and (document := self.documents.get(buffer.uri)):
            document.progress = document.progress or Progress(self, f"Checking {(buffer.path or Path('text')).name}")
            document.progress.report(done, total)

    def warn(self, problems: list[str]) -> None:
        more = [f"And {len(problems) - _MOST_PROBLEMS} more."] if len(problems) > _MOST_PROBLEMS else []
        self.tell("\n".join(problems[:_MOST_PROBLEMS] + more), types.MessageType.Warning)

    def tell(self, message: str, kind: types.MessageType) -> None:
        # VS Code makes links, even to commands, of Markdown in messages, and a message may quote a project's files.
        self.window_show_message(types.ShowMessageParams(kind, f"sciedit: {message}".replace("](", "] (")))

    def files_changed(self) -> None:
        if self._settling:
            self._settling.cancel()
        self._settling = asyncio.get_running_loop().call_later(_SETTLING_SECONDS, self.refresh)

    def report_server_error(self, error: Exception, source: object) -> None:
        """To the log, not in the author's face."""
        _log.error("%s", getattr(error, "data", None) or error)

    def shutdown(self) -> None:
        """pygls calls this when its loop ends, and would wait for the thread that reads standard input."""
        self.leave()

    def leave(self) -> NoReturn:
        self.stop_checking()
        if self._thread:
            self._thread.join(_SAVING_SECONDS)
        os._exit(0 if self.was_shut_down else 1)

    def _track_unopened(self) -> None:
        opened = {document.buffer.real_path for document in self.documents.values() if document.buffer.is_open}
        wanted = self.unopened.buffers(self.encoding, but=opened)
        for uri, document in list(self.documents.items()):
            if not document.buffer.is_open and wanted.get(uri) is not document.buffer:
                self.forget(uri)
        for uri, buffer in wanted.items():
            if uri not in self.documents:
                self.track(buffer)

    def _check(self, loop: asyncio.AbstractEventLoop) -> None:
        def post(*call: object) -> None:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(*call)  # type: ignore[arg-type]

        try:
            from sciedit_lsp.server.checker import Checker

            Checker(self._tray, self, post).run()
        except BaseException:
            # A server that answers but never checks would look like a faultless paper. The editor reports an exit.
            _log.exception("Checking has stopped")
            os._exit(1)
