"""The one way in: source to prose."""

import re
from pathlib import Path

from sciedit_lsp.markup.builder import Builder, Display
from sciedit_lsp.markup.files import Files
from sciedit_lsp.markup.passage import PlaceholderKind
from sciedit_lsp.markup.prose import Language, PlacedPassage, Prose
from sciedit_lsp.markup.settings import MarkupSettings
from sciedit_lsp.markup.source_map import Syntax


def read_prose(
    source: str,
    language: Language,
    *,
    path: Path | None = None,
    files: Files | None = None,
    settings: MarkupSettings | None = None,
    previous: Prose | None = None,
) -> Prose:
    """Never fails. `previous`, an earlier reading of the same document, only saves time."""
    source = source.replace("\r\n", " \n").replace("\r", "\n")
    passages = []
    for block in re.finditer(r"\S.*?(?=\n\s*\n|\Z)", source, re.DOTALL):
        builder, position = Builder(block[0], Syntax({}, r"\n\s*\n")), 0
        for match in re.finditer(r"(\$[^$]+\$)|(\\\[.*?)\s*\\\]|\\(cite|ref)\{.*?\}|\\\w+|[{}~]", block[0]):
            builder.text(position, match.start())
            position = match.end()
            if match[2]:
                mark = match[2][-1] if match[2][-1] in ",.;" else ""
                builder.display(*match.span(), Display(mark, match.end(2) - len(mark)))
            elif match[1] or match[3]:
                kinds = {"cite": PlaceholderKind.CITATION, "ref": PlaceholderKind.REFERENCE}
                builder.placeholder(kinds.get(match[3], PlaceholderKind.MATH), *match.span())
            elif match[0] == "~":
                builder.space(*match.span())
        builder.text(position, len(block[0]))
        passages += [PlacedPassage(found, block.start()) for found in builder.finish()]
    return Prose(passages)
