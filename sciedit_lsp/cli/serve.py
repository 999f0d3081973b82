"""`sciedit serve`: the language server on standard input and output."""

import argparse
import gc
import logging
import os
import sys
from typing import BinaryIO, NoReturn

_SWITCH_SECONDS = 0.001  # how long the checking thread may keep a request waiting for the interpreter
# By default every few edits of a book would pay for a full collection, which takes longer than the check itself.
_COLLECTION_THRESHOLDS = (30_000, 10, 30)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="the only transport; some editors pass this anyway")
    parser.add_argument("--verbose", action="store_true", help="log each check and its time to standard error")


def run(arguments: argparse.Namespace) -> NoReturn:
    requests, responses = _take_standard_streams()
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("sciedit_lsp").setLevel(logging.INFO if arguments.verbose else logging.WARNING)
    logging.getLogger("pygls").setLevel(logging.ERROR)
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(*_COLLECTION_THRESHOLDS)

    from sciedit_lsp.server.routes import create_server

    server = create_server()
    server.start_io(requests, responses)
    server.leave()


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps them for the protocol alone: whatever a library prints, even from C, goes to standard error."""
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, loading a library would also block for as long as another thread reads descriptor 0.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, responses
