"""The server as a process, spoken to in raw bytes."""

import json
import os
import subprocess
import sys

import pytest
from editing import PATIENCE, SERVE

LONG = "".join(f"Run {number} doesn't converge.\n\n" for number in range(3000))
DOCUMENT = {"textDocument": {"uri": "untitled:1"}}


class Process:
    def __init__(self, command, capabilities, editor, errors):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors)
        self.send("initialize", {"capabilities": capabilities, "rootUri": None, "processId": editor}, id=0)
        self.initialized = self.answer(0)

    def write(self, body):
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def send(self, method, params=None, **more):
        self.write(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode())

    def open(self, text):
        item = {"uri": "untitled:1", "languageId": "latex", "version": 1, "text": text}
        self.send("textDocument/didOpen", {"textDocument": item})

    def answer(self, number):
        """Fails on any byte that is not the protocol's."""
        while True:
            name, length = self.process.stdout.readline().split()
            assert name == b"Content-Length:"
            while (header := self.process.stdout.readline()) != b"\r\n":
                assert header.startswith(b"Content-Type:")
            message = json.loads(self.process.stdout.read(int(length)))
            if message.get("id") == number:
                return message


@pytest.fixture
def start(tmp_path):
    started = []

    def start(command=SERVE, editor=None, **capabilities):
        with (tmp_path / "log").open("wb") as errors:
            started.append(Process(command, capabilities, editor, errors))
        return started[-1]

    yield start
    for server in started:
        with server.process:
            server.process.kill()


def test_initialize_is_answered_before_any_heavy_import(start, tmp_path):
    server = start([sys.executable, "-X", "importtime", *SERVE[1:]])
    assert server.initialized["result"]["serverInfo"]["name"] == "sciedit"
    imported = {line.split("|")[-1].strip() for line in (tmp_path / "log").read_text().splitlines()}
    assert "pygls" in imported
    assert not imported & {"numpy", "spacy", "onnxruntime", "sciedit_lsp.checks.catalogue", "sciedit_lsp.markup.reader"}
    server.send("shutdown", id=1)
    server.answer(1)
    server.send("exit")
    assert server.process.wait(PATIENCE) == 0


def test_rough_treatment_leaves_the_server_answering_and_only_the_protocol_on_its_output(start):
    noisy = (
        "import os, sys; sys.addaudithook(lambda event, _: event == 'import' and serving() and os.write(1, b'noise'))"
    )
    serving = "def serving(): return 'sciedit_lsp.server.checker' in sys.modules"
    script = f"{serving}\n{noisy}\nfrom sciedit_lsp.cli.main import main\nmain(['serve'])"
    capabilities = {"textDocument": {"diagnostic": {}}, "general": {"positionEncodings": ["utf-32"]}}
    server = start([sys.executable, "-c", script], **capabilities)
    server.send("initialized", {})
    for garbage in (b"{", b"\xff\xfe", b"[]", b"null", b'{"jsonrpc": "2.0"}'):
        server.write(garbage)
    server.send("textDocument/didChange", {"textDocument": {"uri": "untitled:0", "version": 2}, "contentChanges": []})
    for number, method in enumerate(["textDocument/hover", "no/such", "workspace/executeCommand"], 1):
        server.send(method, {"command": "sciedit.addToDictionary", "arguments": [7]}, id=number)
        assert "error" in server.answer(number)

    server.open(LONG)
    server.send("textDocument/diagnostic", DOCUMENT, id=4)
    server.send("$/cancelRequest", {"id": 4})
    assert server.answer(4)["error"]["code"] == -32800
    server.send("textDocument/diagnostic", DOCUMENT, id=5)
    server.send("textDocument/didClose", DOCUMENT)
    assert server.answer(5)["result"]["items"] == []

    server.open("For $𝛼\ud800$, it doesn't hold.")
    server.send("textDocument/diagnostic", DOCUMENT, id=6)
    (found,) = [one for one in server.answer(6)["result"]["items"] if one["code"] == "contraction"]
    assert found["range"]["start"] == {"line": 0, "character": 13}


def test_the_server_ends_when_its_editor_dies_during_a_check(start):
    server = start()
    server.send("initialized", {})
    server.open(LONG)
    server.process.stdin.close()
    assert server.process.wait(PATIENCE) == 1


@pytest.mark.skipif(not hasattr(os, "pidfd_open"), reason="only Linux can wait for another's process")
def test_the_server_ends_with_its_editor_even_if_its_input_stays_open(start):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        server = start(editor=editor.pid)
        editor.kill()
    assert server.process.wait(PATIENCE) == 1
