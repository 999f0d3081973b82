"""An editor for tests: the real server over stdio, with its own idea of the text and of positions."""

import asyncio
import re
import sys
from collections import defaultdict

import pytest_lsp
from lsprotocol import types
from pygls.protocol import default_converter
from pytest_lsp.client import DEFAULT_CLIENT_FEATURES, register_lsp_features

SERVE = [sys.executable, "-m", "sciedit_lsp", "serve"]
PATIENCE = 120  # seconds; only a broken server makes a test wait this long
STEADY_RULES = ("repeated-word", "contraction", "a-or-an", "spelling")  # these do not move when a model is retrained
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def _converter():
    """lsprotocol takes any action that has a command for a bare command."""
    converter = default_converter()
    converter.register_structure_hook(
        types.Command | types.CodeAction, lambda value, _: converter.structure(value, types.CodeAction)
    )
    return converter


class Editor:
    def __init__(self):
        self.client = pytest_lsp.LanguageClient(converter_factory=_converter)
        self.published = defaultdict(list)
        features = {types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: lambda params: self.published[params.uri].append(params)}
        register_lsp_features(self.client, DEFAULT_CLIENT_FEATURES | features)

    async def start(self, capabilities, **params):
        await self.client.start_io(*SERVE)
        result = await self.client.initialize_session(types.InitializeParams(capabilities=capabilities, **params))
        self.capabilities = result.capabilities
        return self

    async def stop(self):
        await self.client.shutdown_session()
        await self.client.stop()

    def open(self, where, text, language="latex"):
        uri = where if isinstance(where, str) else where.as_uri()
        self.published.pop(uri, None)
        self.client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, language, 0, text))
        )
        return Buffer(self, uri, text)

    async def execute(self, command, *arguments):
        return await self.client.workspace_execute_command_async(types.ExecuteCommandParams(command, list(arguments)))

    async def message(self, part):
        return await until(lambda: next((one.message for one in self.client.messages if part in one.message), None))


class Buffer:
    def __init__(self, editor, uri, text):
        self.editor, self.client, self.uri, self.text, self.version = editor, editor.client, uri, text, 0
        self.identifier = types.TextDocumentIdentifier(uri)

    def position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        codec, width = _CODECS[self.editor.capabilities.position_encoding]
        return types.Position(len(lines) - 1, len(lines[-1].encode(codec)) // width)

    def offset(self, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.text))][position.line]
        codec, width = _CODECS[self.editor.capabilities.position_encoding]
        return start + len(self.text[start:].encode(codec)[: position.character * width].decode(codec))

    def under(self, where):
        return self.text[self.offset(where.start) : self.offset(where.end)]

    def replace(self, start, end, text):
        where = types.Range(self.position(start), self.position(end))
        self._change(types.TextDocumentContentChangePartial(where, text), self.text[:start] + text + self.text[end:])

    def replace_all(self, text):
        self._change(types.TextDocumentContentChangeWholeDocument(text), text)

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.identifier))

    async def diagnostics(self):
        """The latest for this version."""
        if self.editor.capabilities.diagnostic_provider:
            report = await self.client.text_document_diagnostic_async(types.DocumentDiagnosticParams(self.identifier))
            return list(report.items)
        history = self.editor.published[self.uri]
        await until(lambda: history and history[-1].version == self.version)
        return list(history[-1].diagnostics)

    async def flagged(self):
        return [self.under(one.range) for one in await self.diagnostics() if one.code in STEADY_RULES]

    async def comes_to_flag(self, *expected):
        async with asyncio.timeout(PATIENCE):
            while await self.flagged() != list(expected):
                await asyncio.sleep(0.02)

    async def actions(self, at="", only=None):
        """By title, with the cursor just inside the text `at`."""
        cursor = self.position(self.text.index(at) + bool(at))
        context = types.CodeActionContext([], only=only)
        params = types.CodeActionParams(self.identifier, types.Range(cursor, cursor), context)
        return {action.title: action for action in await self.client.text_document_code_action_async(params)}

    async def run(self, action):
        if action.command:
            await self.editor.execute(action.command.command, *action.command.arguments)
            return
        (change,) = action.edit.document_changes
        assert change.text_document.version == self.version
        for edit in reversed(change.edits):
            self.replace(self.offset(edit.range.start), self.offset(edit.range.end), edit.new_text)

    async def hover(self, at):
        params = types.HoverParams(self.identifier, self.position(self.text.index(at)))
        return await self.client.text_document_hover_async(params)

    def _change(self, change, text):
        self.text, self.version = text, self.version + 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value
