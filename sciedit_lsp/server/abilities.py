"""What the editor says that it can do."""

from lsprotocol import types
from msgspec import Struct


class Abilities(Struct, frozen=True):
    pulls: bool = False  # asks for diagnostics; otherwise they are pushed
    refreshes: bool = False
    configuration: bool = False
    progress: bool = False
    versioned_edits: bool = False
    version_zero: int = 0  # how an edit names a document's version 0
    markdown_hover: bool = False


def read_abilities(params: types.InitializeParams) -> Abilities:
    def declared(path: str) -> object:
        node: object = params.capabilities
        for name in path.split("."):
            node = getattr(node, name, None)
        return node

    refreshes = bool(declared("workspace.diagnostics.refresh_support"))
    # An editor that cannot be told to ask again would miss late results, so it is better served by pushing.
    pulls = bool(declared("text_document.diagnostic")) and (
        refreshes or not declared("text_document.publish_diagnostics")
    )
    formats = declared("text_document.hover.content_format")
    return Abilities(
        pulls=pulls,
        refreshes=pulls and refreshes,
        configuration=bool(declared("workspace.configuration")),
        progress=bool(declared("window.work_done_progress")),
        # Neovim declares only the second, which needs the first.
        versioned_edits=bool(
            declared("workspace.workspace_edit.document_changes")
            or declared("workspace.workspace_edit.resource_operations")
        ),
        # Neovim applies an edit for version 0 to any text. Its next version is above 1, so that is a safe name.
        version_zero=1 if params.client_info and params.client_info.name == "Neovim" else 0,
        markdown_hover=isinstance(formats, list | tuple) and types.MarkupKind.Markdown in formats,
    )
