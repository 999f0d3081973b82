"""Fixes as a unified diff."""

import difflib
import io
import os
import sys
from pathlib import PurePath

from sciedit_lsp.cli.terminal import Painter, printable
from sciedit_lsp.engine.source_file import SourceFile

_COLOURS = {"-": "red", "+": "green", "@": "cyan"}
_NO_FINAL_NEWLINE = b"\n\\ No newline at end of file\n"


def print_diff(source: SourceFile, fixed: str) -> None:
    """Into a pipe go the file's own bytes, so that `patch -p0` applies them."""
    patchable = not sys.stdout.isatty() and "\n".encode(source.encoding) == b"\n"
    versions = (source.content, source.encode(fixed)) if patchable else (source.text.encode(), fixed.encode())
    before, after = (io.BytesIO(version).readlines() for version in versions)
    # The tab tells `patch` where a name with spaces ends.
    header = os.fsencode(printable(PurePath(source.name).as_posix())) + b"\t" * (" " in source.name)
    lines = difflib.diff_bytes(difflib.unified_diff, before, after, header, header)
    if patchable:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(line if line.endswith(b"\n") else line + _NO_FINAL_NEWLINE for line in lines)
        return
    paint = Painter(sys.stdout)
    for line in lines:
        text = printable(line.decode(errors="replace").rstrip("\r\n"))
        print(paint(text, _COLOURS[text[0]]) if text[0] in _COLOURS else text)
