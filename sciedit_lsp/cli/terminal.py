"""Talking to a terminal: exit statuses, colours, and text that cannot take it over."""

import json
import os
import re
import sys
from typing import TextIO

CLEAN, FINDINGS, FAILED = 0, 1, 2

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_RAW_IN_JSON = "".join(chr(code) for code in _CONTROLS if code >= 0x7F)
_TO_ESCAPE = re.compile(rf"[{_RAW_IN_JSON}\ud800-\udfff]")
_VISIBLE = dict.fromkeys(_CONTROLS, "�") | dict.fromkeys(map(ord, "\t\n\r\f"), " ")
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "cyan": 36}


def printable(text: str) -> str:
    """One line of the same length, without the control characters that a terminal would obey."""
    return text.translate(_VISIBLE)


def printable_json(value: object, *, indent: int | None = None) -> str:
    """Escapes control characters, and the surrogates that stand for stray bytes in a file's name."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _TO_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def printable_name(name: str) -> str:
    """For the start of a line, where GitHub Actions would take two colons for a command."""
    return printable(f"./{name}" if name.lstrip().startswith("::") else name)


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
