"""SARIF 2.1.0, which code scanning services read."""

import os
import re
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.rule import explanation, summary
from sciedit_lsp.cli.terminal import printable_json
from sciedit_lsp.edits import Fix
from sciedit_lsp.engine.findings import Finding

Json = dict[str, object]

_LEVELS = {"error": "error", "warning": "warning", "information": "note", "hint": "note"}
_LINK_SIGNS = re.compile(r"[\[\]]|\\(?=\\*[\[\]])")  # with the backslashes that would undo their escapes


def write(files: Iterable[CheckedFile], stream: TextIO) -> None:
    results = [_result(file, finding) for file in files for finding in file.findings]
    rules = [
        {
            "id": name,
            "shortDescription": {"text": summary(rule)},
            "help": {"text": explanation(rule), "markdown": explanation(rule)},
        }
        for name, rule in RULES.items()
    ]
    run = {
        "tool": {"driver": {"name": "sciedit", "version": version("sciedit-lsp"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "newlineSequences": ["\r\n", "\n", "\r"],
        "results": results,
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    print(printable_json(log, indent=1), file=stream)


def _result(file: CheckedFile, finding: Finding) -> Json:
    result: Json = {
        "ruleId": finding.rule,
        "level": _LEVELS[finding.severity],
        "message": _message(finding.message),
        "locations": [_location(file, finding.start, finding.end)],
        "fixes": [_fix(file, fix) for fix in finding.fixes],
        "properties": {"confidence": round(finding.confidence, 4)},
    }
    if other := finding.related:
        result["relatedLocations"] = [_location(file, other.start, other.end) | {"message": _message(other.message)}]
    return result


def _fix(file: CheckedFile, fix: Fix) -> Json:
    replacements = [
        {"deletedRegion": _region(file, edit.start, edit.end), "insertedContent": {"text": edit.text}}
        for edit in fix.edits
    ]
    change = {"artifactLocation": _artifact(file), "replacements": replacements}
    return {"description": _message(fix.title), "artifactChanges": [change]}


def _message(text: str) -> Json:
    """Square brackets would make a link of the author's words, and braces a placeholder."""
    return {"text": _LINK_SIGNS.sub(r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _location(file: CheckedFile, start: int, end: int) -> Json:
    return {"physicalLocation": {"artifactLocation": _artifact(file), "region": _region(file, start, end)}}


def _artifact(file: CheckedFile) -> Json:
    path = Path(file.name)
    return {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))}


def _region(file: CheckedFile, start: int, end: int) -> Json:
    places = (*file.lines.place(start), *file.lines.place(end))
    return dict(zip(("startLine", "startColumn", "endLine", "endColumn"), places, strict=True))
