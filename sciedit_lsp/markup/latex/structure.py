"""Groups, arguments and environments in masked LaTeX."""

import re
from collections.abc import Iterator
from functools import cached_property

from sciedit_lsp.markup.latex.signatures import Argument
from sciedit_lsp.markup.lookahead import Lookahead

Span = tuple[int, int]

CONTROL_SEQUENCE = r"\\(?:@?[A-Za-z]+(?:@+[A-Za-z]+)*|(?s:.))"
ENVIRONMENT_NAME = r"[ \n]?\{(?P<environment>[^{}\\\n]{1,80})\}"
# These look like TeX's conditionals, but take arguments and no \fi.
_IF = r"if(?!f\b|thenelse|[a-z]*+\s*\{)[A-Za-z@]*|iffalse"
_BRACE = re.compile(r"\\[\\{}]|[{}]")
_BRACKETING = re.compile(
    rf"\\(?:(?P<side>begin|end){ENVIRONMENT_NAME}|newif\s*\\\w+|\\|(?P<conditional>{_IF}|else|fi)(?![A-Za-z]))"
)
_GAP = re.compile(r"[ \t\0]*+(?:\n[ \t\0]*+(?!\n))?")
_COMMENTS = re.compile(r"\0*")
_OVERLAY = re.compile(r"\*?(?:<[-+\d.,|@: a-z()]{1,40}>)?")
_ONE_TOKEN = re.compile(rf"{CONTROL_SEQUENCE}|#\d|[^\s{{}}$]")
_OPTION_ENDS = {"[": re.compile(r"[\]{}]|\n[^\S\n]*\n"), "(": re.compile(r"[){}\n]")}
_LONGEST_OPTION = 2000
_MOST_GROUPS_IN_OPTION = 50


def braces(masked: str) -> Iterator[re.Match[str]]:
    return (match for match in _BRACE.finditer(masked) if len(match[0]) == 1)


def brackets(masked: str) -> Iterator[tuple[str, str, re.Match[str]]]:
    """The ends of environments and conditionals: "begin", "else" or "end", and a name that pairs them."""
    for match in _BRACKETING.finditer(masked):
        if match["side"]:
            yield match["side"], match["environment"], match
        elif match["conditional"]:
            yield {"fi": "end", "else": "else"}.get(match["conditional"], "begin"), "\\if", match


class Structure(Lookahead):
    def __init__(self, masked: str) -> None:
        super().__init__(masked)
        self.masked = masked

    @cached_property
    def _closing_braces(self) -> dict[int, int]:
        pairs, opened = {}, []
        for match in braces(self.masked):
            if match[0] == "{":
                opened.append(match.start())
            elif opened:
                pairs[opened.pop()] = match.start()
        return pairs

    @cached_property
    def closers(self) -> dict[int, Span]:
        """From where a \\begin, \\if or \\else starts to the \\end, \\else or \\fi that ends it."""
        pairs: dict[int, Span] = {}
        opened: dict[str, list[int]] = {}
        for side, name, match in brackets(self.masked):
            stack = opened.setdefault(name, [])
            if side != "begin":
                if not stack:
                    continue
                pairs[stack.pop()] = match.span()
            if side != "end":
                stack.append(match.start())
        return pairs

    @cached_property
    def has_stray_dollar(self) -> bool:
        return (self.masked.count("$") - self.masked.count("\\$")) % 2 == 1

    def group(self, start: int, limit: int) -> tuple[Span, int]:
        """The inside of the group that opens here, and its end. One that is never closed ends with its paragraph."""
        close = self._closing_braces.get(start, limit)
        if close < limit:
            return (start + 1, close), close + 1
        end = self.paragraph_end(start, limit)
        return (start + 1, end), end

    def after_gap(self, start: int, limit: int) -> int:
        """Past the white space that TeX drops after a command."""
        return _end_of(_GAP, self.masked, start, limit)

    def arguments(
        self, wanted: tuple[Argument, ...], start: int, limit: int, *, tight: bool = False
    ) -> tuple[list[Span | None], int]:
        """The inside of each argument, and where they end. If `tight`, all must be groups on this line."""
        found: list[Span | None] = []
        position = _end_of(_OVERLAY, self.masked, start, limit) if wanted else start
        for number, argument in enumerate(wanted):
            at = self.after_gap(position, limit)
            span = None
            # A bracket after a space is the author's text, unless an argument has yet to come.
            is_last = argument.opener != "{" and all(later.opener != "{" for later in wanted[number:])
            if at >= limit or ((tight or is_last) and "\n" in self.masked[position:at]):
                pass
            elif argument.opener != "{":
                if self.masked[at] == argument.opener and not (is_last and number and at > position):
                    span = self._option(at, limit)
                    position = span[1] + 1 if span else position
            elif self.masked[at] == "{":
                span, position = self.group(at, limit)
            elif not tight and (token := _ONE_TOKEN.match(self.masked, at, limit)):
                span, position = token.span(), token.end()
            found.append(span)
        return found, position

    def adjacent_arguments(self, start: int, limit: int) -> tuple[list[Span], int]:
        """For a command without a signature: the groups that follow it directly, and where they and options end."""
        groups, position = [], _end_of(_OVERLAY, self.masked, start, limit)
        while (at := _end_of(_COMMENTS, self.masked, position, limit)) < limit:
            if self.masked[at] == "{":
                span, position = self.group(at, limit)
                groups.append(span)
            elif self.masked[at] == "[" and (option := self._option(at, limit)):
                position = option[1] + 1
            else:
                break
        return groups, position

    def _option(self, start: int, limit: int) -> Span | None:
        pattern, position = _OPTION_ENDS[self.masked[start]], start
        for _ in range(_MOST_GROUPS_IN_OPTION):
            match = pattern.search(self.masked, position, min(limit, start + _LONGEST_OPTION))
            if match and match[0] in "])":
                return start + 1, match.start()
            if not match or (match[0] != "{" and self.masked[match.start() - 1] != "\\"):
                break
            position = self._closing_braces.get(match.start(), match.start()) + 1
        return None


def _end_of(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    match = pattern.match(text, start, limit)
    return match.end() if match else start
