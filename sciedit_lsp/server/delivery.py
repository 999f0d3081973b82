"""Getting diagnostics to the editor. Each document's are either pushed or pulled, never both."""

import asyncio

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from sciedit_lsp.server.abilities import Abilities
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.tracked import Tracked


class Delivery:
    def __init__(self, server: LanguageServer, abilities: Abilities) -> None:
        self._server = server
        self._abilities = abilities

    def offer(self, document: Tracked) -> None:
        """After a document's diagnostics may have changed."""
        if document.result is None or not document.is_current:
            return
        if self._is_pulled(document.buffer):
            # After an edit the editor asks unbidden, but it cannot know of a late result or a change of settings.
            buffer, diagnostics = document.delivered or (None, [])
            if buffer is document.buffer and diagnostics != document.diagnostics and not document.pulls:
                self._ask_to_pull()
            return
        is_news = document.delivered != (document.buffer, document.diagnostics)
        # Before the first finding, an empty list would only say "all is well" too early.
        if is_news and (document.result.complete or document.diagnostics or document.delivered):
            document.delivered = document.buffer, document.diagnostics
            self._push(document.buffer, document.diagnostics)

    def clear(self, document: Tracked) -> None:
        if not self._is_pulled(document.buffer):
            self._push(document.buffer, [])

    async def pull(self, document: Tracked) -> list[Json]:
        # An editor that cannot be told to ask again must get the last word at once.
        is_last = not self._abilities.refreshes
        document.pulls += 1
        try:
            if not await document.current(complete=is_last, paused=is_last):
                return []
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_soon(self.offer, document)
            raise
        finally:
            document.pulls -= 1
        document.delivered = document.buffer, document.diagnostics
        return document.diagnostics

    def _is_pulled(self, buffer: Buffer) -> bool:
        """Editors ask only about open documents."""
        return self._abilities.pulls and buffer.is_open

    def _push(self, buffer: Buffer, diagnostics: list[Json]) -> None:
        version = {"version": buffer.version} if buffer.is_open else {}
        params = {"uri": buffer.uri, **version, "diagnostics": diagnostics}
        self._server.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def _ask_to_pull(self) -> None:
        if self._abilities.refreshes:
            self._server.workspace_diagnostic_refresh(None)
