"""Notices when a file that checks depend on changes. It uses the system's notifications, so it works in any editor."""

import logging
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

from sciedit_lsp.engine.files import canonical, stamp_of

_log = logging.getLogger(__name__)
_MOST_FOLDERS = 16  # each takes one of the user's few inotify instances; other files are noticed at the next edit
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
]


class Watcher(events.FileSystemEventHandler):
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._files: set[Path] = set()
        self._watches: dict[Path, ObservedWatch] = {}  # by folder, the one last asked for at the end
        self._observer = Observer()
        self._observer.start()

    def watch(self, files: Iterable[Path]) -> None:
        """The files need not exist, but their folders must. If there are too many, the first count."""
        real_files = [canonical(file) for file in files]
        self._files.update(real_files)
        folders = [folder for folder in dict.fromkeys(file.parent for file in real_files) if stamp_of(folder)]
        for folder in reversed(folders[:_MOST_FOLDERS]):
            try:
                known = self._watches.pop(folder, None)
                self._watches[folder] = known or self._observer.schedule(self, str(folder), event_filter=_CHANGES)
            except OSError as error:
                _log.warning("%s cannot be watched: %s", folder, error)
        while len(self._watches) > _MOST_FOLDERS:
            with suppress(KeyError):  # its folder is gone
                self._observer.unschedule(self._watches.pop(next(iter(self._watches))))

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        if any(Path(os.fsdecode(path)) in self._files for path in (event.src_path, event.dest_path) if path):
            self._on_change()
