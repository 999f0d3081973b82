"""Direct quotations within a passage."""

import re

_OPENS = r"(?<![^\s(\[—–/-])"
_QUOTATION = re.compile(
    rf"""
      {_OPENS} " [^"]* " (?<!\s")
    | {_OPENS} " \s [^"]* \s "                   # spaced, as guillemets are
    | {_OPENS} ' (?=[^\W\d]) (?: [^'] | (?<=\w)'(?=\w) ){{1,600}}+ (?<!\s) '
    | ^ " [^"]+ $                               # goes on in the next paragraph
    """,
    re.VERBOSE,
)


def quotations(text: str) -> list[tuple[int, int]]:
    """With their marks, which the prose has in their ASCII form."""
    return [match.span() for match in _QUOTATION.finditer(text)] if '"' in text or "'" in text else []
