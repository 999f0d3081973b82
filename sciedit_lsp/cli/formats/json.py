"""The report for programs. Offsets count code points of the decoded file, with its line ends as stored."""

from collections.abc import Iterable
from typing import TextIO

from msgspec.structs import asdict

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.terminal import printable_json
from sciedit_lsp.engine.findings import Finding


def write(files: Iterable[CheckedFile], stream: TextIO) -> None:
    print(printable_json({"files": [_file(file) for file in files]}), file=stream)


def _file(file: CheckedFile) -> dict[str, object]:
    return {
        "path": file.name,
        "findings": [_finding(file, finding) for finding in file.findings],
        "sentences": [
            {"start": sentence.start, "end": sentence.end, "probability": round(sentence.probability, 4)}
            for sentence in file.sentences
        ],
    }


def _finding(file: CheckedFile, finding: Finding) -> dict[str, object]:
    line, column = file.lines.place(finding.start)
    end_line, end_column = file.lines.place(finding.end)
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "confidence": round(finding.confidence, 4),
        "start": finding.start,
        "end": finding.end,
        "line": line,
        "column": column,
        "end_line": end_line,
        "end_column": end_column,
        "fixes": [
            {"title": fix.title, "safe": fix.safe, "edits": [asdict(edit) for edit in fix.edits]}
            for fix in finding.fixes
        ],
        "related": finding.related and asdict(finding.related),
    }
