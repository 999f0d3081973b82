"""A document that has diagnostics, as the message loop knows it: its latest text, and what the author sees."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from sciedit_lsp.edits import Edit
from sciedit_lsp.engine.findings import Finding
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.diagnostics import finding_diagnostic, notice_diagnostic
from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.progress import Progress
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.typing_grace import PAUSE_SECONDS, is_unfinished, steady


class Tracked:
    def __init__(self, buffer: Buffer) -> None:
        self.buffer = buffer
        self.result: Result | None = None  # may be that of an earlier buffer
        self.shown: list[Finding] = []
        self.diagnostics: list[Json] = []
        self.delivered: tuple[Buffer, list[Json]] | None = None  # what the editor was last given
        self.pulls = 0  # requests for diagnostics that await an answer
        self.progress: Progress | None = None
        self._unfinished = False
        self._typed_from = 0
        self._pause: asyncio.TimerHandle | None = None
        self._closed = False
        self._news = asyncio.Event()

    @property
    def is_current(self) -> bool:
        return self.result is not None and self.result.buffer is self.buffer

    def edit(self, edit: Edit) -> None:
        continues = self._pause is not None and self.buffer.cursor in (edit.start, edit.end)
        self._typed_from = min(self._typed_from, edit.start) if continues else edit.start
        self.buffer = replace(self.buffer, lines=self.buffer.lines.edited(edit), cursor=edit.start + len(edit.text))
        self._unfinished = is_unfinished(self.buffer.text, edit, typed_from=self._typed_from)

    def await_pause(self, version: int, on_pause: Callable[["Tracked"], None]) -> None:
        """After the edits that make this version."""
        self.buffer = replace(self.buffer, version=version)
        if self._pause:
            self._pause.cancel()
        self._pause = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._paused, on_pause)

    def show(self, result: Result) -> None:
        """The result must be that of the latest buffer."""
        buffer, findings = self.buffer, result.findings
        if self._unfinished:
            shown_text = (self.result or result).buffer.text
            findings = steady(findings, buffer.text, buffer.cursor, shown=self.shown, shown_text=shown_text)
        self.result, self.shown = result, findings
        self.diagnostics = [
            *(finding_diagnostic(finding, buffer) for finding in findings),
            *(notice_diagnostic(notice, buffer) for notice in result.notices),
        ]
        if result.complete:
            self._end_progress()
        self._announce()

    async def current(self, *, complete: bool = False, paused: bool = False) -> Result | None:
        """Waits for a result on the latest text. None if the document is closed first."""
        while not self._closed:
            result = self.result if self.is_current else None
            if result and (result.complete or not complete) and not (paused and self._unfinished):
                return result
            await self._news.wait()
        return None

    def close(self) -> None:
        self._closed = True
        if self._pause:
            self._pause.cancel()
        self._end_progress()
        self._announce()

    def _paused(self, on_pause: Callable[["Tracked"], None]) -> None:
        was_unfinished, self._unfinished, self._pause = self._unfinished, False, None
        if was_unfinished and self.result and self.is_current:
            self.show(self.result)
        on_pause(self)

    def _end_progress(self) -> None:
        if self.progress:
            self.progress.end()

    def _announce(self) -> None:
        self._news.set()
        self._news = asyncio.Event()
