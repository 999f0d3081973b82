"""What a command or an environment does, in the notation of packages.toml and the author's settings."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct

from sciedit_lsp.markup.passage import PassageKind, PlaceholderKind

COMMAND_ROLES = frozenset(
    {*PlaceholderKind, "nothing", "ignore", "text", "prints", "space", "break", "line-break", "item", "front"}
    | {"include", "number", "language", "foreign", "teletype", "dimension", "drawing", "display-end"}
    | {form + number for form in ("term", "short-term", "long-term") for number in ("", "s")}
)
ENVIRONMENT_ROLES = frozenset(
    "text inline front float slide table display math skip ignore verbatim pseudocode foreign".split()
)
_USES = frozenset({*PassageKind, "", "text", "name", "locked", "quote", "raw"})
_SIGNATURE = re.compile(r"\s*(?P<role>[a-z-]*)(?P<arguments>(?:\s*(?:\{\w*\}|\[\w*\]|\(\w*\)))*)\s*")
_ARGUMENT = re.compile(r"([{\[(])(\w*)")


class Argument(Struct, frozen=True):
    opener: str
    use: str = ""  # empty for one that is dropped


class Signature(Struct, frozen=True):
    role: str
    arguments: tuple[Argument, ...] | None = ()  # None takes every group that follows directly
    prints: str = ""


def command_signature(notation: str) -> Signature:
    """Raises ValueError, with a message for the author."""
    if notation.startswith("prints "):
        return Signature("prints", (), notation.removeprefix("prints "))
    role, arguments = _parse(notation, COMMAND_ROLES)
    if role == "text":
        return Signature("nothing", arguments or (Argument("["), Argument("{", "text")))
    if not arguments and (role in ("ignore", "include") or (role in set(PlaceholderKind) and role != "display")):
        return Signature(role, None)
    return Signature(role or "nothing", arguments)


def environment_signature(notation: str) -> Signature:
    role, arguments = _parse(notation, ENVIRONMENT_ROLES)
    return Signature("skip" if role == "ignore" else role or "text", arguments)


def _parse(notation: str, roles: frozenset[str]) -> tuple[str, tuple[Argument, ...]]:
    match = _SIGNATURE.fullmatch(notation)
    if not match:
        raise ValueError(f'"{notation}" is no signature: write a role, arguments such as "[]{{text}}", or both')
    if match["role"] and match["role"] not in roles:
        raise ValueError(f'"{match["role"]}" is not one of the roles {", ".join(sorted(roles))}')
    arguments = tuple(Argument(*found) for found in _ARGUMENT.findall(match["arguments"]))
    for argument in arguments:
        if argument.use not in _USES:
            raise ValueError(f'"{argument.use}" is not one of the argument uses {", ".join(sorted(_USES - {""}))}')
    return match["role"], arguments


@cache
def shipped_signatures() -> tuple[dict[str, Signature], dict[str, Signature]]:
    """Those of commands and those of environments."""
    commands: dict[str, Signature] = {}
    environments: dict[str, Signature] = {}
    for package in tomllib.loads((files(__package__) / "packages.toml").read_text("utf-8")).values():
        for notation, names in package.get("commands", {}).items():
            commands |= dict.fromkeys(names.split(), command_signature(notation))
        for notation, names in package.get("environments", {}).items():
            environments |= dict.fromkeys(names.split(), environment_signature(notation))
    return commands, environments
