"""What git knows about a manuscript: which files it ignores, and how they read at an earlier revision."""

import os
import subprocess
from functools import cache
from pathlib import Path

from sciedit_lsp.errors import InputError


def ignored_paths(folder: Path) -> set[Path]:
    """The ignored files and folders below `folder`. There are none outside a repository or without git."""
    try:
        listing = _git(folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    except InputError:
        return set()
    return {folder / name for name in _names(listing)} - {folder}


def content_at(revision: str, path: Path) -> bytes:
    """The file as it was then, under its name of that time. A file that did not exist was empty."""
    path = path.resolve()
    root = _root(path.parent)
    name = path.relative_to(root).as_posix()
    blob = _blobs(root, revision).get(name)
    return _git(root, "cat-file", "blob", blob) if blob else b""


@cache
def _root(folder: Path) -> Path:
    return Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").removesuffix(b"\n"))).resolve()


@cache
def _blobs(root: Path, revision: str) -> dict[str, str]:
    """The objects of the revision's files, by the names that those files have now."""
    try:
        tree = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
    except InputError:
        raise InputError(f"git knows no revision “{revision}” in {root}") from None
    entries = (entry.split("\t", 1) for entry in _names(_git(root, "ls-tree", "-r", "-z", tree)))
    blobs = {name: header.split()[2] for header, name in entries}
    renames = _names(_git(root, "diff", "-z", "--name-status", "--find-renames", "--diff-filter=R", tree, "--"))
    return blobs | {new: blobs[old] for old, new in zip(renames[1::3], renames[2::3], strict=True)}


def _names(listing: bytes) -> list[str]:
    return os.fsdecode(listing).split("\0")[:-1]


def _git(folder: Path, *words: str) -> bytes:
    # A repository that came in an archive could name any program as its file monitor.
    command = ["git", "-c", "core.fsmonitor=false", "-C", str(folder), *words]
    # Inside a git hook these are relative to where the hook started, and would mislead git about `folder`.
    environment = {key: value for key, value in os.environ.items() if key not in ("GIT_DIR", "GIT_INDEX_FILE")}
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    except OSError as error:
        raise InputError(f"cannot run git: {error.strerror}") from None
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise InputError(f"{folder}: {complaint}")
    return done.stdout
