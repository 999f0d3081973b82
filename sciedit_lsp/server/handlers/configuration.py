"""The editor's settings and folders."""

import asyncio
from pathlib import Path

from lsprotocol import types
from msgspec.structs import replace

from sciedit_lsp.server.server import Server
from sciedit_lsp.server.workspace import SECTION, path_of

_PATIENCE_SECONDS = 1


def register(server: Server) -> None:
    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    async def did_change_configuration(params: types.DidChangeConfigurationParams) -> None:
        if isinstance(params.settings, dict) and SECTION in params.settings:
            server.editor = replace(server.editor, sent_settings=params.settings[SECTION])
        await ask_for_settings(server)

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    async def did_change_workspace_folders(_: types.DidChangeWorkspaceFoldersParams) -> None:
        server.editor = replace(server.editor, folders=open_folders(server))
        await ask_for_settings(server)

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def did_change_watched_files(_: types.DidChangeWatchedFilesParams) -> None:
        server.refresh()


def open_folders(server: Server, *, fallback: str | None = None) -> dict[Path, str]:
    uris = [folder.uri for folder in server.workspace.folders.values()] or ([fallback] if fallback else [])
    return {path: uri for uri in uris if (path := path_of(uri))}


async def ask_for_settings(server: Server) -> None:
    """Checking goes on without the answer if it is slow, and takes it up when it comes."""
    if server.abilities.configuration:
        scopes: dict[Path | None, str | None] = {None: None, **server.editor.folders}  # type: ignore[dict-item]
        items = [types.ConfigurationItem(scope_uri=uri, section=SECTION) for uri in scopes.values()]
        answer = asyncio.wrap_future(server.workspace_configuration(types.ConfigurationParams(items)))

        def take_up(_: object) -> None:
            if not answer.cancelled() and not answer.exception():
                server.editor = replace(
                    server.editor, asked_settings=dict(zip(scopes, answer.result() or (), strict=False))
                )
                server.refresh()

        answer.add_done_callback(take_up)
        await asyncio.wait([answer], timeout=_PATIENCE_SECONDS)
    server.refresh()
