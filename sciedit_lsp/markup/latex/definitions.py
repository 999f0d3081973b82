"""What the author's defining commands define."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from sciedit_lsp.markup.latex.signatures import Argument, Signature, command_signature, environment_signature
from sciedit_lsp.markup.latex.structure import CONTROL_SEQUENCE, Structure

DEF_HEAD = re.compile(rf"\s*(?P<name>{CONTROL_SEQUENCE})(?P<parameters>[^{{}}\n]{{0,80}})\s*(?=\{{)")
LET = re.compile(rf"\s*(?P<name>{CONTROL_SEQUENCE})\s*=?\s*(?P<body>{CONTROL_SEQUENCE}|\S)")


class Macro(Struct, frozen=True):
    """A command, or the opening code of an environment."""

    arguments: tuple[Argument, ...]
    body: str
    default: str = ""  # of the first optional argument
    is_new: bool = False  # made by \newcommand, which proves that no package has the name


class Term(Struct, frozen=True):
    short: str
    long: str = ""  # of an acronym


# The key is "\name" for a command, "{name" for an environment, ":key" for a term and "|c" for a verbatim mark.
Definition = tuple[str, Macro | Signature | Term]
_Reader = Callable[..., Iterator[Definition]]

_XPARSE_ARGUMENT = re.compile(r"([mvoOs]|[dD]\(\)|[dDrR]..|t.|[eE])((?:\{(?:[^{}]|\{[^{}]*\})*\})*)")
_VERBATIM = environment_signature("verbatim")


def read_definition(command: str, structure: Structure, start: int) -> tuple[list[Definition], int]:
    """What the command that ends at `start` defines, and where its arguments end."""
    masked = structure.masked
    if command == "let":
        match = LET.match(masked, start)
        return ([(match["name"], Macro((), match["body"]))], match.end()) if match else ([], start)
    if command in ("def", "gdef", "edef", "xdef"):
        if not (head := DEF_HEAD.match(masked, start)):
            return [], start
        (first, last), end = structure.group(head.end(), len(masked))
        if not re.fullmatch(r"(?:#\d)*", head["parameters"].strip(" \0")):
            return [], end
        return [(head["name"], Macro(_arguments(head["parameters"].count("#")), _clean(masked[first:last])))], end
    signature, reader = _DEFINERS[command]
    spans, end = structure.arguments(signature, start, len(masked))
    texts = [_clean(masked[span[0] : span[1]]) if span else None for span in spans]
    if any(text is None for text, argument in zip(texts, signature, strict=True) if argument.opener == "{"):
        return [], end
    return list(reader(command, *texts)), end


def _clean(text: str) -> str:
    return text.replace("\0", "")


def _arguments(count: int | str | None, default: str | None = None) -> tuple[Argument, ...]:
    digit = str(count).strip()
    number = int(digit) if re.fullmatch("[0-9]", digit) else 0
    return tuple(Argument("[" if default is not None and not index else "{") for index in range(number))


def _key(command: str, name: str) -> str:
    return "{" + name.strip() if "nviron" in command else name.strip()


def _latex(command: str, name: str, count: str | None, default: str | None, body: str, *_: str) -> Iterator[Definition]:
    yield _key(command, name), Macro(_arguments(count, default), body, default or "", command.startswith("new"))


def _xparse(command: str, name: str, specification: str, body: str, *_: str) -> Iterator[Definition]:
    # Arguments that are never read, such as a star, keep their numbers by an opener that nothing matches.
    kinds = _XPARSE_ARGUMENT.findall(specification)
    openers = {"m": "{", "v": "{", "o": "[", "O": "[", "d()": "(", "D()": "("}
    arguments = tuple(Argument(openers.get(kind, ""), "raw" if kind == "v" else "") for kind, _ in kinds[:9])
    default = next((value[1:-1] for kind, value in kinds if kind == "O"), "")
    yield _key(command, name), Macro(arguments, body, default, command.startswith("New"))


def _environment(notation: str, position: int = 0) -> _Reader:
    """For a command whose argument at this position names an environment with this signature."""
    return lambda _, *texts: iter([("{" + texts[position], environment_signature(notation))])


def _minted(command: str, name: str | None, language: str, _: str) -> Iterator[Definition]:
    if command == "newminted":
        yield "{" + (name or language + "code"), _VERBATIM
    else:
        yield "\\" + (name or language + command.removeprefix("newmint")), command_signature("code []{raw}")


def _short_verbatim(_: str, __: str | None, mark: str) -> Iterator[Definition]:
    if re.fullmatch(r"\\?[|!@+\"§]", mark):
        yield "|" + mark[-1], _VERBATIM


def _acronym(_: str, __: str | None, key: str, short: str, long: str) -> Iterator[Definition]:
    yield ":" + key, Term(short, long)


def _acro(_: str, key: str, short: str | None, long: str) -> Iterator[Definition]:
    yield ":" + key, Term(short or key, long)


def _entry(_: str, key: str, options: str, *__: str) -> Iterator[Definition]:
    def option(name: str) -> str:
        match = re.search(rf"\b{name}\s*=\s*(?:\{{((?:[^{{}}]|\{{[^{{}}]*\}})*+)\}}|([^,]*))", options)
        return (match[1] or match[2] or "").strip() if match else ""

    yield ":" + key, Term(option("short") or option("text") or option("name"), option("long") or option("first"))


def _table(*rows: tuple[str, _Reader, str]) -> dict[str, tuple[tuple[Argument, ...], _Reader]]:
    return {
        name: (command_signature(notation).arguments or (), reader)
        for notation, reader, names in rows
        for name in names.split()
    }


_DEFINERS = _table(
    ("{}[][]{}", _latex, "newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd NewEnviron"),
    ("{}[][]{}{}", _latex, "newenvironment renewenvironment"),
    ("{}{}{}", _xparse, "NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand"),
    ("{}{}{}", _xparse, "NewExpandableDocumentCommand"),
    ("{}{}{}{}", _xparse, "NewDocumentEnvironment RenewDocumentEnvironment DeclareDocumentEnvironment"),
    ("{}[]{}[]", _environment("text [heading]"), "newtheorem"),
    ("{}[]{}[]{}{}", _environment("text [heading]"), "spnewtheorem"),
    ("[]{}[]", _environment("text [heading]", 1), "declaretheorem"),
    ("[]{}{}{}{}", _environment("text []{heading}{}", 1), "newtcbtheorem"),
    ("{}[][]{}{}", _environment("verbatim"), "lstnewenvironment DefineVerbatimEnvironment"),
    ("[]{}[][]{}", _environment("verbatim", 1), "newtcblisting"),
    ("{}", _environment("verbatim"), "excludecomment"),
    ("[]{}{}", _minted, "newminted newmintinline newmint"),
    ("[]{}", _short_verbatim, "MakeShortVerb DefineShortVerb lstMakeShortInline"),
    ("[]{}{}{}", _acronym, "newacronym newabbreviation"),
    ("{}[]{}", _acro, "acro acrodef newacro"),
    ("{}{}", _entry, "newglossaryentry DeclareAcronym"),
    ("{}{}{}", _entry, "longnewglossaryentry"),
)
DEFINING_COMMANDS = frozenset({*_DEFINERS, "let", "def", "gdef", "edef", "xdef"})
