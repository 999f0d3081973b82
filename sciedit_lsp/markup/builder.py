"""Collects what a reader meets into passages, in one normal form whatever the language or the way it was typed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from sciedit_lsp.markup.characters import IRREGULAR, MAY_BE_IRREGULAR, PLAIN_FORMS, plain_form
from sciedit_lsp.markup.foreign import is_foreign
from sciedit_lsp.markup.formulas import Ending
from sciedit_lsp.markup.passage import Passage, PassageKind, Placeholder, PlaceholderKind
from sciedit_lsp.markup.quotations import quotations
from sciedit_lsp.markup.source_map import Origin, Piece, SourceMap, Syntax, Wrapper

_CONTINUES = re.compile(r"[a-z,.;]|Where\b")
_DISPLAY = PlaceholderKind.DISPLAY.stand_in
_HAS_WORD = re.compile(r"(?<![A-Z_])[^\W\d_]{2}")
_CLOSES = re.compile(r"[,.;:)](?![\w.])")


class _Draft:
    def __init__(self, kind: PassageKind, follows: int = 0) -> None:
        self.kind = kind
        self.follows = follows  # where the passage before it ends in the source
        self.parts: list[str] = []
        self.length = 0
        self.pieces: list[Piece] = []
        self.placeholders: list[Placeholder] = []
        self.locked: list[tuple[int, int]] = []
        self.wrappers: list[Wrapper] = []
        self.slots: dict[int, int] = {}
        self.spaces: list[tuple[int, int, Origin]] = []  # wait here until a word follows
        self.at_blank_line = False
        self.after_display = False
        self.inset: tuple[PlaceholderKind, int, int] | None = None


class Builder:
    """Takes source offsets within one block."""

    def __init__(self, block: str, syntax: Syntax, kind: PassageKind = PassageKind.PARAGRAPH) -> None:
        self.block = block
        self.running_kind = kind  # of a passage that follows with no markup to say otherwise
        self.muted = False  # as in a preamble
        self.foreign = False  # the markup has declared another language
        self._is_locking = False
        self._syntax = syntax
        self._draft = _Draft(kind)
        self._maps: list[SourceMap] = []

    @property
    def kind(self) -> PassageKind:
        return self._draft.kind

    @property
    def length(self) -> int:
        return self._draft.length

    @property
    def tail(self) -> str:
        """The last few words, with the space that may follow them."""
        draft = self._draft
        return "" if draft.at_blank_line else "".join(draft.parts[-3:])[-20:] + " " * bool(draft.spaces)

    def text(self, text: str, start: int) -> None:
        """Source that is prose as it stands, and where it starts."""
        done = 0
        if MAY_BE_IRREGULAR.search(text):
            for match in IRREGULAR.finditer(text):
                self._literal(text[done : match.start()], start + done)
                done = match.end()
                if match.lastgroup == "opaque":
                    self.placeholder(PlaceholderKind.OPAQUE, start + match.start(), start + done)
                else:
                    self.encoded(plain_form(match), start + match.start(), start + done)
        self._literal(text[done:], start + done)

    def encoded(self, text: str, start: int, end: int, origin: Origin = Origin.ENCODED) -> None:
        """Source that stands for a character or two."""
        if text.isspace():
            self.space(start, end, origin)
        elif text := PLAIN_FORMS.get(text, text):
            self._add(text, start, end, origin)

    def printed(self, text: str, start: int, end: int) -> None:
        """Words that markup prints: read as context, but not the author's to change here."""
        if text[:1].isspace():
            self.space(start, end, Origin.FIXED)
        words = " ".join(IRREGULAR.sub(plain_form, text).split())
        if words and self._add(words, start, end, Origin.FIXED):
            self.lock_last(len(words))
            if text[-1].isspace():
                self.space(start, end, Origin.FIXED)

    def lock_last(self, length: int) -> None:
        self._draft.locked.append((self.length - length, self.length))

    @contextmanager
    def locking(self) -> Iterator[None]:
        outer, self._is_locking = self._is_locking, True
        yield
        self._is_locking = outer

    @contextmanager
    def in_string(self) -> Iterator[None]:
        """For passages in a string of YAML or of code, where a fix must not bring that language's own marks."""
        outer = self._syntax
        self._syntax = Syntax({**outer.escapes, **dict.fromkeys("\"':#*_`$<|@")}, outer.hazards)
        yield
        self._syntax = outer

    def space(self, start: int, end: int, origin: Origin = Origin.ENCODED) -> None:
        if self._draft.length:
            self._draft.spaces.append((start, end, origin))

    def placeholder(self, kind: PlaceholderKind, start: int, end: int, source: str | None = None) -> None:
        stand_in = kind.stand_in
        if kind is PlaceholderKind.CODE and self._extends_code(end):
            return
        if self._add(stand_in, start, end, Origin.FIXED):
            draft = self._draft
            source = " ".join((self.block[start:end] if source is None else source).split())
            draft.placeholders.append(Placeholder(kind, draft.length - len(stand_in), draft.length, source))

    def display(self, start: int, end: int, ending: Ending, source: str | None = None) -> None:
        if self.muted:
            return
        if not self._draft.spaces:
            self.space(start, start, Origin.FIXED)
        self.placeholder(PlaceholderKind.DISPLAY, start, end, source)
        draft = self._draft
        if ending.slot is not None:
            draft.slots[draft.length] = ending.slot
        if ending.mark and ending.slot is not None:
            self._add(ending.mark, ending.slot, ending.slot + 1, Origin.LITERAL)
        elif ending.mark:
            self._add(ending.mark, start, end, Origin.FIXED)
        draft.after_display = True

    def extend_markup(self, start: int, end: int) -> None:
        """This source prints nothing, and belongs to any markup that it directly follows."""
        pieces = self._draft.pieces
        if pieces and pieces[-1].origin is Origin.FIXED and pieces[-1].source_end == start:
            pieces[-1] = replace(pieces[-1], source_end=end)

    def switch_language(self, *, foreign: bool) -> None:
        if foreign != self.foreign:
            self.begin(self.kind)
            self.foreign = foreign

    def wrap(self, start: int, inner_start: int, inner_end: int, end: int) -> None:
        """Called once the wrapped text has been added."""
        draft = self._draft
        if draft.pieces and draft.follows <= inner_start < draft.pieces[-1].source_end:
            draft.wrappers.append(Wrapper(start, inner_start, inner_end, end))

    def inset(self, kind: PlaceholderKind, start: int, end: int) -> None:
        """A listing or the like. It ends the passage, or is a placeholder if the sentence goes on after it."""
        self.blank_line(start)
        self._draft.inset = kind, start, end

    def blank_line(self, offset: int) -> None:
        """Ends the passage, unless the sentence turns out to run on into a display or out of one."""
        if self._draft.length:
            self._draft.at_blank_line = True
            self.space(offset, offset, Origin.FIXED)

    def begin(self, kind: PassageKind) -> None:
        """Ends the passage, and starts one of this kind."""
        draft = self._draft
        self._draft = _Draft(kind, draft.pieces[-1].source_end if draft.pieces else draft.follows)
        text = "".join(draft.parts)
        if _HAS_WORD.search(text) and not is_foreign(text, declared=self.foreign):
            passage = Passage(draft.kind, text, tuple(draft.placeholders), _merged(draft.locked + quotations(text)))
            self._maps.append(SourceMap(passage, self.block, self._syntax, draft.pieces, draft.wrappers, draft.slots))

    @contextmanager
    def aside(self, kind: PassageKind) -> Iterator[None]:
        """A passage of its own, such as a footnote, after which the present one goes on."""
        outer = self._draft, self.running_kind
        self._draft, self.running_kind = _Draft(kind), kind
        yield
        self.begin(kind)
        self._draft, self.running_kind = outer

    def finish(self) -> list[SourceMap]:
        self.begin(self.kind)
        return sorted(self._maps, key=lambda found: found.pieces[0].source_start)

    def _extends_code(self, end: int) -> bool:
        """Code typed in several parts is one thing in the sentence."""
        draft = self._draft
        last = draft.placeholders[-1] if draft.placeholders else None
        if not last or last.kind is not PlaceholderKind.CODE or last.end < draft.length or draft.at_blank_line:
            return False
        piece = draft.pieces[-1]
        draft.pieces[-1] = replace(piece, source_end=max(end, piece.source_end))
        draft.spaces = []
        return True

    def _literal(self, text: str, start: int) -> None:
        if text and text[0] in " \n":
            self.space(start, start + 1)
            text, start = text[1:], start + 1
        end = start + len(text)
        if text and text[-1] in " \n":
            self._add(text[:-1].replace("\n", " "), start, end - 1, Origin.LITERAL)
            self.space(end - 1, end)
        else:
            self._add(text.replace("\n", " "), start, end, Origin.LITERAL)

    def _add(self, text: str, start: int, end: int, origin: Origin) -> bool:
        if self.muted or not text:
            return False
        draft = self._draft
        if draft.at_blank_line or draft.after_display or draft.inset:
            self._resume(text, start)
            draft = self._draft
        offset = draft.length
        if draft.spaces and (text[0] in ",.;:)" or draft.parts[-1][-1] == "("):
            self._drop_spaces_of_markup(text, start)
        if draft.spaces:
            draft.parts.append(" ")
            for space in draft.spaces:
                draft.pieces.append(Piece(offset, draft.length + 1, *space))
                offset = draft.length + 1
            draft.spaces = []
        draft.length = offset + len(text)
        draft.parts.append(text)
        draft.pieces.append(Piece(offset, draft.length, start, end, origin))
        if self._is_locking:
            self.lock_last(len(text))
        return True

    def _drop_spaces_of_markup(self, text: str, start: int) -> None:
        """A space that markup leaves inside a bracket or before a mark is no slip of the author's."""
        draft = self._draft
        first, last = draft.spaces[0], draft.spaces[-1]
        is_typed = last[2] is not Origin.FIXED
        if (_CLOSES.match(text) and not (is_typed and last[1] == start)) or (
            draft.parts[-1][-1] == "(" and not (is_typed and first[0] == draft.pieces[-1].source_end)
        ):
            draft.spaces = []

    def _resume(self, text: str, start: int) -> None:
        """Decides how `text` follows a blank line, a display or an inset."""
        draft = self._draft
        inset, at_blank_line, after_display = draft.inset, draft.at_blank_line, draft.after_display
        draft.inset, draft.at_blank_line, draft.after_display = None, False, False
        is_open = bool(draft.parts) and draft.parts[-1][-1] not in ".?!"
        continues = _CONTINUES.match(text)
        if inset and continues and continues[0] != "Where":
            self.placeholder(*inset, source="")
            after_display = True
        elif at_blank_line and not (is_open and (text == _DISPLAY or (after_display and continues))):
            self.begin(self.running_kind)
            return
        if after_display and text[0] in ",.;":
            draft.spaces = []
            draft.slots.pop(draft.length, None)
        elif not draft.spaces:
            self.space(start, start, Origin.FIXED)


def _merged(ranges: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
