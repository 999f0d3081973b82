"""Workflow commands, which GitHub Actions shows as annotations in a pull request."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import TextIO

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.terminal import printable

_COMMANDS = {"error": "error", "warning": "warning", "information": "notice", "hint": "notice"}
_PROPERTY_ESCAPES = {ord(character): f"%{ord(character):02X}" for character in "%\r\n:,"}


def write(files: Iterable[CheckedFile], stream: TextIO) -> None:
    for file in files:
        path = printable(PurePath(file.name).as_posix().translate(_PROPERTY_ESCAPES))
        for finding in file.findings:
            line, column = file.lines.place(finding.start)
            end_line, end_column = file.lines.place(finding.end)
            # GitHub drops an annotation that has columns and spans several lines.
            extent = f"col={column},endColumn={end_column}" if line == end_line else f"endLine={end_line}"
            advice = f" Fix: {finding.fixes[0].title}" if finding.fixes else ""
            message = printable(finding.message + advice).replace("%", "%25")
            properties = f"title=sciedit ({finding.rule}),file={path},line={line},{extent}"
            print(f"::{_COMMANDS[finding.severity]} {properties}::{message}", file=stream)
