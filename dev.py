#!/usr/bin/env python3
"""Runs sciedit or its tests from this checkout. The first run sets up .venv; only Python 3.11 or later is needed.

python dev.py check examples/paper.tex    any sciedit command
python dev.py test [PYTEST ARGUMENTS]     the tests
python dev.py lint                        ruff and mypy
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def set_up(extras: str) -> None:
    """Installs again only when pyproject.toml has changed."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}", file=sys.stderr)
    if not ENVIRONMENT.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=2):
        sys.exit(2)
    stamp.write_text(wanted)


def run_tool(*arguments: str) -> int:
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    return subprocess.call([PYTHON, "-m", *arguments], cwd=ROOT, env=os.environ | {"PATH": path})


def main(arguments: list[str]) -> int:
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    if arguments[0] not in ("test", "lint"):
        set_up("")
        return subprocess.call([PYTHON, "-m", "sciedit_lsp", *arguments])
    set_up("[dev]")
    if arguments[0] == "test":
        return run_tool("pytest", *arguments[1:])
    return max(run_tool("ruff", "check", "."), run_tool("ruff", "format", "--check", "."), run_tool("mypy"))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
