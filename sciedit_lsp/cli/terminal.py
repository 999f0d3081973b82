"""Talking to a terminal: exit statuses, colours, and text that cannot take it over."""

import os
import sys
from typing import TextIO

CLEAN, FINDINGS, FAILED = 0, 1, 2

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_VISIBLE = dict.fromkeys(_CONTROLS, "�") | dict.fromkeys(map(ord, "\t\n\r\f"), " ")
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "cyan": 36}


def printable(text: str) -> str:
    """One line of the same length, without the control characters that a terminal would obey."""
    return text.translate(_VISIBLE)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}{'es' if noun.endswith('x') else 's'}"


def print_error(error: object) -> None:
    print(f"sciedit: {printable(str(error))}", file=sys.stderr)


class Painter:
    """Colours text for a stream, if it is a terminal. Heeds NO_COLOR and FORCE_COLOR."""

    def __init__(self, stream: TextIO) -> None:
        # The old Windows console prints escape codes as they are; newer terminals set one of these variables.
        capable = os.environ.get("TERM") != "dumb" and (
            os.name != "nt" or bool({"WT_SESSION", "TERM_PROGRAM", "TERM"} & os.environ.keys())
        )
        wanted = bool(os.environ.get("FORCE_COLOR")) or (stream.isatty() and capable)
        self._coloured = wanted and not os.environ.get("NO_COLOR")

    def __call__(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._coloured and text else text
