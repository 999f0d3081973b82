"""Two servers serve all tests, because loading the models takes seconds."""

import pytest_asyncio
from editing import Editor
from lsprotocol import types
from pytest_lsp import client_capabilities


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def pushed(own_user_folders):
    """VS Code before it learnt to pull: UTF-16, and no folder."""
    editor = await Editor().start(client_capabilities("visual-studio-code@v1.65.2"))
    yield editor
    await editor.stop()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def pulled(own_user_folders, tmp_path_factory):
    """Neovim: UTF-8, and two folders."""
    capabilities = client_capabilities("neovim@v0.11.0")
    capabilities.workspace.diagnostics = types.DiagnosticWorkspaceClientCapabilities(refresh_support=True)
    editor = Editor()
    editor.folders = [tmp_path_factory.mktemp(name) for name in ("first", "second")]
    folders = [types.WorkspaceFolder(folder.as_uri(), folder.name) for folder in editor.folders]
    await editor.start(capabilities, workspace_folders=folders, initialization_options=[])
    yield editor
    await editor.stop()
