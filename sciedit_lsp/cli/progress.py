"""A progress bar for long checks."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sciedit_lsp.cli.terminal import printable

_DELAY_SECONDS = 1


@contextmanager
def progress_bar(name: str, *, quiet: bool) -> Iterator[Callable[[int, int], None] | None]:
    """Shows only on a terminal and once the work proves long, and leaves no trace."""
    if quiet or not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc=printable(name), unit=" sentences", delay=_DELAY_SECONDS, leave=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield advance
