"""Reads a LaTeX file, scanning only the blocks that an earlier reading has not seen."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from sciedit_lsp.markup.blocks import BlockReading, assemble
from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.files import Files
from sciedit_lsp.markup.foreign import lacks_english
from sciedit_lsp.markup.latex.blocks import Outline, split_blocks
from sciedit_lsp.markup.latex.masking import COMMENT
from sciedit_lsp.markup.latex.project import OtherFile, Project
from sciedit_lsp.markup.latex.scanner import Block, Scanner
from sciedit_lsp.markup.latex.structure import Structure
from sciedit_lsp.markup.latex.survey import survey
from sciedit_lsp.markup.latex.vocabulary import Vocabulary
from sciedit_lsp.markup.prose import Prose
from sciedit_lsp.markup.settings import MarkupSettings
from sciedit_lsp.markup.source_map import Syntax
from sciedit_lsp.markup.suppression import directives_in

_SYNTAX = Syntax(
    escapes={
        **{character: "\\" + character for character in "%&#$_"},
        **dict.fromkeys('\\{}^~"“”\n'),
        **{"–": "--", "—": "---", "’": "'", "\xa0": "~"},
    },
    # A blank line, a command and the end of its name, a bracket that a command would take for its option.
    hazards=r"\n[^\S\n]*\n|\\[A-Za-z]+|(?<=\\\\|em)\s*\[",
)


class _Reading(Struct, frozen=True):
    reading: BlockReading
    used: tuple[str, ...]  # the names whose meaning it depends on
    ends_foreign: bool


_Key = tuple[str, bool, bool]  # the text, whether it is preamble, whether it starts in another language


class _Memory(Struct, frozen=True):
    vocabulary: Vocabulary
    others: dict[Path, OtherFile]
    outlines: dict[str, Outline]
    readings: dict[_Key, _Reading]


def read_latex(
    source: str, path: Path | None, files: Files | None, root: Path | None, settings: MarkupSettings, earlier: object
) -> Prose:
    known = earlier if isinstance(earlier, _Memory) else None
    own = survey(source)
    project = Project(own, path, files, root, known.others if known else {})
    if not known or known.vocabulary.definitions != project.definitions or known.vocabulary.settings != settings:
        known = _still_valid(known, Vocabulary(project.definitions, settings))
    memory = _Memory(known.vocabulary, project.others, {}, {})
    is_package = path is not None and path.suffix.lower() in (".sty", ".cls")
    begin, end = own.body
    readings, foreign = [], project.is_foreign and lacks_english(source[begin:end])
    for first, last, muted in [(0, begin, True), (begin, end, is_package or (project.is_preamble and not begin))]:
        for offset, text in split_blocks(source[first:last], memory.vocabulary, known.outlines, memory.outlines):
            key = text, muted, foreign
            found = memory.readings[key] = known.readings.get(key) or _read_block(memory.vocabulary, *key)
            readings.append((first + offset, found.reading))
            foreign = found.ends_foreign
    return replace(
        assemble(source, readings, memory),
        includes=tuple(project.includes),
        root=project.root,
        dependencies=project.dependencies,
        acronyms=project.acronyms,
    )


def _still_valid(known: _Memory | None, new: Vocabulary) -> _Memory:
    """Editing a definition costs only the blocks that use it."""
    if known is None or (known.vocabulary.masker, known.vocabulary.display_ends) != (new.masker, new.display_ends):
        return _Memory(new, {}, {}, {})
    used = set[str]().union(*(found.used for found in known.readings.values()))
    changed = {key for key in used if known.vocabulary.meaning(key) != new.meaning(key)}
    readings = {key: found for key, found in known.readings.items() if changed.isdisjoint(found.used)}
    return _Memory(new, {}, known.outlines, readings)


def _read_block(vocabulary: Vocabulary, text: str, muted: bool, foreign: bool) -> _Reading:
    builder = Builder(text, _SYNTAX)
    builder.muted, builder.foreign = muted, foreign
    block, masked = Block(builder, vocabulary), vocabulary.masker.mask(text)
    Scanner(block, Structure(masked)).run(0, len(text))
    directives = tuple(found for found in directives_in(text, 0, len(text)) if masked[found.start] == COMMENT)
    reading = BlockReading(builder.finish(), directives, tuple(block.notices.values()))
    return _Reading(reading, tuple(block.used), builder.foreign)
