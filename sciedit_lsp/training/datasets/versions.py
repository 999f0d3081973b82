"""A manuscript before and after editing: two files, two folders or two git revisions."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from sciedit_lsp.engine.source_file import decode_source, read_source
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import SUFFIXES, language_of
from sciedit_lsp.training.datasets.edited import EditedDocument
from sciedit_lsp.training.datasets.marked_up import marked_up_sentences
from sciedit_lsp.training.datasets.pairing import pair_sentences

_REGULAR_FILE = b"100"  # how git's modes of files begin, as opposed to links and submodules


def read_versions(before: Path, after: Path) -> list[EditedDocument]:
    """In folders, files of the same relative name are compared."""
    if before.is_dir() and after.is_dir():
        old, new = _folder(before), _folder(after)
    elif before.is_dir() or after.is_dir():
        raise InputError(f"{before} and {after}: give two files or two folders that exist")
    else:
        old, new = ({Path(before.name): read_source(path).text} for path in (before, after))
        if not _is_manuscript(Path(before.name)):
            raise InputError(f"{before}: not a manuscript ({', '.join(SUFFIXES)})")
    return _compare(old, new, f"{before} and {after}")


def read_revisions(folder: Path, before: str, after: str) -> list[EditedDocument]:
    """The manuscripts in and below `folder`, which lies in a git repository."""
    return _compare(_revision(folder, before), _revision(folder, after), f"{folder}: {before} and {after}")


def _compare(old: Mapping[Path, str], new: Mapping[Path, str], description: str) -> list[EditedDocument]:
    """A file in which no sentence changed is left out: more likely nobody edited it than it needed nothing."""
    documents = []
    for name in sorted(old.keys() & new.keys()):
        if old[name] != new[name] and (language := language_of(name)):
            before, after = (marked_up_sentences(version[name], language) for version in (old, new))
            sentences = pair_sentences(before, [after])
            if any(sentence.edited for sentence in sentences):
                documents.append(EditedDocument(name.as_posix(), tuple(sentences)))
    if not documents:
        raise InputError(f"{description} differ in no sentence")
    return documents


def _is_manuscript(name: Path) -> bool:
    return name.suffix.lower() in SUFFIXES and not any(part.startswith(".") for part in name.parts)


def _folder(folder: Path) -> dict[Path, str]:
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {name: read_source(folder / name).text for name in names if _is_manuscript(name)}


def _revision(folder: Path, revision: str) -> dict[Path, str]:
    texts = {}
    for entry in _git(folder, "ls-tree", "-r", "-z", "--end-of-options", revision).split(b"\0")[:-1]:
        description, _, raw_name = entry.partition(b"\t")
        if description.startswith(_REGULAR_FILE) and _is_manuscript(name := Path(os.fsdecode(raw_name))):
            content = _git(folder, "cat-file", "blob", description.split()[2].decode())
            texts[name] = decode_source(content, f"{revision}:{name}").text
    return texts


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", os.fspath(folder), *arguments], capture_output=True, check=False)
    except OSError as error:
        raise InputError(f"git cannot be run: {error.strerror}") from error
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(f"{folder}: git says: {complaint.removeprefix('fatal: ')}")
    return done.stdout
