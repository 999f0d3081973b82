"""Reading and fixing as the engine does, and what must hold for any input. The fuzzers use this too."""

from pathlib import Path

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.markup.prose import Language
from sciedit_lsp.markup.reader import read_prose
from sciedit_lsp.markup.source_map import Origin

LATEX, MARKDOWN, PLAIN = Language
FOLDER = Path("project").absolute()


class Folder:
    """A project in memory."""

    def __init__(self, texts):
        self.texts = {FOLDER / name: text for name, text in texts.items()}

    def read(self, path):
        return self.texts.get(path)

    def names_in(self, folder):
        return [path.name for path in self.texts if path.parent == folder and path.suffix == ".tex"]

    def open(self, name, **options):
        return read_prose(self.texts[FOLDER / name], LATEX, path=FOLDER / name, files=self, **options)


def shown(prose):
    """Each passage, with <kind> for its placeholders, after its own kind unless it is a paragraph."""
    lines = []
    for placed in prose.passages:
        passage, text = placed.passage, placed.passage.text
        for found in reversed(passage.placeholders):
            text = f"{text[: found.start]}<{found.kind}>{text[found.end :]}"
        lines.append(text if passage.kind == "paragraph" else f"{passage.kind}: {text}")
    return " | ".join(lines)


def fixed(source, language, old, new):
    """The source once `old` has become `new` in its prose; None if that is refused. `old` marks the edit with «»."""
    before, rest = old.split("«")
    changed, after = rest.split("»")
    placed = next(p for p in read_prose(source, language).passages if before + changed + after in p.passage.text)
    start = placed.passage.text.index(before + changed + after) + len(before)
    edits = placed.source_edits([Edit(start, start + len(changed), new)])
    return None if edits is None else apply_edits(source, edits)


def observable(prose):
    passages = [(p.passage, p.offset, p.map.pieces, p.map.wrappers, p.map.slots) for p in prose.passages]
    return passages, prose.suppressions, prose.notices, prose.acronyms


def assert_sound(source, language):
    prose = read_prose(source, language)
    for span in (*prose.notices, *prose.suppressions):
        assert 0 <= span.start <= span.end <= len(source)
    for placed in prose.passages:
        _assert_sound_passage(source, placed)
    edited = source[: len(source) // 2] + source[len(source) // 2 + 3 :]
    assert observable(read_prose(edited, language, previous=prose)) == observable(read_prose(edited, language))


def _assert_sound_passage(source, placed):
    passage, text = placed.passage, placed.passage.text
    assert text == " ".join(text.split()) != ""
    assert all(text[found.start : found.end] == found.kind.stand_in for found in passage.placeholders)
    assert all(0 <= start < end <= len(text) for start, end in passage.locked)
    for piece in placed.map.pieces:
        start, end = placed.offset + piece.source_start, placed.offset + piece.source_end
        assert 0 <= start <= end <= len(source)
        if piece.origin is Origin.LITERAL:
            assert source[start:end].replace("\r", " ").replace("\n", " ") == text[piece.start : piece.end]
    for start in range(0, len(text) + 1, len(text) // 3 + 1):
        end = min(start + 4, len(text))
        first, last = placed.source_range(start, end)
        assert 0 <= first <= last <= len(source)
        for edit in (Edit(start, start, ","), Edit(start, end, ""), Edit(start, end, "a b")):
            assert all(0 <= e.start <= e.end <= len(source) for e in placed.source_edits([edit]) or ())
