"""A check that raises costs only that check, and is logged."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


@contextmanager
def guarded(name: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        _log.exception("The check %s failed", name)
