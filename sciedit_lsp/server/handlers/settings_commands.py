"""The commands that write to a sciedit.toml."""

import asyncio
from typing import Literal

import msgspec
from lsprotocol import types
from msgspec import Struct
from pygls.exceptions import JsonRpcInvalidParams

from sciedit_lsp.engine.findings import IgnoredFinding
from sciedit_lsp.engine.locations import user_settings_file
from sciedit_lsp.errors import InputError
from sciedit_lsp.server.server import Server
from sciedit_lsp.server.workspace import Workspace, path_of

ADD_TO_DICTIONARY = "sciedit.addToDictionary"
IGNORE_FINDING = "sciedit.ignoreFinding"
SWITCH_RULE_OFF = "sciedit.switchRuleOff"


class _Change(Struct, kw_only=True):
    """A command's argument. The document decides which file is written; no argument can name one."""

    uri: str
    scope: Literal["project", "user"] = "project"


class _Word(_Change, kw_only=True):
    word: str


class _Finding(_Change, kw_only=True):
    finding: IgnoredFinding


class _Rule(_Change, kw_only=True):
    rule: str


def register(server: Server) -> None:
    for name, kind in ((ADD_TO_DICTIONARY, _Word), (IGNORE_FINDING, _Finding), (SWITCH_RULE_OFF, _Rule)):
        _register(server, name, kind)


def _register(server: Server, name: str, kind: type[_Change]) -> None:
    @server.command(name)
    async def command(_: Server, *arguments: object) -> None:
        try:
            change = msgspec.convert(arguments[0] if arguments else None, kind)
        except msgspec.ValidationError as error:
            raise JsonRpcInvalidParams(f"{name}: {error}") from error
        try:
            await asyncio.to_thread(_write, change, server.editor)
        except InputError as error:
            server.tell(str(error), types.MessageType.Error)
        server.refresh()


def _write(change: _Change, workspace: Workspace) -> None:
    from sciedit_lsp.engine import settings_edits

    project_file = workspace.project_file(path_of(change.uri)) if change.scope == "project" else None
    file = project_file or user_settings_file()
    match change:
        case _Word():
            settings_edits.add_word(file, change.word)
        case _Finding():
            settings_edits.ignore_finding(file, change.finding)
        case _Rule():
            settings_edits.switch_rule_off(file, change.rule)
