"""The rows of the table of times and memory."""

import platform
import re
from pathlib import Path
from typing import NamedTuple

import psutil

SPEED_HEADER = "| what | sciedit | LanguageTool | Harper | bar | met |\n|---|--:|--:|--:|---|---|"
_DECIMALS = {"s": 2, "ms": 1, "×": 1}


class Row(NamedTuple):
    what: str
    unit: str
    sciedit: float
    languagetool: float | None = None
    harper: float | None = None
    at_most: float | None = None
    at_least: float | None = None
    half_of: str | None = None  # a peer's name

    def markdown(self) -> str:
        bars: dict[str, bool | None] = {}
        if self.at_most is not None:
            bars[f"{self.at_most:g} {self.unit}"] = self.sciedit <= self.at_most
        if self.at_least is not None:
            bars[f"{self.at_least:,g} {self.unit}"] = self.sciedit >= self.at_least
        if self.half_of:
            theirs = getattr(self, self.half_of.lower())
            bars[f"half of {self.half_of}'s"] = None if theirs is None else self.sciedit <= theirs / 2
        met = "no" if False in bars.values() else "yes" if bars and all(bars.values()) else ""
        figures = [self._figure(value) for value in (self.sciedit, self.languagetool, self.harper)]
        return f"| {' | '.join([self.what, *figures, ', '.join(bars), met])} |"

    def _figure(self, value: float | None) -> str:
        return "" if value is None else f"{value:,.{_DECIMALS.get(self.unit, 0)}f} {self.unit}"


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores, memory = len(psutil.Process().cpu_affinity()), psutil.virtual_memory().total / 2**30
    name = model[1] if model else platform.machine()
    return f"{name}, {cores} cores, {memory:.0f} GiB, Python {platform.python_version()}"
