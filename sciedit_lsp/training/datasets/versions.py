"""A manuscript before and after editing."""

from collections.abc import Mapping
from pathlib import Path

from sciedit_lsp.engine.discovery import manuscripts_in
from sciedit_lsp.engine.git import content_at
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.engine.settings_files import Configuration
from sciedit_lsp.engine.source_file import decode_source, read_source
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import SUFFIXES, language_of
from sciedit_lsp.training.datasets.edited import EditedDocument
from sciedit_lsp.training.datasets.marked_up import marked_up_sentences
from sciedit_lsp.training.datasets.pairing import pair_sentences


def read_versions(before: Path, after: Path) -> list[EditedDocument]:
    """In folders, files of the same relative name are compared."""
    if before.is_dir() != after.is_dir():
        raise InputError(f"{before} and {after}: give two files or two folders that exist")
    old, new = ({name: read_source(file).text for name, file in _manuscripts(path).items()} for path in (before, after))
    if not before.is_dir():
        new = dict(zip(old, new.values(), strict=True))
    return _compare(old, new, f"{before} and {after}")


def read_revisions(path: Path, before: str, after: str) -> list[EditedDocument]:
    """The manuscripts that are now at `path`, as they were in two git revisions."""
    files = _manuscripts(path)
    old, new = (
        {name: decode_source(content_at(revision, file), f"{revision}:{file}").text for name, file in files.items()}
        for revision in (before, after)
    )
    return _compare(old, new, f"{path}: {before} and {after}")


def _compare(old: Mapping[Path, str], new: Mapping[Path, str], description: str) -> list[EditedDocument]:
    """A file in which no sentence changed is left out: more likely nobody edited it than it needed nothing."""
    documents = []
    for name in sorted(old.keys() & new.keys()):
        if new[name] and old[name] != new[name] and (language := language_of(name)):
            before, after = (marked_up_sentences(version[name], language) for version in (old, new))
            sentences = pair_sentences(before, [after])
            if any(sentence.edited for sentence in sentences):
                documents.append(EditedDocument(name.as_posix(), tuple(sentences)))
    if not documents:
        raise InputError(f"{description} differ in no sentence")
    return documents


def _manuscripts(path: Path) -> dict[Path, Path]:
    """This file, or those of this folder, by their names relative to it."""
    if not path.is_dir():
        if not language_of(path):
            raise InputError(f"{path}: neither a folder nor a manuscript ({', '.join(SUFFIXES)})")
        return {Path(path.name): path}
    everything = Configuration(Settings(), (), None)
    return {file.relative_to(path): file for file in manuscripts_in(path, lambda _: everything, _refuse)}


def _refuse(error: InputError) -> None:
    raise error
