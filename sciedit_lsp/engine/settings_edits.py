"""Changing a sciedit.toml for the author. Comments and layout stay, and so does what another process adds meanwhile."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from filelock import SoftFileLock, Timeout
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from sciedit_lsp.engine.atomic_write import write_atomically
from sciedit_lsp.engine.files import canonical
from sciedit_lsp.engine.findings import IgnoredFinding
from sciedit_lsp.engine.settings import FORMAT_VERSION
from sciedit_lsp.engine.source_file import decode_source, read_regular_file
from sciedit_lsp.errors import InputError

_LOCK_SECONDS = 10


def add_word(file: Path, word: str) -> None:
    with _editing(file) as document:
        words = _entry(file, document, "dictionary", tomlkit.array().multiline(True), list)
        if word not in words:
            words.append(word)


def switch_rule_off(file: Path, rule: str) -> None:
    with _editing(file) as document:
        _entry(file, document, "rules", tomlkit.table(), dict)[rule] = "off"


def ignore_finding(file: Path, finding: IgnoredFinding) -> None:
    with _editing(file) as document:
        findings = _entry(file, document, "ignored-findings", tomlkit.array().multiline(True), list)
        values = msgspec.to_builtins(finding)
        if values not in findings:
            entry = tomlkit.table() if isinstance(findings, AoT) else tomlkit.inline_table()
            entry.update(values)
            findings.append(entry)


def _entry(file: Path, document: tomlkit.TOMLDocument, key: str, empty: object, kind: type) -> Any:
    if key not in document:
        document[key] = empty
    if not isinstance(document[key], kind):
        raise InputError(f"{file}: `{key}` is not a {'list' if kind is list else 'table'}, so it was left alone")
    return document[key]


@contextmanager
def _editing(file: Path) -> Iterator[tomlkit.TOMLDocument]:
    target = canonical(file)
    try:
        if file.is_symlink() and not (target.suffix == ".toml" and target.is_file()):
            raise InputError(f"{file}: a link to no settings file, so it was left alone")
        target.parent.mkdir(parents=True, exist_ok=True)
        # This kind of lock leaves no file in the project, and is broken once its holder has died.
        with SoftFileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS):
            content = read_regular_file(file) if target.exists() else f"version = {FORMAT_VERSION}\n".encode()
            original = decode_source(content, str(file))
            document = tomlkit.parse(original.text)
            yield document
            text = document.as_string()
            if "\r\n" in original.text:
                text = text.replace("\r\n", "\n").replace("\n", "\r\n")
            write_atomically(file, original.encode(text))
    except TOMLKitError as error:
        raise InputError(f"{file}: not valid TOML, so it was left alone: {error}") from error
    except Timeout as error:
        raise InputError(f"{file}: locked by another process ({error.lock_file})") from error
    except OSError as error:
        raise InputError(f"{file}: cannot be written ({error.strerror})") from error
