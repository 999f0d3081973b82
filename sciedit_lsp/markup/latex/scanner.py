"""Walks over a block of LaTeX, or the body of a macro that it uses, and tells the builder what it prints."""

import re

from msgspec import Struct

from sciedit_lsp.markup.builder import Builder
from sciedit_lsp.markup.latex.commands import read_command
from sciedit_lsp.markup.latex.definitions import Macro
from sciedit_lsp.markup.latex.environments import read_environment
from sciedit_lsp.markup.latex.masking import COMMENT, SHORT_VERBATIM, VERBATIM
from sciedit_lsp.markup.latex.mathematics import read_formula
from sciedit_lsp.markup.latex.signatures import Argument
from sciedit_lsp.markup.latex.structure import CONTROL_SEQUENCE, ENVIRONMENT_NAME, Span, Structure
from sciedit_lsp.markup.latex.vocabulary import Meaning, Vocabulary
from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind
from sciedit_lsp.markup.prose import Notice
from sciedit_lsp.markup.source_map import Origin

DEEPEST_NESTING = 50
# Characters of macro bodies that a block may expand: this many, and so many more for each character of its own.
_EXPANSION_ALLOWANCE = 500, 20
_LONGEST_SUBSTITUTION = 2000

_TOKEN = re.compile(
    rf"\\(?P<side>begin|end){ENVIRONMENT_NAME}|{CONTROL_SEQUENCE}|\$\$?|\{{|\}}|~|&|#\d|``?|''|\0+|\x02\x01*"
    r"|\n[^\S\n]*\n\s*"
)
_PARAMETER = re.compile(r"#([1-9])")
_SPACE = re.compile(r"[\s~]")
_QUOTES = {"``": '"', "''": '"', "`": "'"}


class Block:
    """What all scanners of one block share."""

    def __init__(self, builder: Builder, vocabulary: Vocabulary) -> None:
        self.builder = builder
        self.vocabulary = vocabulary
        self.used: set[str] = set()
        self.notices: dict[str, Notice] = {}
        self.depth = 0
        self.allowance = _EXPANSION_ALLOWANCE[0] + _EXPANSION_ALLOWANCE[1] * len(builder.block)
        self.in_table = False

    def meaning(self, key: str) -> Meaning | None:
        self.used.add(key)
        return self.vocabulary.meaning(key)


class Use(Struct):
    """One use of a macro."""

    macro: Macro
    span: Span  # of the outermost use, in the block
    caller: "Scanner"
    arguments: list[Span | None]  # in the caller's text
    read: set[int]  # an argument is read once, however often the body names it


