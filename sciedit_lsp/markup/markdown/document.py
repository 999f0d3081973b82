"""Reads a Markdown file, parsing only the blocks that an earlier reading has not seen."""

import re
from collections.abc import Iterator

from sciedit_lsp.markup.blocks import BlockReading, assemble
from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.foreign import lacks_english
from sciedit_lsp.markup.markdown.extensions import spanning_regions
from sciedit_lsp.markup.markdown.front_matter import FRONT_MATTER, declares_other_language, read_front_matter
from sciedit_lsp.markup.markdown.structure import read_blocks
from sciedit_lsp.markup.passage import PassageKind
from sciedit_lsp.markup.prose import Notice, Prose
from sciedit_lsp.markup.source_map import Syntax
from sciedit_lsp.markup.suppression import Directive

MOST_MARKUP = 20_000  # characters of markup in one block; the parser is slow on pathological runs of them

_SYNTAX = Syntax(
    escapes={**{character: "\\" + character for character in "*_`$<|@"}, **dict.fromkeys("\\[]{}\n")},
    # A blank line, what would start a block, a command, a citation key, a bracket that would make a link or an image,
    # and emphasis that a letter or a mark beside it would undo.
    hazards=r"\n[^\S\n]*\n|\n[ \t>]*(?:[-+*#>:=%|]|\d+[.)]|    )(?!\w)|\\[A-Za-z]*|(?<!\w)@[\w:.-]*\w|\][(\[]|!\["
    r"|(?<=[^\W_])_|_(?=[^\W_])|(?<=\$)\d|(?<=\w)\*+(?=[^\w\s*])(?![,.;:?!)])|(?<=[^\w\s*])\*+(?=\w)",
)
_BEFORE_BLOCK = re.compile(r"\n[^\S\n]*+\n(?:[^\S\n]*+\n)*+(?=\S)")
_INSET_START = re.compile(r"\$\$|\\\[|\\begin|```|~~~|:::|>")
_COMMENTS_ONLY = re.compile(r"(?:%.*+\n|<!--(?:(?!-->).){0,500}+--> *\n)++[^\S\n]*\n")
_GOES_ON = re.compile(r"[a-z,]|Where\b")
_MARKUP = re.compile(r"[*_\[\]<>`$\\{|&~^@]")

_Memory = dict[tuple[str, bool, bool], BlockReading]


def read_markdown(source: str, earlier: object) -> Prose:
    known: _Memory = earlier if isinstance(earlier, dict) else {}
    memory: _Memory = {}
    header = FRONT_MATTER.match(source)
    blocks = [(0, header[0], True)] if header else []
    body = header.end() if header else 0
    blocks += [(body + offset, text, False) for offset, text in _split_blocks(source[body:])]
    foreign = bool(header and declares_other_language(header[0]) and lacks_english(source[body:]))
    readings = []
    for offset, text, is_header in blocks:
        key = text, is_header, foreign
        memory[key] = known.get(key) or _read_block(*key)
        readings.append((offset, memory[key]))
    return assemble(source, readings, memory)


def _split_blocks(text: str) -> Iterator[tuple[int, str]]:
    """At each blank line before an unindented one, unless a construct or a sentence spans it."""
    regions, start, covered = spanning_regions(text), 0, 0
    region, before, after_comment = next(regions, None), "", False
    for gap in _BEFORE_BLOCK.finditer(text):
        end, following = gap.span()
        while region and region.start < end:
            covered, region = region.end, next(regions, None)
        if covered > end:
            continue
        before = before if after_comment else text[max(start, end - 200) : end].rstrip()
        after_comment = bool(_COMMENTS_ONLY.match(text, following))
        ends_in_inset = before.endswith(("$", "`", "~", "}", "]", ":::")) or before.rpartition("\n")[2][:1] in "> \t"
        runs_on = (ends_in_inset and _GOES_ON.match(text, following)) or (
            not before.endswith(".") and _INSET_START.match(text, following)
        )
        if not runs_on and not after_comment:
            yield start, text[start:end]
            start = following
    yield start, text[start:]


def _read_block(text: str, is_header: bool, foreign: bool) -> BlockReading:
    if len(text) > MOST_MARKUP and _markup_outside_code(text) > MOST_MARKUP:
        message = f"A block with more than {MOST_MARKUP:,} characters of markup is not checked."
        return BlockReading([], notices=(Notice(0, len(text), message),))
    builder = Builder(text, _SYNTAX)
    builder.foreign = foreign
    directives: list[Directive] = []
    if is_header:
        read_front_matter(builder)
    else:
        read_blocks(builder, directives, text, 0, PassageKind.PARAGRAPH)
    return BlockReading(builder.finish(), tuple(directives))


def _markup_outside_code(text: str) -> int:
    fences = (text[found.start : found.end] for found in spanning_regions(text) if found.kind == "fence")
    return len(_MARKUP.findall(text)) - sum(len(_MARKUP.findall(fence)) for fence in fences if "{" not in fence[:20])
