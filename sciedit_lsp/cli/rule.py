"""`sciedit rule`: what a rule looks for, from its docstring."""

import argparse
import inspect

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.rule import Rule
from sciedit_lsp.cli.terminal import CLEAN

_PREFACE = """\
# Rules

<!-- Generated from the rules' docstrings: sciedit rule --all > docs/rules.md -->

`sciedit rule NAME` prints a section of this page. [Settings](settings.md) switch rules on and off.

| rule | default | finds |
|---|---|---|"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("name", nargs="?", type=rule_name, metavar="RULE", help="without it, the rules are listed")
    which.add_argument("--all", action="store_true", help="explain every rule, as one Markdown page")


def run(arguments: argparse.Namespace) -> int:
    if arguments.name:
        print(explanation(RULES[arguments.name]))
    elif arguments.all:
        rows = [f"| [{name}](#{name}) | {_default(rule)} | {_cell(summary(rule))} |" for name, rule in RULES.items()]
        print("\n".join([_PREFACE, *rows]), *map(explanation, RULES.values()), sep="\n\n")
    else:
        width = max(map(len, RULES))
        for name, rule in RULES.items():
            print(f"{name:{width}}  {summary(rule)}{'' if rule.enabled_by_default else ' (off by default)'}")
    return CLEAN


def rule_name(name: str) -> str:
    """An argument type."""
    if name not in RULES:
        from difflib import get_close_matches

        hint = "".join(f"did you mean “{close}”? " for close in get_close_matches(name, RULES, 1))
        raise argparse.ArgumentTypeError(f"no rule is called “{name}”; {hint}`sciedit rule` lists them")
    return name


def summary(rule: Rule) -> str:
    return " ".join(_documentation(rule).partition("\n\n")[0].split())


def explanation(rule: Rule) -> str:
    return f"## {rule.name}\n\n{_documentation(rule)}\n\nDefault: {_default(rule)}."


def _documentation(rule: Rule) -> str:
    return inspect.cleandoc(rule.__doc__ or "")


def _default(rule: Rule) -> str:
    return rule.severity if rule.enabled_by_default else "off"


def _cell(text: str) -> str:
    return text.replace("|", r"\|")
