"""How a formula ends: the punctuation that it has, or the place where an author would put some."""

import re
from collections.abc import Callable

from msgspec import Struct

_ROWS = r"aligned|alignedat|split|gathered|multlined|[dr]?cases|array|align|alignat|equation|eqnarray|gather|multline"
_TRAILER = re.compile(
    rf"""(?: \\(?:label|tag|[hv]space|footnote)\*?\s*\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}}
           | \\(?:nonumber|notag|qedhere|qed|(?:black)?square|Box|q?quad|hfill|[,;:! ]|\\\*?(?:\[[^\]]*\])?)
           | \\end\{{(?:{_ROWS})\*?\}} (?:[\s\0]*\\right\.)?
           | \\eqno\s*\S+ | \\q?quad\s*\((?:[\d.]+[a-z]?|\*+|\\ast|\\star|\\dagger)\) | (?<!\\)[&~] )\Z""",
    re.VERBOSE,
)
_MARK = re.compile(r"(?<!\\)(?<!\\right)(?<!\\right )(?<!\.)[,.;](?=[\s\0}]*\Z)")
_MACRO = re.compile(r"\\[A-Za-z]+\Z")
_LOOK_BACK = 120
_MOST_TRAILERS = 20


class Ending(Struct, frozen=True):
    mark: str  # the closing punctuation, if there is any
    slot: int | None  # where the mark is or belongs; None if it cannot be edited

    def moved(self, distance: int) -> "Ending":
        return Ending(self.mark, None if self.slot is None else self.slot + distance)


def formula_ending(text: str, start: int, end: int, macros: Callable[[str], str | None] = lambda _: None) -> Ending:
    """For the formula between these offsets, without its delimiters. Comments are masked as NUL.

    `macros` says what one of the author's commands adds to the end of a formula: nothing, or a mark.
    """
    for _ in range(_MOST_TRAILERS):
        while end > start and (text[end - 1].isspace() or text[end - 1] == "\0"):
            end -= 1
        if end > start and text[end - 1] == "\\" and text[end - 2 : end] != "\\\\":
            end -= 1  # what is left of a control space
        elif trailer := _TRAILER.search(text, max(start, end - _LOOK_BACK), end):
            end = trailer.start()
        elif (macro := _MACRO.search(text, max(start, end - 30), end)) and (adds := macros(macro[0])) is not None:
            if adds:
                return Ending(adds, None)
            end = macro.start()
        else:
            break
    if mark := _MARK.search(text, max(start, end - 8), end):
        return Ending(mark[0], mark.start())
    return Ending("", end if end > start else None)


def inline_mark(text: str, start: int, end: int) -> str:
    """The sentence's punctuation, where the author has typed it before the closing delimiter."""
    if text[end - 1] not in ",.; \n":
        return ""
    mark = _MARK.search(text, max(start + 1, end - 3), end)
    return mark[0] if mark else ""
