"""JSON Lines: `{"text": LATEX, "references": [LATEX, ...]}`, and optionally `document` and `field`."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sciedit_lsp.checks.options import Field
from sciedit_lsp.markup.prose import Language
from sciedit_lsp.training.datasets.edited import EditedDocument, EditedSentence
from sciedit_lsp.training.datasets.marked_up import marked_up_sentences
from sciedit_lsp.training.datasets.pairing import pair_sentences
from sciedit_lsp.training.datasets.plain_text import malformed, read_text


class _Line(Struct):
    text: str
    references: Annotated[list[str], Meta(min_length=1)]
    document: int | str | None = None
    field: Field | None = None


def read_json_lines(path: Path) -> list[EditedDocument]:
    """Each text is a paragraph. Neighbouring lines with the same `document` form one; a line without it is its own."""
    lines = []
    for number, content in enumerate(read_text(path).split("\n"), start=1):
        if content.strip():
            try:
                line = msgspec.json.decode(content, type=_Line)
            except (msgspec.DecodeError, RecursionError) as error:
                raise malformed(path, number, error) from error
            lines.append((f"{path.name}:{number}" if line.document is None else f"{path.name}#{line.document}", line))
    documents = []
    for name, named in groupby(lines, key=lambda pair: pair[0]):
        group = [line for _, line in named]
        sentences = tuple(sentence for line in group for sentence in _sentences(line))
        documents.append(EditedDocument(name, sentences, group[0].field))
    return documents


def _sentences(line: _Line) -> list[EditedSentence]:
    read = {text: marked_up_sentences(text, Language.LATEX) for text in {line.text, *line.references}}
    return pair_sentences(read[line.text], [read[text] for text in line.references])
