"""Collects what a reader meets into passages, in one normal form whatever the language or the way it was typed."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from sciedit_lsp.markup.foreign import is_foreign
from sciedit_lsp.markup.passage import Passage, PassageKind, Placeholder, PlaceholderKind
from sciedit_lsp.markup.quotations import quotations
from sciedit_lsp.markup.source_map import Origin, Piece, SourceMap, Syntax, Wrapper

_PLAIN_FORMS = {
    **dict.fromkeys("‘’‚ʼ", "'"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", ""),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"},
    "--": "–",
    "---": "—",
    "…": "...",
}
_CONTROL = r"\x00-\x08\x0e-\x1b\x7f"
_MAY_BE_IRREGULAR = re.compile(r"[^ -?A-^`-~\n]|[ \n][ \n]|--|://|www\.")
_IRREGULAR = re.compile(
    rf"""
      (?P<space> [\s{_CONTROL}]{{2,}} | [^\S \n] | [{_CONTROL}] )
    | (?P<opaque> \b(?:(?:https?|ftp)://|www\.) [^\s<>"]* [^\s<>".,;:!?)\]'”’]
                | (?<![\w.+-]) [\w.+-]{{1,64}}+ @ [\w-]+ (?:\.[\w-]+)+
                | _(?:MATHDISP|MATH|CITE|REF)_ )
    | (?P<accented> \S [\u0300-\u036f]+ )
    | (?P<rule> -{{4,}} )
    | ---? | [{"".join(form for form in _PLAIN_FORMS if len(form) == 1)}]
    """,
    re.VERBOSE,
)
_CONTINUES = re.compile(r"[a-z,.;]|Where\b")
_HAS_WORD = re.compile(r"(?<![A-Z_])[^\W\d_]")


class Display(Struct, frozen=True):
    """How a displayed formula ends."""

    mark: str  # its closing punctuation, if it has any
    slot: int | None  # where the mark is or belongs; None if it cannot be edited


class _Draft:
    def __init__(self, kind: PassageKind) -> None:
        self.kind = kind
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


class Builder:
    """Takes source offsets within one block."""

    def __init__(self, block: str, syntax: Syntax, kind: PassageKind = PassageKind.PARAGRAPH) -> None:
        self.block = block
        self.muted = False  # as in a preamble
        self.foreign = False  # the markup has declared another language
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
    def last_character(self) -> str:
        """A space where a new word would start."""
        draft = self._draft
        return " " if draft.spaces or not draft.parts else draft.parts[-1][-1]

    def text(self, start: int, end: int) -> None:
        """Source that is prose as it stands."""
        block = self.block
        if _MAY_BE_IRREGULAR.search(block, start, end):
            for match in _IRREGULAR.finditer(block, start, end):
                self._literal(start, match.start())
                self._irregular(match)
                start = match.end()
        self._literal(start, end)

    def encoded(self, text: str, start: int, end: int, origin: Origin = Origin.ENCODED) -> None:
        """Source that stands for a character or two."""
        if text.isspace():
            self.space(start, end, origin)
        elif text := _PLAIN_FORMS.get(text, text):
            self._add(text, start, end, origin)

    def printed(self, text: str, start: int, end: int) -> None:
        """Words that markup prints: read as context, but not the author's to change here."""
        if text[:1].isspace():
            self.space(start, end, Origin.FIXED)
        words = " ".join(_IRREGULAR.sub(_plain_form, text).split())
        if words and self._add(words, start, end, Origin.FIXED):
            self.lock(self.length - len(words))
            if text[-1].isspace():
                self.space(start, end, Origin.FIXED)

    def lock(self, start: int) -> None:
        """From this offset in the prose up to here."""
        if start < self.length:
            self._draft.locked.append((start, self.length))

    def space(self, start: int, end: int, origin: Origin = Origin.ENCODED) -> None:
        if self._draft.length:
            self._draft.spaces.append((start, end, origin))

    def placeholder(self, kind: PlaceholderKind, start: int, end: int, source: str | None = None) -> None:
        stand_in = kind.stand_in
        if self._add(stand_in, start, end, Origin.FIXED):
            draft = self._draft
            source = " ".join((self.block[start:end] if source is None else source).split())
            draft.placeholders.append(Placeholder(kind, draft.length - len(stand_in), draft.length, source))

    def display(self, start: int, end: int, ending: Display, source: str | None = None) -> None:
        if self.muted:
            return
        self._draft.after_display = False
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

    def wrap(self, start: int, inner_start: int, inner_end: int, end: int) -> None:
        """Called once the wrapped text has been added."""
        self._draft.wrappers.append(Wrapper(start, inner_start, inner_end, end))

    def blank_line(self, offset: int) -> None:
        """Ends the passage, unless the sentence turns out to run on into a display or out of one."""
        if self._draft.length:
            self._draft.at_blank_line = True
            self.space(offset, offset, Origin.FIXED)

    def begin(self, kind: PassageKind) -> None:
        """Ends the passage, and starts one of this kind."""
        draft, self._draft = self._draft, _Draft(kind)
        text = "".join(draft.parts)
        if _HAS_WORD.search(text) and not is_foreign(text, declared=self.foreign):
            passage = Passage(draft.kind, text, tuple(draft.placeholders), _merged(draft.locked + quotations(text)))
            self._maps.append(SourceMap(passage, self.block, self._syntax, draft.pieces, draft.wrappers, draft.slots))

    @contextmanager
    def aside(self, kind: PassageKind) -> Iterator[None]:
        """A passage of its own, such as a footnote, after which the present one goes on."""
        outer, self._draft = self._draft, _Draft(kind)
        yield
        self.begin(kind)
        self._draft = outer

    def finish(self) -> list[SourceMap]:
        self.begin(self.kind)
        return sorted(self._maps, key=lambda found: found.pieces[0].source_start)

    def _irregular(self, match: re.Match[str]) -> None:
        if match.lastgroup == "opaque":
            self.placeholder(PlaceholderKind.OPAQUE, *match.span())
        else:
            self.encoded(_plain_form(match), *match.span())

    def _literal(self, start: int, end: int) -> None:
        block = self.block
        if start < end and block[start] in " \n":
            self.space(start, start + 1)
            start += 1
        if start >= end:
            return
        stop = end - 1 if block[end - 1] in " \n" else end
        self._add(block[start:stop].replace("\n", " "), start, stop, Origin.LITERAL)
        if stop < end:
            self.space(stop, end)

    def _add(self, text: str, start: int, end: int, origin: Origin) -> bool:
        if self.muted or not text:
            return False
        if self._draft.at_blank_line or self._draft.after_display:
            self._resume(text, start)
        draft = self._draft
        offset = draft.length
        if draft.spaces:
            draft.parts.append(" ")
            for space in draft.spaces:
                draft.pieces.append(Piece(offset, draft.length + 1, *space))
                offset = draft.length + 1
            draft.spaces = []
        draft.length = offset + len(text)
        draft.parts.append(text)
        draft.pieces.append(Piece(offset, draft.length, start, end, origin))
        return True

    def _resume(self, text: str, start: int) -> None:
        """Decides how `text` follows a blank line or a display."""
        draft = self._draft
        is_open = draft.parts[-1][-1] not in ".?!"
        runs_on = text == PlaceholderKind.DISPLAY.stand_in or (draft.after_display and _CONTINUES.match(text))
        if draft.at_blank_line and not (is_open and runs_on):
            self.begin(PassageKind.PARAGRAPH if draft.kind is PassageKind.ITEM else draft.kind)
        elif draft.after_display and text[0] in ",.;":
            draft.spaces = []
            draft.slots.pop(draft.length, None)
        elif not draft.spaces:
            self.space(start, start, Origin.FIXED)
        draft.at_blank_line = draft.after_display = False


def _plain_form(match: re.Match[str]) -> str:
    if match.lastgroup == "space":
        return " "
    return _PLAIN_FORMS.get(match[0], unicodedata.normalize("NFC", match[0]))


def _merged(ranges: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
