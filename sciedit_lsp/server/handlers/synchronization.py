"""`didOpen`, `didChange`, `didSave` and `didClose`."""

from lsprotocol import types

from sciedit_lsp.edits import Edit
from sciedit_lsp.engine.files import canonical
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.lines import Lines, well_formed
from sciedit_lsp.server.server import Server
from sciedit_lsp.server.typing_grace import difference
from sciedit_lsp.server.workspace import path_of


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        path = path_of(item.uri)
        lines = Lines(well_formed(item.text), server.encoding)
        server.track(Buffer(item.uri, path, path and canonical(path), item.language_id, item.version, lines))
        server.refresh()

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        if document := server.open_document(params.text_document.uri):
            for change in params.content_changes:
                document.edit(_edit(document.buffer.lines, change))
            document.await_pause(params.text_document.version, server.paused)
            server.submit()

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def did_save(_: types.DidSaveTextDocumentParams) -> None:
        server.refresh()

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        server.forget(params.text_document.uri)
        server.refresh()


def _edit(lines: Lines, change: types.TextDocumentContentChangeEvent) -> Edit:
    text = well_formed(change.text)
    if isinstance(change, types.TextDocumentContentChangePartial):
        return Edit(*lines.offsets(change.range), text)
    return difference(lines.text, text)
