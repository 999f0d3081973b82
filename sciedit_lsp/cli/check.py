"""`sciedit check`: its options, and what is printed where."""

import argparse
import importlib
import sys
from collections import deque
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import get_args

from sciedit_lsp.checks.options import Dialect, Strictness
from sciedit_lsp.cli import worst
from sciedit_lsp.cli.checker import Checker
from sciedit_lsp.cli.manuscripts import STANDARD_INPUT, Manuscripts
from sciedit_lsp.cli.prose import print_prose
from sciedit_lsp.cli.rule import rule_name
from sciedit_lsp.cli.terminal import CLEAN, FAILED, FINDINGS, counted
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Language

_FOR_PEOPLE = ("full", "concise")
_FORMATS = (*_FOR_PEOPLE, "json", "sarif", "github", "html")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTIONS] [PATH ...]"
    parser.epilog = "The exit status is 0 with no findings, 1 with findings and 2 after an error."
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders, or - for standard input (default: .)")

    add = parser.add_argument_group("what is checked").add_argument
    add("--since", metavar="REVISION", help="only the lines changed since a git revision")
    add("--language", choices=[str(one) for one in Language], help="the markup, whatever the files' suffixes")
    add("--stdin-filename", type=Path, metavar="FILE", help="read standard input as if it were this file")
    add("--no-includes", action="store_true", help="leave out the files that a named file includes")
    add("--force-exclude", action="store_true", help="apply the setting `exclude` to named files too")

    settings = parser.add_argument_group("settings")
    add = settings.add_argument
    add("--select", type=_rule_names, action="extend", metavar="RULE,…", help="only these rules")
    add("--ignore", type=_rule_names, action="extend", metavar="RULE,…", default=[], help="not these rules")
    add("--strictness", choices=get_args(Strictness), help="how sure a learned check must be")
    add("--dialect", choices=get_args(Dialect), help="the spelling to keep to")
    add("--models", metavar="FOLDER", help="models made by `sciedit train`")
    add("--no-cache", action="store_true", help="neither read nor write the cache")
    add = settings.add_mutually_exclusive_group().add_argument
    add("--config", type=Path, metavar="FILE", help="in place of the nearest sciedit.toml")
    add("--isolated", action="store_true", help="read no settings file")

    add = parser.add_argument_group("other actions").add_mutually_exclusive_group().add_argument
    add("--fix", action="store_true", help="apply the safe fixes")
    add("--diff", action="store_true", help="print what --fix would change")
    add("-i", "--interactive", action="store_true", help="accept or skip each fix")
    add("--worst", type=_count, metavar="N", help="show the N sentences most in need of work")
    add("--prose", action="store_true", help="print the prose as it was read, and check nothing")

    add = parser.add_argument_group("output").add_argument
    add("--format", choices=_FORMATS, default="full", help="default: full")
    add("-q", "--quiet", action="store_true", help="no progress bar and no summary")
    add("--exit-zero", action="store_true", help="exit with 0 even if there are findings")


def run(arguments: argparse.Namespace) -> int:
    arguments.paths = list(dict.fromkeys(arguments.paths)) or [STANDARD_INPUT if arguments.stdin_filename else "."]
    _refuse_conflicts(arguments)
    manuscripts, engine = Manuscripts(arguments), Engine(disk_cache=not arguments.no_cache)
    if arguments.prose:
        deque(manuscripts.process(partial(print_prose, engine)), maxlen=0)
        return FAILED if manuscripts.failed else CLEAN

    checker = Checker(engine, arguments, manuscripts.fail)
    files = manuscripts.process(checker)
    stream = sys.stderr if arguments.fix and STANDARD_INPUT in arguments.paths else sys.stdout
    if arguments.diff or arguments.interactive:
        deque(takewhile(lambda _: not checker.review.is_over, files), maxlen=0)
    elif arguments.worst and arguments.format in _FOR_PEOPLE:
        worst.write_ranking(worst.rank(files, arguments.worst), stream, concise=arguments.format == "concise")
    else:
        shown = worst.narrow_to(worst.rank(files, arguments.worst)) if arguments.worst else files
        importlib.import_module(f"sciedit_lsp.cli.formats.{arguments.format}").write(shown, stream)

    if arguments.format in _FOR_PEOPLE and not arguments.quiet and (checker.files or not manuscripts.failed):
        stream.flush()
        print(_summary(checker, arguments), file=sys.stderr)
    if manuscripts.failed:
        return FAILED
    return FINDINGS if (checker.fixed if arguments.diff else checker.findings) and not arguments.exit_zero else CLEAN


def _refuse_conflicts(arguments: argparse.Namespace) -> None:
    is_piped = STANDARD_INPUT in arguments.paths
    if arguments.stdin_filename and not is_piped:
        raise InputError("--stdin-filename names standard input, which is not among the paths")
    if is_piped and arguments.interactive:
        raise InputError("--interactive reads your answers from standard input, so the text must come from a file")
    if is_piped and arguments.fix and len(arguments.paths) > 1:
        raise InputError("--fix prints standard input fixed, so it takes no other paths beside it")
    for action in ("diff", "interactive", "prose"):
        if getattr(arguments, action) and arguments.format != "full":
            raise InputError(f"--{action} has its own output and takes no --format")
    if arguments.prose and arguments.since:
        raise InputError("--prose prints whole files and takes no --since")


def _summary(checker: Checker, arguments: argparse.Namespace) -> str:
    if not checker.files:
        return "No LaTeX or Markdown file was found."
    where = f"in {counted(checker.files, 'file')}"
    if arguments.diff:
        return f"Would apply {counted(checker.fixed, 'fix')} {where}."
    found = counted(checker.findings, "finding") if checker.findings else "No findings"
    if checker.fixed:
        return f"Applied {counted(checker.fixed, 'fix')}. {found} left {where}."
    return f"{found} {where}." + (f" --fix would correct {checker.fixable:,}." if checker.fixable else "")


def _rule_names(text: str) -> list[str]:
    return [rule_name(name.strip()) for name in text.split(",")]


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a number from 1 up, not “{text}”")
    return int(text)
