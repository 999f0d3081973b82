"""The settings, and how their layers combine. The schema and docs/settings.md are generated from this file."""

import os
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, fields, replace

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.options import Dialect, Field, Strictness
from sciedit_lsp.checks.rule import Severity
from sciedit_lsp.engine.findings import IgnoredFinding
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.settings import MarkupSettings

FORMAT_VERSION = 1
_DEEPEST_KEY = 8
RuleLevel = Literal["off", "on", "hint", "information", "warning", "error"]


class Settings(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    strictness: Annotated[
        Strictness, Meta(description="How sure a learned check must be before it speaks. `strict` shows the most.")
    ] = "standard"
    dialect: Annotated[
        Dialect, Meta(description="The spelling to keep to. With `auto`, the document's own majority decides.")
    ] = "auto"
    field: Annotated[
        Field | None,
        Meta(description="The paper's field. It counts only with `models` trained on data that names fields."),
    ] = None
    models: Annotated[
        str | None, Meta(description="A folder made by `sciedit train`, relative to the file that names it.")
    ] = None
    dictionary: Annotated[
        tuple[str, ...],
        Meta(description="Words that are spelt right. Nothing is flagged inside an entry of several words."),
    ] = ()
    exclude: Annotated[
        tuple[str, ...],
        Meta(description="Files that checks of a folder or project leave out, as patterns in `.gitignore` syntax."),
    ] = ()
    rules: Annotated[dict[str, RuleLevel], Meta(description="Switches rules off or on, or sets their severity.")] = {}
    latex: Annotated[
        MarkupSettings,
        Meta(description="How to read your own LaTeX `commands` and `environments`: each name with its signature."),
    ] = msgspec.field(default_factory=MarkupSettings)
    ignored_findings: Annotated[
        tuple[IgnoredFinding, ...],
        Meta(description="Findings that are not shown. The action “Ignore this finding” adds to them."),
    ] = ()
    version: Annotated[int, Meta(ge=1, description="The version of this format. A file without it has version 1.")] = (
        FORMAT_VERSION
    )

    def severities(self) -> dict[str, Severity]:
        """Of the rules that are on."""
        severities = {}
        for name, rule in RULES.items():
            level = self.rules.get(name, "on" if rule.enabled_by_default else "off")
            if level != "off":
                severities[name] = rule.severity if level == "on" else level
        return severities

    def selecting(self, *, select: Iterable[str] | None = None, ignore: Iterable[str] = ()) -> "Settings":
        """With only the rules `select` on, if given, and the rules `ignore` off."""
        chosen, ignored = None if select is None else list(select), list(ignore)
        for name in (*(chosen or ()), *ignored):
            if name not in RULES:
                raise InputError(_unknown("rule", name, RULES))
        rules = dict(self.rules)
        if chosen is not None:
            severities = self.severities()
            rules = {name: severities.get(name, "on") if name in chosen else "off" for name in RULES}
        for name in ignored:
            rules[name] = "off"
        return replace(self, rules=rules)


class Layer(Struct, frozen=True):
    """The usable values of one source of settings, by field name, and a line on each mistake in it."""

    values: dict[str, Any] = {}
    problems: tuple[str, ...] = ()
    is_broken: bool = False  # its file could not be read at all


_FIELDS = {field.encode_name: field for field in fields(Settings)}


def read_layer(table: object, *, origin: str, folder: Path) -> Layer:
    """A mistake costs only its own value. `folder` is what a relative path starts from."""
    if not table:
        return Layer()
    if not isinstance(table, dict):
        return Layer(problems=(f"{origin}: expected a table of settings",))
    values: dict[str, Any] = {}
    problems = []
    for key, value in table.items():
        if key not in _FIELDS:
            problems.append(_unknown("setting", key, _FIELDS))
            continue
        for label, part in _parts(key, value):
            try:
                _add(values, _FIELDS[key].name, msgspec.convert(part, _FIELDS[key].type))
            except msgspec.ValidationError as error:
                problems.append(f"`{label}`: {_explain(key, error)}")
    for name in [name for name in values.get("rules", ()) if name not in RULES]:
        problems.append(f"`rules`: {_unknown('rule', name, RULES)}")
        del values["rules"][name]
    if values.get("version", 0) > FORMAT_VERSION:
        problems.append(f"`version`: this sciedit reads version {FORMAT_VERSION}, so it may miss some settings")
    if "models" in values:
        values["models"] = str(folder / os.path.expanduser(values["models"]))  # noqa: PTH111 - this one never raises
    return Layer(values, tuple(f"{origin}: {problem}" for problem in problems))


def combine(layers: Iterable[Layer]) -> Settings:
    """Later layers win. Lists add up, and tables merge key by key."""
    values: dict[str, Any] = {}
    for layer in layers:
        for name, value in layer.values.items():
            _add(values, name, value)
    return Settings(**values)


def _parts(key: str, value: object) -> list[tuple[str, object]]:
    """A value in pieces that can be judged on their own. Editors send null, "" or an empty list for "not set"."""
    if value in (None, [], {}) or (value == "" and "." not in key):
        return []
    if isinstance(value, dict) and key.count(".") < _DEEPEST_KEY:
        return [(label, {name: part}) for name in value for label, part in _parts(f"{key}.{name}", value[name])]
    if isinstance(value, list) and not all(isinstance(item, str) for item in value):
        return [(key, [item]) for item in value]
    return [(key, value)]


def _add(values: dict[str, Any], name: str, value: Any) -> None:
    if isinstance(value, dict):
        values[name] = values.get(name, {}) | value
    elif isinstance(value, Struct) and name in values:
        merged = asdict(values[name])
        for part, table in asdict(value).items():
            _add(merged, part, table)
        values[name] = type(value)(**merged)
    elif isinstance(value, tuple):
        values[name] = values.get(name, ()) + value
    else:
        values[name] = value


def _explain(key: str, error: msgspec.ValidationError) -> str:
    problem = str(error).partition(" - at `$")[0]
    choices = allowed_values(_FIELDS[key].type)
    return problem[0].lower() + problem[1:] + (f"; use one of {', '.join(choices)}" if choices else "")


def allowed_values(annotation: object) -> list[str]:
    """The choices of a setting, or of the values in its table. Empty if it takes any."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for argument in get_args(annotation) for choice in allowed_values(argument)]


def _unknown(kind: str, name: str, known: Mapping[str, object]) -> str:
    close = get_close_matches(name, known, n=1)
    return f"unknown {kind} `{name}`" + (f"; did you mean `{close[0]}`?" if close else "")
