"""The checker's work on one document."""

import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from sciedit_lsp.engine.document import Document
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.files import RecordedFiles
from sciedit_lsp.engine.settings import Settings, read_layer
from sciedit_lsp.engine.settings_files import Configuration, SettingsFiles
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Language, language_of
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.workspace import Workspace

_LANGUAGES = {
    **dict.fromkeys(["tex", "latex", "plaintex"], Language.LATEX),
    **dict.fromkeys(["markdown", "quarto", "rmd", "markdown_latex_combined"], Language.MARKDOWN),
    "plaintext": Language.PLAIN,
}
_PARTIAL_SECONDS = 0.5  # between results of a check that is still under way


def language_for(language_id: str, path: Path | None) -> Language:
    """An editor that calls a .tex file plain text merely lacks a LaTeX mode."""
    named = _LANGUAGES.get(language_id, Language.PLAIN)
    return (path and language_of(path)) or named if named is Language.PLAIN else named


def configure(path: Path | None, workspace: Workspace, files: SettingsFiles) -> Configuration:
    """Its `project_file` need not exist yet."""
    folder = workspace.project_folder(path) or Path()
    editor = read_layer(workspace.settings_of(path), origin="the editor's settings", folder=folder)
    found = files.configuration(workspace.settings_folder(path), editor=editor)
    return replace(found, project_file=found.project_file or workspace.project_file(path))


class Job:
    def __init__(self, buffer: Buffer, engine: Engine) -> None:
        self.buffer = buffer
        self.edited_at = time.monotonic()
        self.edited = True  # since it was last read
        self.suspect = False  # its settings or its project's other files may have changed
        self.document: Document | None = None
        self.dependencies: frozenset[Path] = frozenset()
        self.first_check = 0  # its number of sentences, until it is done
        self._engine = engine
        self._files = RecordedFiles(engine.files)
        self._configuration: Configuration | None = None
        self._report_due = 0.0

    @property
    def pending(self) -> int:
        return self.document.pending if self.document else 0

    @property
    def is_cold(self) -> bool:
        """It was served from the disk cache, and its first edit would have to wait for the models."""
        return self.document is not None and self.buffer.is_open and not self.document.store.is_warm

    def urgency(self) -> tuple[object, ...]:
        """Edits, then other changes, then long checks; among equals the document last touched."""
        if not self.buffer.is_open:
            return False, bool(self.pending), -self.edited_at  # one file after another
        return True, self.edited, self.suspect, bool(self.pending), self.edited_at

    def warm_up(self) -> None:
        if self.document:
            self.document.store.warm_up()

    def read(self, configuration: Configuration, warn: Callable[[str], None]) -> bool:
        """Catches up with the buffer, the settings and the project. False if nothing had changed."""
        changed = self.edited or configuration != self._configuration or self._files.have_changed()
        settings = self._usable(configuration.settings, warn)
        store = self._engine.store(settings)
        changed |= self.document is not None and self.document.store is not store
        self.edited = self.suspect = False
        if not changed:
            return False
        self._configuration, self._files = configuration, RecordedFiles(self._engine.files)
        buffer = self.buffer
        language = language_for(buffer.language_id, buffer.path)
        previous = self.document.outline.prose if self.document else None
        prose = self._engine.read(
            buffer.text, language, settings, path=buffer.path, files=self._files, previous=previous
        )
        is_new = self.document is None or self.document.store is not store
        if self.document is None or is_new:
            self.document = Document(buffer.real_path, settings, store)
        self.document.update(buffer.text, prose, settings)
        self.dependencies = prose.dependencies
        if is_new:
            self.first_check = self.pending
        self._report_due = time.monotonic() + (0 if self.first_check else _PARTIAL_SECONDS)
        return True

    def analyse(self, characters: int) -> None:
        if self.document and self.pending:
            self.document.analyse(characters=characters, near=self.buffer.cursor)

    def result(self) -> Result | None:
        """None while it is too early for another partial one."""
        if self.document is None or self._configuration is None:
            return None
        if self.pending and (time.monotonic() < self._report_due or not self.buffer.is_open):
            return None
        started = time.monotonic()
        report = self.document.report()
        # Judging must not take much of the time of a long check.
        self._report_due = time.monotonic() + max(_PARTIAL_SECONDS, 20 * (time.monotonic() - started))
        findings = report.findings
        if self.first_check and self.pending:
            # These rest on the document's majority, which the unread part may yet overturn.
            findings = [finding for finding in findings if not finding.related]
        kept = report if self.buffer.is_open else None
        return Result(self.buffer, findings, report.notices, report.complete, kept, self._configuration.project_file)

    def finish(self) -> None:
        """After a complete result."""
        if self.first_check or not self.buffer.is_open:
            self.save()
        self.first_check = 0
        if not self.buffer.is_open:
            self.document = None

    def abandon(self) -> None:
        self.document, self.first_check = None, 0
        self.edited = self.suspect = False

    def save(self) -> None:
        if self.document:
            self.document.save()

    def _usable(self, settings: Settings, warn: Callable[[str], None]) -> Settings:
        try:
            self._engine.store(settings)
        except InputError as error:
            if settings.models is None:
                raise
            warn(f"`models`: {error}. The shipped models are used instead.")
            return replace(settings, models=None)
        return settings
