"""The way in for the command line and the server."""

from collections.abc import Callable
from pathlib import Path

from sciedit_lsp.engine.analysis_store import AnalysisStore
from sciedit_lsp.engine.document import Document
from sciedit_lsp.engine.files import DiskFiles, Stamp, canonical, stamp_of
from sciedit_lsp.engine.limits import refuse_if_too_large
from sciedit_lsp.engine.report import Report
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.markup.files import Files
from sciedit_lsp.markup.prose import Language, Prose
from sciedit_lsp.markup.reader import read_prose
from sciedit_lsp.model_folder import MANIFEST_FILE, check_model_folder

_BATCH_CHARACTERS = 48_000


class Engine:
    """Make one and use it for every file: the models load once, and only if a sentence is new. For one thread."""

    def __init__(self, *, disk_cache: bool = True) -> None:
        self.files = DiskFiles()
        self._disk_cache = disk_cache
        self._stores: dict[str | None, tuple[Stamp, AnalysisStore]] = {}

    def check(
        self,
        source: str,
        language: Language,
        settings: Settings,
        *,
        path: Path | None = None,
        root: Path | None = None,
        on_progress: Callable[[int, int], object] | None = None,
    ) -> Report:
        """`path` places the text in its project, whose main file may be `root`, and names it in the disk cache.

        Progress counts new sentences.
        """
        path = path and canonical(path)
        document = Document(path, settings, self.store(settings))
        document.update(source, self.read(source, language, settings, path=path, root=root), settings)
        total = document.pending
        try:
            while document.pending:
                document.analyse(characters=_BATCH_CHARACTERS)
                if on_progress:
                    on_progress(total - document.pending, total)
        finally:
            document.save()  # so an interrupted check goes on where it stopped
        return document.report()

    def read(
        self,
        source: str,
        language: Language,
        settings: Settings,
        *,
        path: Path | None = None,
        root: Path | None = None,
        files: Files | None = None,
        previous: Prose | None = None,
    ) -> Prose:
        """The prose as the checks see it. This loads no model."""
        refuse_if_too_large(path or "this document", len(source))
        path = path and canonical(path)
        return read_prose(
            source,
            language,
            path=path,
            files=files or self.files,
            root=root,
            settings=settings.latex,
            previous=previous,
        )

    def store(self, settings: Settings) -> AnalysisStore:
        """Raises InputError if the settings name a model folder that cannot be used."""
        models = Path(settings.models) if settings.models else None
        stamp = stamp_of(models / MANIFEST_FILE) if models else None
        known = self._stores.get(settings.models)
        if known is None or known[0] != stamp:
            digest = check_model_folder(models) if models else ""
            known = self._stores[settings.models] = stamp, AnalysisStore(models, digest, disk_cache=self._disk_cache)
        return known[1]
