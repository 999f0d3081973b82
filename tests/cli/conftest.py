import io
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from checking import ENGINE

from sciedit_lsp.cli import check
from sciedit_lsp.cli.main import main

# The learned checks change with every training; these give the same findings for good.
STEADY_RULES = "--select=repeated-word,contraction,latin-abbreviation,spelling"


@dataclass
class Outcome:
    status: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def files(self):
        return {Path(file["path"]).as_posix(): file for file in json.loads(self.raw)["files"]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return tmp_path


@pytest.fixture
def write():
    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def sciedit(capsysbinary, monkeypatch):
    """Runs the command in this process, so that the models load once."""
    monkeypatch.setattr(check, "Engine", lambda disk_cache: ENGINE)

    def run(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(words)
        except SystemExit as exit:
            status = exit.code
        out, err = capsysbinary.readouterr()
        return Outcome(status, out, err.decode())

    return run


@pytest.fixture
def run(sciedit):
    return lambda *words, **options: sciedit("check", STEADY_RULES, *words, **options)


@pytest.fixture
def git():
    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *identity, *words], check=True, capture_output=True)

    git("init")
    return git
