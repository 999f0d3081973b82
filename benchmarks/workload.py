"""The manuscripts that are timed, and what is measured once and shown in several rows."""

import os
import random
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.languagetool import LanguageTool, plain_text
from benchmarks.processes import Cost
from sciedit_lsp.engine.files import DiskFiles
from sciedit_lsp.engine.source_file import read_source
from sciedit_lsp.markup.passage import PassageKind
from sciedit_lsp.markup.prose import Language, Prose
from sciedit_lsp.markup.reader import read_prose

DOUBLED = "the "
_THE = re.compile(rf"(?<=[a-z] ){DOUBLED}(?=[a-z]{{3}})")
_MOST_PEER_EDITS = 20


class Manuscript:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.text = read_source(self.path).text

    @cached_property
    def files(self) -> dict[Path, Prose]:
        """The main file and all that it includes."""
        found: dict[Path, Prose] = {}
        waiting, files = [self.path], DiskFiles()
        for path in waiting:
            if path not in found:
                found[path] = read_prose(read_source(path).text, Language.LATEX, path=path, files=files, root=self.path)
                waiting += found[path].includes
        return found

    @cached_property
    def prose(self) -> str:
        return "\n\n".join(map(plain_text, self.files.values()))

    @property
    def words(self) -> int:
        return len(self.prose.split())

    def copy_into(self, folder: Path) -> Path:
        copy = Path(tempfile.mkdtemp(dir=folder))
        shutil.copytree(self.path.parent, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
        return copy / self.path.name

    def edit_places(self) -> list[int]:
        """Where "the" stands in running prose, in a seeded order."""
        return random.Random(0).sample(self._articles, len(self._articles))

    def with_early_fault(self) -> str:
        return with_doubled_word(self.text, self._articles[0])

    @cached_property
    def _articles(self) -> list[int]:
        places = (
            placed.source_range(*match.span())[0]
            for placed in self.files[self.path].passages
            if placed.passage.kind is PassageKind.PARAGRAPH and not placed.passage.locked
            for match in _THE.finditer(placed.passage.text)
        )
        return [place for place in places if _THE.match(self.text, place)]


class PeerSession(NamedTuple):
    first: Cost
    edits: list[float]


class Workload:
    def __init__(self, folder: Path, repeats: int, edits: int, peers: bool, **manuscripts: Path) -> None:
        self.folder, self.repeats, self.edits, self.peers = folder, repeats, edits, peers
        self.paper, self.book, self.thesis = (Manuscript(manuscripts[name]) for name in ("paper", "book", "thesis"))

    def environment(self) -> dict[str, str]:
        """With an empty cache and no personal settings."""
        empty = tempfile.mkdtemp(dir=self.folder)
        return os.environ | {
            "SCIEDIT_CACHE_DIR": empty,
            "SCIEDIT_CONFIG_DIR": empty,
            "RUST_BACKTRACE": "0",  # Harper would spend time on one whenever it has findings
            "PYTHONDONTWRITEBYTECODE": "",  # an installed package is compiled once, not at every start
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        }

    def languagetool_first_match(self) -> float | None:
        """It gets only the first paragraph that has an article, with that article doubled."""
        if not self.peers:
            return None
        paragraph = next(filter(_THE.search, self.paper.prose.split("\n\n")))
        with LanguageTool() as tool:
            tool.check(_THE.sub(2 * DOUBLED, paragraph, count=1))
            return tool.age()

    @cached_property
    def languagetool_session(self) -> PeerSession | None:
        """It checks the paper, then the paper again after each edit, with its sentence cache."""
        if not self.peers:
            return None
        text = self.paper.prose
        with LanguageTool() as tool:
            tool.check(text)
            first = Cost(tool.age(), tool.peak_megabytes())
            return PeerSession(first, list(islice(_peer_edits(tool, text), min(self.edits, _MOST_PEER_EDITS))))


def with_doubled_word(text: str, place: int) -> str:
    return text[:place] + DOUBLED + text[place:]


def _peer_edits(tool: LanguageTool, text: str) -> Iterator[float]:
    places = [match.start() for match in _THE.finditer(text)]
    for place in random.Random(0).sample(places, len(places)):
        sent = time.perf_counter()
        tool.check(with_doubled_word(text, place))
        yield time.perf_counter() - sent
