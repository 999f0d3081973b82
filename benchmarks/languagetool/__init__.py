"""LanguageTool 6.8 as a peer. It reads our prose, so markup does not count against it."""

import json
import re
import subprocess
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path

from msgspec.structs import asdict

from benchmarks.editor import Json
from benchmarks.processes import Program
from sciedit_lsp.edits import Edit
from sciedit_lsp.markup.passage import Passage, PlaceholderKind
from sciedit_lsp.markup.prose import Prose

_HERE = Path(__file__).parent
_BUILD = _HERE.parents[1] / ".tools/languagetool"
_HEAP = "-Xmx512m"  # left to itself, Java would fill a quarter of the machine's memory
_GAP = "\n\n"
# Each is as long as the stand-in that it replaces, so offsets stay as they are.
_WORDS = {
    PlaceholderKind.DISPLAY: "Pythagoras",
    PlaceholderKind.CITATION: "[1, 2]",
    PlaceholderKind.REFERENCE: "2.1.3",
}
_NAME = "Newton"


class LanguageTool(Program):
    def __init__(self) -> None:
        super().__init__(["java", _HEAP, "-cp", _class_path(), "Peer"])

    def check(self, text: str) -> list[Json]:
        self.input.write(json.dumps(text).encode() + b"\n")
        self.input.flush()
        matches: list[Json] = json.loads(self.output.readline())
        return matches

    def findings(self, prose: Prose) -> Iterator[Json]:
        """In the form of sciedit's JSON report, less those that a stand-in word or a quotation caused."""
        starts = [0, *accumulate(len(placed.passage.text) + len(_GAP) for placed in prose.passages)]
        for match in self.check(plain_text(prose)):
            number = bisect_right(starts, match["start"]) - 1
            placed = prose.passages[number]
            start, end = match["start"] - starts[number], match["end"] - starts[number]
            reach = 2 if match["rule"] == "EN_A_VS_AN" else 0
            closed = [*placed.passage.locked, *((one.start, one.end) for one in placed.passage.placeholders)]
            if any(first < end + reach and start < last for first, last in closed):
                continue
            best = [placed.source_edits([Edit(start, end, _as_prose(text))]) for text in match["replacements"][:1]]
            fixes = [{"edits": list(map(asdict, edits))} for edits in best if edits]
            start, end = placed.source_range(start, end)
            yield {"rule": match["rule"], "start": start, "end": end, "fixes": fixes}


def plain_text(prose: Prose) -> str:
    return _GAP.join(_with_words(placed.passage) for placed in prose.passages)


def _with_words(passage: Passage) -> str:
    text = passage.text
    for placeholder in passage.placeholders:
        text = text[: placeholder.start] + _WORDS.get(placeholder.kind, _NAME) + text[placeholder.end :]
    return text


def _as_prose(replacement: str) -> str:
    """Our prose has straight apostrophes, and so have the editors' corrections."""
    return re.sub("[‘’]", "'", replacement)


@cache
def _class_path() -> str:
    listing, source = _BUILD / "class-path.txt", _HERE / "Peer.java"
    if not listing.exists():
        fetch = ["mvn", "-q", "-B", "-f", str(_HERE / "pom.xml"), "dependency:build-classpath"]
        subprocess.run([*fetch, f"-Dmdep.outputFile={listing}"], check=True, stdout=2)
    libraries, compiled = listing.read_text(), _BUILD / "Peer.class"
    if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
        subprocess.run(["javac", "-proc:none", "-cp", libraries, "-d", _BUILD, source], check=True)
    return f"{_BUILD}:{libraries}"