class Scanner:
    def __init__(self, block: Block, structure: Structure, use: Use | None = None) -> None:
        self.block = block
        self.builder = block.builder
        self.structure = structure
        self.masked = structure.masked
        self.use = use

    def run(self, start: int, end: int) -> None:
        if self.block.depth >= DEEPEST_NESTING:
            self.refuse(start, end, f"Markup nested more than {DEEPEST_NESTING} deep is not checked.")
            return
        self.block.depth += 1
        search, masked, add_text = _TOKEN.search, self.masked, self._printed if self.use else self.builder.text
        while match := search(masked, start, end):
            if start < match.start():
                add_text(masked[start : match.start()], start)
            start = self._read_token(match, end)
        if start < end:
            add_text(masked[start:end], start)
        self.block.depth -= 1

    def place(self, start: int, end: int) -> Span:
        """All that a macro prints lies at its use."""
        return self.use.span if self.use else (start, end)

    def source(self, start: int, end: int) -> str:
        """Without comments, and with a macro's arguments in place."""
        text = self.masked[start:end]
        if self.use:
            return _PARAMETER.sub(self._argument_source, text)[:_LONGEST_SUBSTITUTION]
        return self.builder.block[start:end] if VERBATIM in text else text.replace(COMMENT, "")

    def placeholder(self, kind: PlaceholderKind, start: int, end: int) -> None:
        self.builder.placeholder(kind, *self.place(start, end), self.source(start, end))

    def character(self, text: str, start: int, end: int, origin: Origin = Origin.FIXED) -> None:
        if self.use:
            self.builder.printed(text, *self.use.span)
        else:
            self.builder.encoded(text, start, end, origin)

    def refuse(self, start: int, end: int, message: str) -> None:
        self.builder.placeholder(PlaceholderKind.OPAQUE, *self.place(start, end), "")
        self.block.notices.setdefault(message, Notice(*self.place(start, end), message))

    def wrap(self, start: int, inner: list[Span], end: int) -> None:
        if inner and not self.use:
            self.builder.wrap(start, min(inner)[0], max(inner)[1], end)

    def aside(self, kind: PassageKind, span: Span, *, muted: bool = False, table: bool = False) -> None:
        builder, block = self.builder, self.block
        outer = builder.muted, builder.foreign, block.in_table
        with builder.aside(kind):
            builder.muted, block.in_table = muted, table or (block.in_table and kind is PassageKind.CELL)
            self.run(*span)
        builder.muted, builder.foreign, block.in_table = outer

    def read_arguments(self, wanted: tuple[Argument, ...], spans: list[Span | None], start: int, end: int) -> None:
        """Each as its signature says; `start` and `end` are the whole command's."""
        inline = []
        for argument, span in zip(wanted, spans, strict=True):
            if span is None or argument.use in ("", "raw"):
                continue
            if argument.use not in ("text", "name", "locked", "quote"):
                self.aside(PassageKind(argument.use), span)
                continue
            inline.append(span)
            if argument.use == "quote":
                self.character('"', start, span[0])
            is_phrase = argument.use == "name" and _SPACE.search(self.masked, *span)
            self.read_inline(span, locked=argument.use != "text" and not is_phrase)
            if argument.use == "quote":
                self.character('"', span[1], end)
        self.wrap(start, inline, end)

    def read_inline(self, span: Span, *, locked: bool = False) -> None:
        if locked or self.masked[span[0] - 1] not in "{[(":  # a fix would break an argument without braces
            with self.builder.locking():
                self.run(*span)
        else:
            self.run(*span)

    def expand(self, macro: Macro, spans: list[Span | None], start: int, end: int) -> None:
        caller: Scanner = self
        while caller.use and caller.use.macro is not macro:
            caller = caller.use.caller
        if caller.use or len(macro.body) > self.block.allowance:
            if self.use or spans:
                self.refuse(start, end, "This macro refers to itself or expands too far; it is read as one word.")
            else:
                self.placeholder(PlaceholderKind.OPAQUE, start, end)
            return
        self.block.allowance -= len(macro.body) + 1
        use = Use(macro, self.place(start, end), self, spans, set())
        Scanner(self.block, Structure(macro.body), use).run(0, len(macro.body))
        self.wrap(start, [span for number in use.read if (span := spans[number])], end)

    def _read_token(self, match: re.Match[str], limit: int) -> int:
        token, (start, end) = match[0], match.span()
        first = token[0]
        if first == "$" or token in ("\\[", "\\("):
            return read_formula(self, token, start, limit)
        if first == "\\":
            return read_environment(self, match, limit) if match["side"] else read_command(self, token, start, limit)
        if first == "{":
            return self._read_group(start, limit)
        if first == "\n":
            self.builder.blank_line(self.place(start, end)[0])
        elif first == "~":
            self.character(" ", start, end, Origin.ENCODED)
        elif token in _QUOTES:
            self.character(_QUOTES[token], start, end, Origin.ENCODED)
        elif first == "&":
            self.builder.begin(PassageKind.CELL if self.block.in_table else self.builder.kind)
        elif first == SHORT_VERBATIM:
            self.placeholder(PlaceholderKind.CODE, start, end)
        elif first == "#":
            self._read_parameter(int(token[1]) - 1, start, end)
        return end

    def _read_group(self, start: int, limit: int) -> int:
        builder, foreign = self.builder, self.builder.foreign
        inner, end = self.structure.group(start, limit)
        if inner[0] == inner[1] and not self.use:
            builder.extend_markup(start, end)  # as in \LaTeX{}
        elif not builder.muted:
            self.run(*inner)
            self.wrap(start, [inner], end)
            builder.switch_language(foreign=foreign)
        return end

    def _printed(self, text: str, start: int) -> None:
        self.character(text, start, start + len(text))

    def _read_parameter(self, number: int, start: int, end: int) -> None:
        use = self.use
        if use is None:
            self.character(self.masked[start:end], start, end)
        elif number in use.read:
            self.builder.placeholder(PlaceholderKind.OPAQUE, *use.span, "")
        elif 0 <= number < len(use.arguments):
            use.read.add(number)
            if span := use.arguments[number]:
                use.caller.read_inline(span)
            elif use.macro.arguments[number].opener == "[":
                self.expand(Macro((), use.macro.default), [], start, end)

    def _argument_source(self, parameter: re.Match[str]) -> str:
        assert self.use
        number, spans = int(parameter[1]) - 1, self.use.arguments
        span = spans[number] if number < len(spans) else None
        self.block.allowance -= 1
        if span is None or self.block.allowance < 0:
            return self.use.macro.default
        return self.use.caller.source(span[0], min(span[1], span[0] + _LONGEST_SUBSTITUTION))
