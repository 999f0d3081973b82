"""The one thread that checks. It works in short steps, and picks the most urgent document before each."""

import logging
import time
from collections.abc import Callable

from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.findings import Remark
from sciedit_lsp.engine.locations import user_settings_file
from sciedit_lsp.engine.settings_files import SettingsFiles
from sciedit_lsp.errors import InputError
from sciedit_lsp.server.job import Job, configure
from sciedit_lsp.server.orders import Listener, Orders, OrderTray
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.watcher import Watcher

_log = logging.getLogger(__name__)

# Characters of prose in a step. An edit waits for the step under way, so steps are short while the author writes.
_SHORT_STEP, _LONG_STEP = 500, 1500
_WRITING_SECONDS = 30
_LONG_CHECK = 100  # sentences


class Checker:
    def __init__(self, tray: OrderTray, listener: Listener, post: Callable[..., object]) -> None:
        """`post(function, *arguments)` runs a method of the listener on its own thread."""
        self._tray = tray
        self._listener = listener
        self._post = post
        self._orders = Orders()
        self._engine = Engine()
        self._settings_files = SettingsFiles()
        self._watcher = Watcher(lambda: post(listener.files_changed))
        self._jobs: dict[str, Job] = {}
        self._problems: dict[str, set[str]] = {}  # those that each document's settings had last time
        self._writing_until = 0.0

    def run(self) -> None:
        while orders := self._tray.take(wait=self._most_urgent() is None):
            if orders is not self._orders:
                self._follow(orders)
            if job := self._most_urgent():
                self._guarded_step(job)
        for job in self._jobs.values():
            job.save()

    def _follow(self, orders: Orders) -> None:
        for uri in self._jobs.keys() - orders.buffers.keys():
            self._jobs.pop(uri).save()
            self._problems.pop(uri, None)
        for uri, buffer in orders.buffers.items():
            job = self._jobs.get(uri)
            if job is None or job.buffer.language_id != buffer.language_id:
                self._jobs[uri] = Job(buffer, self._engine)
            elif job.buffer is not buffer:
                job.buffer, job.edited, job.edited_at = buffer, True, time.monotonic()
                self._writing_until = job.edited_at + _WRITING_SECONDS
            elif orders.refreshes != self._orders.refreshes:
                job.suspect = True
        opened = [buffer for buffer in orders.buffers.values() if buffer.is_open]
        self._engine.files.buffers = {buffer.real_path: buffer.text for buffer in opened if buffer.real_path}
        self._orders = orders

    def _most_urgent(self) -> Job | None:
        waiting = [job for job in self._jobs.values() if job.edited or job.suspect or job.pending or job.is_cold]
        return max(waiting, key=Job.urgency, default=None)

    def _guarded_step(self, job: Job) -> None:
        try:
            self._step(job)
        except Exception as error:
            if isinstance(error, InputError):
                message = f"Not checked: {error}"
            else:
                _log.exception("Checking %s failed", job.buffer.uri)
                message = "Not checked: sciedit failed on this document. Its log has the details."
            job.abandon()
            self._post(self._listener.checked, Result(job.buffer, [], [Remark(0, 0, message)]))

    def _step(self, job: Job) -> None:
        started = time.monotonic()
        is_short = started < self._writing_until and job.document is not None
        if job.edited or job.suspect:
            if not self._read(job):
                return
        elif not job.pending:
            job.warm_up()
            return
        self._report_progress(job)
        job.analyse(_SHORT_STEP if is_short else _LONG_STEP)
        if self._tray.is_outdated(job.buffer):
            return
        if result := job.result():
            self._post(self._listener.checked, result)
            milliseconds = 1000 * (time.monotonic() - started)
            _log.info(
                "%s: %d findings, %d sentences to go, %.0f ms",
                job.buffer.uri,
                len(result.findings),
                job.pending,
                milliseconds,
            )
            if result.complete:
                job.finish()

    def _read(self, job: Job) -> bool:
        configuration = configure(job.buffer.path, self._orders.workspace, self._settings_files)
        is_keystroke = job.edited and job.document is not None
        problems = list(configuration.problems)
        changed = job.read(configuration, problems.append)
        known = set().union(*self._problems.values())
        if new := [problem for problem in problems if problem not in known]:
            self._post(self._listener.warn, new)
        self._problems[job.buffer.uri] = set(problems)
        own_file = None if job.buffer.is_open else job.buffer.path
        files = [configuration.project_file, user_settings_file(), own_file, *job.dependencies]
        if not is_keystroke:  # after a keystroke there is no time; a refresh follows the pause
            self._watcher.watch(file for file in files if file)
        return changed

    def _report_progress(self, job: Job) -> None:
        if job.first_check > _LONG_CHECK and job.pending and job.buffer.is_open:
            self._post(self._listener.progressed, job.buffer, job.first_check - job.pending, job.first_check)
