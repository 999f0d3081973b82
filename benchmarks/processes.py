"""The time and memory of a program and all its children. Linux only."""

import os
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

_SAMPLING_SECONDS = 0.1
_QUIET_SECONDS = 1.0


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Program:
    """A running program that we talk to through pipes."""

    def __init__(self, command: Sequence[str | Path], environment: Mapping[str, str] = os.environ) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed on exit
        self.started = time.perf_counter()
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self._log, env=environment)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self._root = psutil.Process(self.process.pid)
        self._peaks: dict[int, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        for member in self._family():
            with suppress(psutil.Error):
                member.kill()
        self.process.wait()
        with self._log:
            if failure:
                self._log.seek(0)
                sys.stderr.buffer.write(self._log.read())

    def age(self) -> float:
        return time.perf_counter() - self.started

    def peak_megabytes(self) -> float:
        """The sum of each process's highest resident size, so shared pages count more than once."""
        for member in self._family():
            with suppress(OSError):
                if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{member.pid}/status").read_text()):
                    self._peaks[member.pid] = int(peak[1]) * 1024
        return sum(self._peaks.values()) / 1e6

    def processor_seconds(self) -> float:
        return sum(sum(member.cpu_times()[:4]) for member in self._family())

    def wait_until_quiet(self) -> None:
        before = -1.0
        while (now := self.processor_seconds()) - before > 0.05:
            before = now
            time.sleep(_QUIET_SECONDS)

    def _family(self) -> list[psutil.Process]:
        try:
            return [self._root, *self._root.children(recursive=True)]
        except psutil.NoSuchProcess:
            return []


def run_to_end(command: Sequence[str | Path], environment: Mapping[str, str] = os.environ) -> Cost:
    """Runs a checker, whose status is 1 if it has findings."""
    with Program(command, environment) as program:
        ended = threading.Event()

        def sample() -> None:
            while not ended.wait(_SAMPLING_SECONDS):
                program.peak_megabytes()

        sampler = threading.Thread(target=sample, daemon=True)
        sampler.start()
        report = program.output.read()
        _, status, usage = os.wait4(program.process.pid, 0)
        seconds = program.age()
        ended.set()
        sampler.join()
        if os.waitstatus_to_exitcode(status) not in (0, 1) or not report:
            raise SystemExit(f"failed: {' '.join(map(str, command))}")
        # The kernel's figure misses no late peak, but it starts from the size of this process.
        is_its_own = usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return Cost(seconds, max(program.peak_megabytes(), is_its_own * usage.ru_maxrss * 1024 / 1e6))
