"""The title and abstract in a YAML or TOML header."""

import re

from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.foreign import names_english
from sciedit_lsp.markup.markdown.inlines import read_aside
from sciedit_lsp.markup.passage import PassageKind

FRONT_MATTER = re.compile(
    r"\s*(?:--- *\n(?=[ #]*[\w\"'-]+ *:|#)(?s:.*?)\n(?:---|\.\.\.)|\+\+\+ *\n(?s:.*?)\n\+\+\+) *(?=\n|\Z)"
)
_FIELD = re.compile(
    r"""^(?P<key>title|subtitle|abstract|description|summary|author_summary) [ ]*[:=] (?:[ ]|\n(?=[ ]))*+
        (?: "(?P<double> (?:[^"\\]|\\.)*+ )" | '(?P<single> (?:[^']|'')*+ )'
          | (?:[|>][-+\d]*)? (?P<plain> (?![\[{&*!]) .*+ (?:\n(?:[ \t].*+|(?=\n)))*+ ) )""",
    re.MULTILINE | re.VERBOSE,
)
_LANGUAGE = re.compile(r"""^lang(?:uage)? *[:=] *["']?([a-z]{2,3}\b)""", re.MULTILINE)
_PARAGRAPH = re.compile(r"\S.*+(?:\n[^\S\n]*+\S.*+)*+")


def declares_other_language(header: str) -> bool:
    language = _LANGUAGE.search(header)
    return bool(language and not names_english(language[1]))


def read_front_matter(builder: Builder) -> None:
    for field in _FIELD.finditer(builder.block):
        kind = PassageKind.HEADING if "title" in field["key"] else PassageKind.PARAGRAPH
        for paragraph in _PARAGRAPH.finditer(builder.block, *field.span(field.lastgroup or 0)):
            read_aside(builder, kind, paragraph[0], paragraph.start(), 0, is_string=True)
