"""`textDocument/diagnostic`, offered only to editors that pull."""

from lsprotocol import types

from sciedit_lsp.server.diagnostics import SOURCE
from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.server import Server

# Changes to other files are announced by a refresh, so the editor need not ask about every document after each edit.
_OPTIONS = types.DiagnosticOptions(inter_file_dependencies=False, workspace_diagnostics=False, identifier=SOURCE)


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_DIAGNOSTIC, _OPTIONS)
    async def diagnostic(params: types.DocumentDiagnosticParams) -> Json:
        document = server.open_document(params.text_document.uri)
        return {"kind": "full", "items": await server.delivery.pull(document) if document else []}
