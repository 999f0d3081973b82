"""A file among the others of its project: their definitions, and which one is the root."""

import os
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from sciedit_lsp.markup.files import Files
from sciedit_lsp.markup.latex.definitions import Term
from sciedit_lsp.markup.latex.survey import Include, Survey, survey
from sciedit_lsp.markup.latex.vocabulary import Meaning
from sciedit_lsp.markup.line_ends import with_plain_line_ends

MOST_FILES = 1000
_DEEPEST_INCLUDE = 30
_FOLDERS_SEARCHED = 3  # the file's own and two above it
_MOST_CANDIDATES = 100  # in a fuller folder, only the usual names are tried
_USUAL_ROOTS = re.compile(r"(?i)main|master|root|thesis|dissertation|paper|book|manuscript|article|report|ms\.")
_ACRONYM_IN_BRACKETS = re.compile(r"\((?:\\\w+\{)?(?=\w*[A-Z]\w*[A-Z])([A-Za-z][\w-]{1,14}?)s?\}?[),;]")


class OtherFile:
    """What has been learnt from one text, kept for as long as the text stays."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def survey(self) -> Survey:
        return survey(with_plain_line_ends(self.text))

    @cached_property
    def may_be_root(self) -> bool:
        return "\\documentclass" in self.text and self.survey.is_root

    @cached_property
    def acronyms(self) -> frozenset[str]:
        return frozenset(_ACRONYM_IN_BRACKETS.findall(self.text))


class Project:
    root: Path | None

    def __init__(
        self, own: Survey, path: Path | None, files: Files | None, root: Path | None, known: dict[Path, OtherFile]
    ) -> None:
        self._own, self._files, self._known = own, files, known
        self._path = _normal(path) if path else Path()
        self.others: dict[Path, OtherFile] = {}
        self._missing: set[Path] = set()
        self._start_again()
        if path and files:
            for candidate, is_named in self._roots(root):
                self.root = candidate
                self._walk_from(candidate)
                if self._path in self._visited or is_named:
                    break
                self._start_again()
        if self._path not in self._visited:
            self._walk(self._path, own, (self.root or self._path).parent, False, 0)

    @property
    def dependencies(self) -> frozenset[Path]:
        return frozenset(self._visited | self._missing) - {self._path}

    @property
    def acronyms(self) -> frozenset[str]:
        glossary = {term.short for term in self.definitions.values() if isinstance(term, Term)}
        return frozenset(glossary).union(*(self.others[path].acronyms for path in self._visited - {self._path}))

    def _start_again(self) -> None:
        self.root = None
        self.definitions: dict[str, Meaning] = {}
        self.includes: dict[Path, None] = {}
        self.is_preamble = False
        self.is_foreign = False
        self._visited: set[Path] = set()

    def _roots(self, given: Path | None) -> Iterator[tuple[Path, bool]]:
        """Each with whether it counts even if it does not include this file."""
        assert self._files
        if name := self._own.named_root:
            named = self._find(Include("input", "", name, False), self._path.parent)
            if named and named != self._path:
                yield named, True
        if self._own.is_root:
            return
        if given and _normal(given) != self._path and self._read(_normal(given)):
            yield _normal(given), False
        for folder in self._path.parents[:_FOLDERS_SEARCHED]:
            names = self._files.names_in(folder)
            usual = sorted(filter(_USUAL_ROOTS.match, names))[:_MOST_CANDIDATES]
            for name in dict.fromkeys(usual + (sorted(names) if len(names) <= _MOST_CANDIDATES else [])):
                path = folder / name
                if path != self._path and (other := self._read(path)) and other.may_be_root:
                    yield path, False

    def _walk_from(self, root: Path) -> None:
        self._walk(root, self.others[root].survey, root.parent, False, 0)

    def _walk(self, path: Path, surveyed: Survey, base: Path, in_preamble: bool, depth: int) -> None:
        self._visited.add(path)
        is_own, folder, root_folder = surveyed is self._own, path.parent, (self.root or self._path).parent
        self.is_preamble |= is_own and in_preamble
        self.is_foreign |= surveyed.is_foreign
        for entry in surveyed.entries:
            if not isinstance(entry, Include):
                self.definitions[entry[0]] = entry[1]
            elif self._files and depth < _DEEPEST_INCLUDE and len(self._visited) < MOST_FILES:
                found = self._find(entry, base, folder, root_folder)
                if found is None:
                    continue
                if is_own and found != path and found.suffix not in (".sty", ".cls"):
                    self.includes[found] = None
                if found not in self._visited:
                    inner = self._own if found == self._path else self.others[found].survey
                    moves = entry.folder or entry.command.startswith("subfile")
                    self._walk(
                        found, inner, found.parent if moves else base, in_preamble or entry.in_preamble, depth + 1
                    )

    def _find(self, include: Include, *folders: Path) -> Path | None:
        return next((path for path in _candidates(include, folders) if path == self._path or self._read(path)), None)

    def _read(self, path: Path) -> OtherFile | None:
        if path not in self.others and path not in self._missing and self._files:
            text, known = self._files.read(path), self._known.get(path)
            if text is None:
                self._missing.add(path)
            else:
                self.others[path] = known if known and known.text == text else OtherFile(text)
        return self.others.get(path)


@lru_cache(maxsize=4096)
def _candidates(include: Include, folders: tuple[Path, ...]) -> list[Path]:
    """Where TeX might find it. A name that a macro completes is not followed."""
    if re.search(r"[\\#\0|]", include.folder + include.name):
        return []
    name = include.name
    names = [name] if name.lower().endswith((".tex", ".sty", ".cls")) else [name + ".tex", name]
    if include.command.startswith("sub") and include.folder:
        folders = folders[1:] + folders[:1]  # relative to the including file
    return [_normal(folder / include.folder / name) for folder in dict.fromkeys(folders) for name in names]


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path))
