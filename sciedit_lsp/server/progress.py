"""The editor's progress indicator, for long work."""

import asyncio
import uuid

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer


class Progress:
    """Nothing is sent until the editor has accepted the token, and nothing at all if the work is done by then."""

    def __init__(self, server: LanguageServer, title: str) -> None:
        self._server = server
        self._token = str(uuid.uuid4())
        self._percentage = 0
        self._begun = self._ended = False
        self._beginning = asyncio.create_task(self._begin(title))

    def report(self, done: int, total: int) -> None:
        percentage = 100 * done // max(total, 1)
        if percentage > self._percentage:
            self._percentage = percentage
            if self._begun and not self._ended:
                self._send(types.WorkDoneProgressReport(percentage=percentage))

    def end(self) -> None:
        if self._begun and not self._ended:
            self._send(types.WorkDoneProgressEnd())
        self._ended = True

    async def _begin(self, title: str) -> None:
        try:
            await self._server.window_work_done_progress_create_async(types.WorkDoneProgressCreateParams(self._token))
        except JsonRpcException:
            return
        if not self._ended:
            self._begun = True
            self._send(types.WorkDoneProgressBegin(title=title, percentage=self._percentage))

    def _send(self, value: object) -> None:
        self._server.progress(types.ProgressParams(self._token, value))
