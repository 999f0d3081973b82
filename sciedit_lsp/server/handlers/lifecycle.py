"""`initialize`, `initialized` and `shutdown`."""

import asyncio
import os
from contextlib import suppress

from lsprotocol import types

from sciedit_lsp.server.abilities import read_abilities
from sciedit_lsp.server.delivery import Delivery
from sciedit_lsp.server.handlers import diagnostic
from sciedit_lsp.server.handlers.configuration import ask_for_settings, open_folders
from sciedit_lsp.server.server import Server
from sciedit_lsp.server.workspace import SECTION, Workspace


def register(server: Server) -> None:
    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        server.abilities = read_abilities(params)
        server.delivery = Delivery(server, server.abilities)
        server.encoding = types.PositionEncodingKind(server.workspace.position_encoding).value
        options = params.initialization_options
        settings = options.get(SECTION, options) if isinstance(options, dict) else options
        server.editor = Workspace(open_folders(server, fallback=server.workspace.root_uri), settings)
        if server.abilities.pulls:
            diagnostic.register(server)
        if params.process_id:
            _leave_with(params.process_id, server)

    @server.feature(types.INITIALIZED)
    async def initialized(_: types.InitializedParams) -> None:
        try:
            await ask_for_settings(server)
        finally:
            server.start_checking()

    @server.feature(types.SHUTDOWN)
    def shutdown(_: None) -> None:
        server.was_shut_down = True
        server.stop_checking()


def _leave_with(editor: int, server: Server) -> None:
    """An editor's death normally closes our input, but not if another of its children has inherited the pipe."""
    if hasattr(os, "pidfd_open"):  # Linux alone can wait for a stranger's end without polling
        with suppress(OSError):
            asyncio.get_running_loop().add_reader(os.pidfd_open(editor), server.leave)
