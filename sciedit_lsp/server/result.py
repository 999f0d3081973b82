"""What the checker hands back."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from sciedit_lsp.engine.findings import Finding, Remark
from sciedit_lsp.server.buffer import Buffer

if TYPE_CHECKING:
    from sciedit_lsp.engine.report import Report


class Result(Struct, frozen=True):
    buffer: Buffer
    findings: list[Finding]
    notices: list[Remark]
    complete: bool = True
    report: "Report | None" = None  # None if the document was refused, or is not open
    project_file: Path | None = None  # its sciedit.toml, which need not exist yet
