"""From the command's arguments to the files that it works on, each with its settings."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sciedit_lsp.cli.terminal import print_error
from sciedit_lsp.engine.discovery import is_excluded, manuscripts_in, project_folders
from sciedit_lsp.engine.files import canonical
from sciedit_lsp.engine.limits import LARGEST_FILE
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.engine.settings_files import Configuration, SettingsFiles
from sciedit_lsp.engine.source_file import SourceFile, decode_source, read_source
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Language, Prose, language_of

STANDARD_INPUT = "-"
Result = TypeVar("Result")


class Manuscript(Struct, frozen=True):
    source: SourceFile
    path: Path | None  # None for standard input without a name
    language: Language
    settings: Settings
    has_broken_settings: bool
    is_piped: bool = False
    root: Path | None = None  # the main file, if this one was reached through it


Work = Callable[[Manuscript], tuple[Result, Prose]]


class Manuscripts:
    """A file that cannot be used gets one line on standard error, and the others go on."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.failed = False
        self._arguments = arguments
        self._settings_files = SettingsFiles()
        self._configurations: dict[Path, Configuration] = {}
        self._said: set[str] = set()
        self._seen: set[Path] = set()
        if arguments.config:
            self._configuration(arguments.config.parent)  # without its settings, nothing can be checked

    def process(self, work: Work[Result]) -> Iterator[Result]:
        """`work` returns its result and the prose that it read, which names the included files.

        Each file is taken once.
        """
        for name in self._arguments.paths:
            try:
                if name == STANDARD_INPUT:
                    yield work(self._piped())[0]
                elif os.path.isdir(name):  # noqa: PTH112 - this one never raises
                    for path in manuscripts_in(Path(name), self._configuration, self.fail):
                        yield from self._take(path, work, follow=False)
                elif not (self._arguments.force_exclude and self._is_excluded(Path(name))):
                    yield from self._take(Path(name), work, follow=not self._arguments.no_includes)
            except InputError as error:
                self.fail(error)

    def _take(self, first: Path, work: Work[Result], *, follow: bool) -> Iterator[Result]:
        waiting, root = [first], None
        while waiting:
            path = waiting.pop()
            if canonical(path) in self._seen:
                continue
            self._seen.add(canonical(path))
            try:
                result, prose = work(replace(self._manuscript(read_source(path), path), root=root))
            except InputError as error:
                self.fail(error)
                continue
            yield result
            if follow:
                root = root or prose.root or canonical(first)
                waiting += [_named_like(first, one) for one in reversed(prose.includes) if self._follows(first, one)]

    def _follows(self, first: Path, included: Path) -> bool:
        """A manuscript may include any file at all, and only its own project's may be rewritten or quoted."""
        real = canonical(included)
        if language_of(real) is not Language.LATEX or real in self._seen:
            return False
        if not any(real.is_relative_to(folder) for folder in project_folders(first)):
            if real not in map(canonical, map(Path, self._arguments.paths)):
                self._say_once(
                    f"{_named_like(first, included)}: included from outside the project; name it to check it"
                )
            return False
        return not self._is_excluded(included)

    def _piped(self) -> Manuscript:
        path = self._arguments.stdin_filename
        source = decode_source(sys.stdin.buffer.read(LARGEST_FILE + 1), str(path or STANDARD_INPUT))
        return replace(self._manuscript(source, path), is_piped=True)

    def _manuscript(self, source: SourceFile, path: Path | None) -> Manuscript:
        language = self._arguments.language or (language_of(path) if path else Language.LATEX)
        if language is None:
            raise InputError(f"{path}: not a known kind of manuscript; name its --language")
        configuration = self._configuration(path.parent if path else Path())
        return Manuscript(source, path, Language(language), configuration.settings, configuration.is_broken)

    def _is_excluded(self, path: Path) -> bool:
        return is_excluded(path, self._configuration(path.parent))

    def _configuration(self, folder: Path) -> Configuration:
        if folder not in self._configurations:
            given = self._arguments
            found = Configuration(Settings(), (), None)
            if not given.isolated:
                found = self._settings_files.configuration(folder, file=given.config)
            for problem in found.problems:
                self._say_once(problem)
            overrides = {key: value for key in ("strictness", "dialect", "models") if (value := getattr(given, key))}
            settings = replace(found.settings, **overrides).selecting(select=given.select, ignore=given.ignore)
            self._configurations[folder] = replace(found, settings=settings)
        return self._configurations[folder]

    def fail(self, error: InputError) -> None:
        self.failed = True
        self._say_once(str(error))

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            print_error(message)


def _named_like(given: Path, found: Path) -> Path:
    """Relative to the current folder, if the name that the user gave was."""
    if not given.is_absolute():
        with suppress(ValueError):  # on another drive
            return Path(os.path.relpath(found))
    return found
