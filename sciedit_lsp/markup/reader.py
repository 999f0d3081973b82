"""The one way in: source to prose."""

from pathlib import Path

from sciedit_lsp.markup.files import Files
from sciedit_lsp.markup.line_ends import with_plain_line_ends
from sciedit_lsp.markup.plain import read_plain
from sciedit_lsp.markup.prose import Language, Prose
from sciedit_lsp.markup.settings import MarkupSettings


def read_prose(
    source: str,
    language: Language,
    *,
    path: Path | None = None,
    files: Files | None = None,
    root: Path | None = None,
    settings: MarkupSettings | None = None,
    previous: Prose | None = None,
) -> Prose:
    """Never fails. With `path` and `files` it knows the file's project; `root` is the first guess at the main file.

    `previous`, an earlier reading of the same document, only saves time, and stays valid.
    """
    source = with_plain_line_ends(source)
    memory = previous.memory if previous else None
    # Each reader is imported when first needed, since each takes a noticeable part of a short run to load.
    if language is Language.LATEX:
        from sciedit_lsp.markup.latex.document import read_latex

        return read_latex(source, path, files, root, settings or MarkupSettings(), memory)
    if language is Language.MARKDOWN:
        from sciedit_lsp.markup.markdown.document import read_markdown

        return read_markdown(source, memory)
    return read_plain(source, memory)
