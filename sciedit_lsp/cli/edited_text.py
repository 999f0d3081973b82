"""The arguments that name edited text, for `sciedit train` and `sciedit evaluate`."""

import argparse
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from sciedit_lsp.checks.options import Field
from sciedit_lsp.errors import InputError
from sciedit_lsp.training.datasets.edited import EditedDocument
from sciedit_lsp.training.datasets.formats import read_edited
from sciedit_lsp.training.datasets.versions import read_revisions, read_versions


def add_edited_text_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("edited text", "Give at least one source. They can be repeated and mixed.")
    group.add_argument("files", nargs="*", type=Path, metavar="FILE", help="AESW .xml, .m2, NUCLE .sgml or .jsonl")
    group.add_argument(
        "--versions",
        nargs=2,
        action="append",
        default=[],
        type=Path,
        metavar=("BEFORE", "AFTER"),
        help="two manuscript files or two folders",
    )
    group.add_argument(
        "--revisions",
        nargs=3,
        action="append",
        default=[],
        metavar=("PATH", "BEFORE", "AFTER"),
        help="a manuscript file or folder, and two of its git revisions",
    )
    group.add_argument("--field", choices=get_args(Field), metavar="FIELD", help="for the texts that name none")


def read_edited_text(arguments: argparse.Namespace) -> list[EditedDocument]:
    sources = [
        *(read_edited(path) for path in arguments.files),
        *(read_versions(before, after) for before, after in arguments.versions),
        *(read_revisions(Path(path), before, after) for path, before, after in arguments.revisions),
    ]
    if not sources:
        raise InputError("no edited text: give a file, --versions or --revisions")
    return [replace(document, field=document.field or arguments.field) for source in sources for document in source]
