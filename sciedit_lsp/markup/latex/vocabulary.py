"""The meaning of each name: the author's settings first, then the author's definitions, then the known packages."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from sciedit_lsp.markup.latex.definitions import Macro, Term
from sciedit_lsp.markup.latex.guesses import guess_environment
from sciedit_lsp.markup.latex.masking import Masker
from sciedit_lsp.markup.latex.signatures import (
    Argument,
    Signature,
    command_signature,
    environment_signature,
    shipped_signatures,
)
from sciedit_lsp.markup.latex.structure import CONTROL_SEQUENCE, Structure, brackets
from sciedit_lsp.markup.settings import MarkupSettings

Meaning = Macro | Signature | Term

_LONGEST_CHAIN = 20  # of names defined by one another
_PROGRAMMING = re.compile(r"\\(?:\w*@\w|if(?!f\b)|If[A-Z]|csname|expandafter|futurelet|foreach|loop|\w+_\w+:)")
_NOTE_NAME = re.compile(r"(?i)todo|fixme")
_NOTE_BODY = re.compile(r"[\[(](?:\\\w+|[{} ])*(?:[A-Z]\w{0,12}|#1)[{} ]*:[{} ]*#\d[{} ]*[\])]")
_PARTIAL_CALL = re.compile(rf"\s*(?P<command>{CONTROL_SEQUENCE})(?P<given>(?:\[[^\[\]]*\]|\{{[^{{}}]*\}})*)\s*")
_PASSED_ON = re.compile(rf"\s*({CONTROL_SEQUENCE})((?:\{{[^{{}}#]*\}})*)\{{#1\}}\s*")
_ENVIRONMENT_BY_COMMAND = re.compile(r"\\(verbatim|comment|equation|align|eqnarray|quote|quotation|tabular)\b")
_STRUCTURAL_ROLES = frozenset({"break", "front", "item", "citation", "cited-noun", "reference", "include"})


class Vocabulary:
    def __init__(self, definitions: Mapping[str, Meaning], settings: MarkupSettings) -> None:
        self.definitions = definitions
        self.settings = settings
        commands, environments = shipped_signatures()
        self._shipped = {"\\" + name: found for name, found in commands.items()}
        self._shipped |= {"{" + name: found for name, found in environments.items()}
        self._meanings: dict[str, Meaning] = {}
        for name, notation in settings.commands.items():
            self._meanings["\\" + re.sub(r"^\\|[{\[*].*", "", name)] = command_signature(notation)
        for name, notation in settings.environments.items():
            self._meanings["{" + name] = environment_signature(notation)
        for key in definitions:
            self._resolve(key, 0)
        self._meanings = self._shipped | self._meanings
        signatures = {key: found for key, found in self._meanings.items() if isinstance(found, Signature)}
        self.masker = Masker(
            {key[1:]: found for key, found in signatures.items() if key[0] == "\\"},
            frozenset(key[1:] for key, found in signatures.items() if key[0] == "{" and found.role == "verbatim"),
            frozenset(key[1:] for key in signatures if key[0] == "|"),
        )
        self.display_ends = frozenset(key for key, found in signatures.items() if found.role == "display-end")

    def meaning(self, key: str) -> Meaning | None:
        found = self._meanings.get(key)
        if found is None and key[0] == "{":
            return self._meanings.get(key.rstrip("*")) or guess_environment(key[1:])
        return found

    def _resolve(self, key: str, depth: int) -> Meaning | None:
        shipped, defined = self._shipped.get(key), self.definitions.get(key)
        if key in self._meanings or defined is None or not key or depth > _LONGEST_CHAIN:
            return self._meanings.get(key, shipped)
        if not isinstance(defined, Macro):
            self._meanings[key] = defined
        elif shipped and _only_restyles(key, defined, shipped):
            self._meanings[key] = shipped
        else:
            self._meanings[key] = shipped or Signature("opaque")  # what a definition that refers to itself sees
            derive = self._environment if key[0] == "{" else self._command
            self._meanings[key] = derive(key, defined, depth + 1)
        return self._meanings[key]

    def _command(self, key: str, macro: Macro, depth: int) -> Meaning:
        if macro.arguments and (_NOTE_NAME.search(key) or _NOTE_BODY.search(macro.body)):
            return Signature("nothing", macro.arguments)
        if any(argument.use == "raw" for argument in macro.arguments):
            return Signature("code", macro.arguments)
        if role := self._display_role(macro.body, depth):
            return Signature(role, macro.arguments)
        if _PROGRAMMING.search(macro.body):
            return Signature("unknown", None)
        if not macro.arguments and (call := _PARTIAL_CALL.fullmatch(macro.body)):
            return self._partial_call(call["command"], call["given"].count("{"), depth) or macro
        if len(macro.arguments) == 1 and (call := _PASSED_ON.fullmatch(macro.body)):
            rest = self._partial_call(call[1], call[2].count("{"), depth)
            if isinstance(rest, Signature) and rest.role == "code":
                return rest
        return macro

    def _partial_call(self, command: str, given: int, depth: int) -> Meaning | None:
        """A macro that ends in a command leaves it the arguments that follow the macro."""
        target = self._resolve(command, depth)
        if isinstance(target, Macro):
            return None if given else target
        if not isinstance(target, Signature):
            return None
        if not given:
            return target
        arguments = target.arguments or ()
        required = [number for number, argument in enumerate(arguments) if argument.opener == "{"]
        return replace(target, arguments=arguments[required[given - 1] + 1 :]) if given < len(required) else None

    def _display_role(self, body: str, depth: int) -> str | None:
        """For shorthands such as \\be and \\ee."""
        if body.count("\\[") != body.count("\\]"):
            return "display" if "\\[" in body else "display-end"
        sides = [side for side, name, _ in brackets(body) if self._role(name, depth) == "display"]
        if sides.count("begin") == sides.count("end"):
            return None
        return "display" if sides.count("begin") > sides.count("end") else "display-end"

    def _role(self, environment: str, depth: int) -> str:
        found = self._resolve("{" + environment, depth) or self._resolve("{" + environment.rstrip("*"), depth)
        return found.role if isinstance(found, Signature) else "text"

    def _environment(self, key: str, macro: Macro, depth: int) -> Signature:
        """It takes the role of an environment that its opening code leaves open."""
        closed = Structure(macro.body).closers
        opened = [name for side, name, at in brackets(macro.body) if side == "begin" and at.start() not in closed]
        roles = [self._role(name, depth) for name in opened + _ENVIRONMENT_BY_COMMAND.findall(macro.body)]
        if re.search(r"(?<!\\)\\\[|\$\$", macro.body):
            roles.append("display")
        role = next((role for role in reversed(roles) if role not in ("text", "inline", "front")), "text")
        arguments = tuple(Argument(argument.opener) for argument in macro.arguments)
        return Signature(role, arguments or (Argument("[", "heading" if role == "text" else ""),))


def _only_restyles(key: str, macro: Macro, shipped: Signature) -> bool:
    if key[0] == "{":
        return not macro.is_new
    return bool(_PROGRAMMING.search(macro.body)) or (
        not macro.is_new and (shipped.role in _STRUCTURAL_ROLES or (bool(shipped.arguments) and "#" in macro.body))
    )
