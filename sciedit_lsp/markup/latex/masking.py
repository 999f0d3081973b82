"""Blanks out comments and verbatim text, keeping every offset, so that later patterns need not mind them."""

import re
from collections.abc import Mapping

from sciedit_lsp.markup.latex.signatures import Signature
from sciedit_lsp.markup.lookahead import BLANK_LINE

COMMENT = "\0"
VERBATIM = "\1"
SHORT_VERBATIM = "\2"  # the first character of |code|

_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,999}+\}){0,999}+\}){0,2000}+\}"
_RAW = re.compile(rf" ?(?P<braced>{_BRACED})|(?P<mark>[^\w\s{{}}\\])[^\n]{{0,2000}}?(?P=mark)")
_CAPTION_OPTION = re.compile(rf" ?\[(?:[^\[\]{{}}]|\{{[^{{}}]{{0,200}}+\}}){{0,500}}?\bcaption ?= ?({_BRACED})")
_LEADING = {"[": r"(?:\[[^\]\n]{0,200}\])?", "{": r"\{[^{}\n]{0,200}\}"}
# A comment takes its line end and the next line's indentation with it, as in TeX, but not a blank line.
COMMENT_PATTERN = r"(?P<comment>%[^\n]*(?:\n[^\S\n]*+(?!\n))?)"


class Masker:
    def __init__(self, commands: Mapping[str, Signature], environments: frozenset[str], marks: frozenset[str]) -> None:
        self._leads = {
            name: re.compile(r"\*?" + "".join(_LEADING.get(argument.opener, "") for argument in arguments[:number]))
            for name, signature in commands.items()
            for arguments in [signature.arguments or ()]
            for number, argument in enumerate(arguments)
            if argument.use == "raw"
        }
        self._pattern = re.compile(
            rf"\\(?:[\\%]|(?P<command>{_either(self._leads)})(?![A-Za-z])"
            rf"|begin\s*\{{(?P<environment>(?:{_either(environments)})\*?)\}})|{COMMENT_PATTERN}"
            + "".join(rf"|{mark}(?<!\\.)[^\n{mark}]{{1,500}}{mark}" for mark in map(re.escape, sorted(marks)))
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Masker) and (self._pattern, self._leads) == (other._pattern, other._leads)

    def mask(self, text: str) -> str:
        parts, done, position = [], 0, 0
        while match := self._pattern.search(text, position):
            start, position, filling = self._masked(text, match)
            parts += [text[done:start], filling]
            done = position
        return "".join([*parts, text[done:]])

    def _masked(self, text: str, match: re.Match[str]) -> tuple[int, int, str]:
        start, end = match.span()
        if match["comment"]:
            return start, end, COMMENT * (end - start)
        if match["environment"]:
            stop = _verbatim_end(text, match["environment"], end)
            caption = _CAPTION_OPTION.match(text, end, stop)
            if caption and not BLANK_LINE.search(caption[0]):
                shown = VERBATIM * (caption.start(1) - end) + self.mask(caption[1])
                return end, stop, shown.ljust(stop - end, VERBATIM)
            return end, stop, VERBATIM * (stop - end)
        if match["command"]:
            lead = self._leads[match["command"]].match(text, end)
            if lead and (raw := _RAW.match(text, lead.end())) and not BLANK_LINE.search(raw[0]):
                return *raw.span(), "{" + VERBATIM * (len(raw[0]) - 2) + "}"
        elif text[start] != "\\":
            return start, end, SHORT_VERBATIM + VERBATIM * (end - start - 1)
        return end, end, ""


def _verbatim_end(text: str, name: str, start: int) -> int:
    """One that is never closed ends with its paragraph."""
    mark = re.compile(rf"\\(begin|end)\s*\{{{re.escape(name)}\}}").search(text, start)
    if mark and mark[1] == "end":
        return mark.start()
    blank = BLANK_LINE.search(text, start)
    return blank.start() if blank else len(text)


def _either(names: Mapping[str, object] | frozenset[str]) -> str:
    return "|".join(map(re.escape, sorted(names))) or "(?!)"
