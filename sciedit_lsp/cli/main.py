"""The `sciedit` command. Only the subcommand that was asked for is imported, so each starts at once."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from sciedit_lsp.cli.terminal import FAILED, print_error, printable
from sciedit_lsp.errors import InputError

# Each is a module here with `add_arguments(parser)` and `run(arguments) -> int`.
_COMMANDS = {
    "check": "check manuscripts and fix them",
    "serve": "run the language server on standard input and output",
    "rule": "explain a rule, or list them all",
    "train": "train a model",
    "evaluate": "measure models against editors' corrections",
}
_INTERRUPTED = 130


def run_program() -> NoReturn:
    status = main()
    if sys.argv[1:2] == ["check"]:
        # All is written by now, and taking the models apart would add a tenth to a short check.
        _flush_or_drop_output()
        os._exit(status)
    sys.exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # The parser's products are small, and OpenBLAS's waiting threads would take the tagger's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Reports and diffs are the same bytes everywhere, whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    arguments = _parse(words)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print_error(error)
        return FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # which is usual under `| head`
            print_error(error)
        _flush_or_drop_output()
        return FAILED
    except Exception as error:
        # Python's own status for a crash is 1, which here means "there are findings".
        sys.excepthook(type(error), error, error.__traceback__)
        return FAILED
    return status


def _flush_or_drop_output() -> None:
    """Python would otherwise complain when it flushes at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parse(words: list[str]) -> argparse.Namespace:
    """Paths may stand on both sides of an option, which argparse allows only without subcommands."""
    parser = _parser(words[0] if words else None)
    end = words.index("--") if "--" in words and words[0] == "check" else len(words)
    arguments, rest = parser.parse_known_args(words[:end])
    takes_paths = "paths" in arguments
    if unknown := [word for word in rest if not takes_paths or (word.startswith("-") and word != "-")]:
        parser.error(f"unrecognized arguments: {printable(' '.join(unknown))}")
    if takes_paths:
        arguments.paths = [*arguments.paths, *rest, *words[end + 1 :]]
    return arguments


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sciedit", description="An offline copy editor for scientific English in LaTeX and Markdown."
    )
    if chosen == "--version":
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=f"sciedit {version('sciedit-lsp')}")
    else:
        parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name == chosen:
            module = importlib.import_module(f"sciedit_lsp.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
