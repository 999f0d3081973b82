"""The command that checks a whole project, unopened chapters included."""

import asyncio
from pathlib import Path

from lsprotocol import types

from sciedit_lsp.errors import InputError
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.lines import Json
from sciedit_lsp.server.progress import Progress
from sciedit_lsp.server.server import Server
from sciedit_lsp.server.workspace import Workspace, path_of

CHECK_PROJECT = "sciedit.checkProject"


def register(server: Server) -> None:
    @server.command(CHECK_PROJECT)
    async def check_project(_: Server, *arguments: object) -> Json | None:
        """The argument, if any, is the URI of a document in the project. Answers when every file is checked."""
        uri = arguments[0].get("uri") if arguments and isinstance(arguments[0], dict) else next(iter(arguments), None)
        opened = [document.buffer for document in server.documents.values() if document.buffer.is_open]
        start = path_of(uri) if isinstance(uri, str) else None
        progress = Progress(server, "Checking the project") if server.abilities.progress else None
        try:
            files = await asyncio.to_thread(_find_files, start, opened, server.editor)
            server.unopened.choose(files.values())
            server.refresh()
            documents = [document for document in server.documents.values() if document.buffer.real_path in files]
            findings = 0
            for done, document in enumerate(documents, 1):
                result = await document.current(complete=True)
                findings += len(result.findings) if result else 0
                if progress:
                    progress.report(done, len(documents))
        except InputError as error:
            server.tell(str(error), types.MessageType.Error)
            return None
        finally:
            if progress:
                progress.end()
        server.tell(f"project checked. Files: {len(documents)}. Findings: {findings}.", types.MessageType.Info)
        return {"files": len(documents), "findings": findings}


def _find_files(start: Path | None, opened: list[Buffer], workspace: Workspace) -> dict[Path, Path]:
    from sciedit_lsp.server.project_files import project_files

    return project_files(start, opened, workspace)
