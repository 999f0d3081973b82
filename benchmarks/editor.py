"""As much of an editor as timing the server takes."""

import json
import os
import queue
import sys
import threading
import time
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.processes import Program

Json = dict[str, Any]

SCIEDIT = [sys.executable, "-m", "sciedit_lsp"]
_CAPABILITIES = {
    "general": {"positionEncodings": ["utf-32"]},
    "textDocument": {
        "publishDiagnostics": {"versionSupport": True, "relatedInformation": True, "codeDescriptionSupport": True},
        "hover": {"contentFormat": ["markdown"]},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "source.fixAll"]}}},
    },
    "workspace": {"workspaceEdit": {"documentChanges": True}},
}


class Buffer:
    def __init__(self, path: Path, text: str) -> None:
        self.uri, self.text, self.version = path.resolve().as_uri(), text, 1
        self.diagnostics: list[Json] = []
        self.published = 0.0  # when the last diagnostics came

    def position(self, offset: int) -> dict[str, int]:
        return {"line": self.text.count("\n", 0, offset), "character": offset - self.text.rfind("\n", 0, offset) - 1}


class Editor(Program):
    """Starts the server. Each message gets its time of arrival, after its JSON has been decoded."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        super().__init__([*SCIEDIT, "serve"], environment)
        self._arrivals: queue.SimpleQueue[tuple[float, Json]] = queue.SimpleQueue()
        self._buffers: dict[str, Buffer] = {}
        self._ids = count(1)
        threading.Thread(target=self._receive, daemon=True).start()
        self.request("initialize", {"processId": os.getpid(), "rootUri": None, "capabilities": _CAPABILITIES})
        self.initialized = self.age()
        self._send(method="initialized", params={})

    def open(self, path: Path, text: str) -> Buffer:
        buffer = Buffer(path, text)
        self._buffers[buffer.uri] = buffer
        document = {"uri": buffer.uri, "languageId": "latex", "version": buffer.version, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": document})
        return buffer

    def insert(self, buffer: Buffer, offset: int, text: str) -> float:
        """Returns when it was sent."""
        position = buffer.position(offset)
        buffer.text = buffer.text[:offset] + text + buffer.text[offset:]
        buffer.version += 1
        change = {"range": {"start": position, "end": position}, "text": text}
        document = {"uri": buffer.uri, "version": buffer.version}
        sent = time.perf_counter()
        self._send(method="textDocument/didChange", params={"textDocument": document, "contentChanges": [change]})
        return sent

    def request(self, method: str, params: Json) -> float:
        """The seconds until the answer."""
        number, sent = next(self._ids), time.perf_counter()
        self._send(id=number, method=method, params=params)
        answered = self._wait(lambda message: message.get("id") == number and "method" not in message, 60)
        if answered is None:
            raise SystemExit(f"the server did not answer {method}")
        return answered - sent

    def wait_for(self, buffer: Buffer, wanted: Callable[[Json], bool], seconds: float) -> float | None:
        """When such a diagnostic came for the buffer's present version, or None if none came in time."""

        def holds_it(message: Json) -> bool:
            params = message.get("params") or {}
            is_current = (params.get("uri"), params.get("version")) == (buffer.uri, buffer.version)
            return is_current and any(map(wanted, params["diagnostics"]))

        return self._wait(holds_it, seconds)

    def settle(self) -> None:
        self.wait_until_quiet()
        self._wait(lambda _: False, 0)

    def _wait(self, accept: Callable[[Json], bool], seconds: float) -> float | None:
        deadline = time.perf_counter() + seconds
        while True:
            try:
                arrived, message = self._arrivals.get(timeout=max(0, deadline - time.perf_counter()))
            except queue.Empty:
                return None
            if "error" in message:
                raise SystemExit(f"the server answered {message['error']}")
            if message.get("method") == "textDocument/publishDiagnostics":
                if buffer := self._buffers.get(message["params"]["uri"]):
                    buffer.diagnostics, buffer.published = message["params"]["diagnostics"], arrived
            elif "method" in message and "id" in message:
                self._send(id=message["id"], result=None)
            if accept(message):
                return arrived

    def _send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.input.flush()

    def _receive(self) -> None:
        length = 0
        for header in self.output:
            if header.lower().startswith(b"content-length:"):
                length = int(header.partition(b":")[2])
            elif header == b"\r\n" and len(body := self.output.read(length)) == length:
                message = json.loads(body)
                self._arrivals.put((time.perf_counter(), message))
