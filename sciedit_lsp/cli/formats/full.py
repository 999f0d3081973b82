"""The report for people: each finding with an excerpt of the source and its fixes."""

import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TextIO

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.formats.concise import SEVERITY_COLOURS, headline, location
from sciedit_lsp.cli.terminal import Painter, printable
from sciedit_lsp.engine.findings import Finding

_GUTTER = 5
_MOST_ROWS = 6


def write(files: Iterable[CheckedFile], stream: TextIO) -> None:
    paint = Painter(stream)
    for file in files:
        for finding in file.findings:
            rows = list(described(file, finding, paint))
            if finding.fixes:
                titles = " or ".join(printable(fix.title) for fix in finding.fixes[:3])
                label = "safe fix" if finding.fixes[0].safe else "fix"
                rows.append(f"{'':{_GUTTER}} = {label}: {paint(titles, 'green')}")
            print(*rows, sep="\n", end="\n\n", file=stream)


def described(file: CheckedFile, finding: Finding, paint: Painter) -> Iterator[str]:
    yield headline(file, finding, paint)
    width = max(shutil.get_terminal_size((100, 0)).columns - _GUTTER - 5, 30)
    for count, (number, before, marked, after) in enumerate(_rows(file, finding, width)):
        if count == _MOST_ROWS:
            yield paint(f"{'':{_GUTTER}} | …", "dim")
            break
        yield f"{paint(f'{number:{_GUTTER}} |', 'dim')} {before}{paint(marked, 'bold')}{after}".rstrip()
        carets = paint("^" * max(_width(marked), 1), SEVERITY_COLOURS[finding.severity])
        yield f"{paint(' ' * _GUTTER + ' |', 'dim')} {' ' * _width(before)}{carets}"
    if finding.related:
        yield f"{'':{_GUTTER}} = {location(file, finding.related.start)}: {printable(finding.related.message)}"


def _rows(file: CheckedFile, finding: Finding, width: int) -> Iterator[tuple[int, str, str, str]]:
    """The finding in rows that fit the terminal: a line's number, then the text before, in and after the finding."""
    text = file.text
    for number in file.lines.touched(finding.start, finding.end):
        line_start, line_end = file.lines.span(number)
        first, last = max(finding.start, line_start), min(finding.end, line_end)
        for start in range(first, max(last, first + 1), width):
            end = min(start + width, last)
            spare = width - (end - start)
            left = min(start - line_start, max(spare // 2, spare - (line_end - end))) if start == first else 0
            right = min(line_end - end, spare - left)
            before = "…" * (start == first and start - left > line_start) + text[start - left : start]
            after = text[end : end + right] + "…" * (end == last and end + right < line_end)
            yield number, printable(before), printable(text[start:end]), printable(after)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(one) in "WF") for one in text if not unicodedata.combining(one))
