"""Notices when a file that checks depend on changes. It uses the system's notifications, so it works in any editor."""

import logging
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

_log = logging.getLogger(__name__)
_MOST_FOLDERS = 16  # each takes one of the user's few inotify instances; other files are noticed at the next edit
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
]


class Watcher(events.FileSystemEventHandler):
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._files: set[Path] = set()
        self._folders: set[Path] = set()
        self._observer = Observer()
        self._observer.start()

    def watch(self, files: Iterable[Path]) -> None:
        """The files need not exist, but their folders must."""
        for file in files:
            if file in self._files or not os.path.isdir(file.parent):  # noqa: PTH112 - this one never raises
                continue
            real = Path(os.path.realpath(file))
            self._files |= {file, real}
            if real.parent not in self._folders and len(self._folders) < _MOST_FOLDERS:
                self._folders.add(real.parent)
                try:
                    self._observer.schedule(self, str(real.parent), event_filter=_CHANGES)
                except OSError as error:
                    _log.warning("%s cannot be watched: %s", real.parent, error)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        if any(Path(os.fsdecode(path)) in self._files for path in (event.src_path, event.dest_path) if path):
            self._on_change()
