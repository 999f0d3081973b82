"""One line a finding, as compilers write them."""

from collections.abc import Iterable
from typing import TextIO

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.terminal import Painter, printable, printable_name
from sciedit_lsp.engine.findings import Finding

SEVERITY_COLOURS = {"error": "red", "warning": "yellow", "information": "blue", "hint": "cyan"}


def write(files: Iterable[CheckedFile], stream: TextIO) -> None:
    paint = Painter(stream)
    for file in files:
        stream.writelines(f"{headline(file, finding, paint)}\n" for finding in file.findings)


def headline(file: CheckedFile, finding: Finding, paint: Painter) -> str:
    place = paint(location(file, finding.start), "bold")
    return f"{place}: {paint(finding.rule, SEVERITY_COLOURS[finding.severity])}: {printable(finding.message)}"


def location(file: CheckedFile, offset: int) -> str:
    line, column = file.lines.place(offset)
    return f"{printable_name(file.name)}:{line}:{column}"
