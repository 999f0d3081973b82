"""The JSON schema of sciedit.toml and its reference page: `python -m sciedit_lsp.engine.reference` rewrites both."""

import json
from pathlib import Path
from typing import Any

import msgspec

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.engine.settings import Settings, allowed_values

SCHEMA_FILE = Path(__file__).with_name("sciedit.schema.json")

_PAGE = """\
# Settings

<!-- Generated: python -m sciedit_lsp.engine.reference -->

One `sciedit.toml` serves the editors and the command line. Every key is optional.

```toml
dialect = "british"
dictionary = ["periodogram", "Bora Bora"]
exclude = ["drafts/"]

[rules]
contraction = "off"
spelling = "error"

[latex.commands]
mytodo = "ignore"
```

## Keys

| key | values | default | meaning |
|---|---|---|---|
{rows}

[Rules](rules.md) lists the rule names, and [Markup](markup.md) the signatures for `latex`.

An entry of `ignored-findings` holds a `rule`, the flagged `text`, and up to three words `before` and `after` it in its
sentence. It holds wherever those words stand, however their lines are wrapped, and lapses when one of them changes.
`dictionary` takes no notice of case.

## Layers

Later rows win. Lists add up, and tables merge key by key.

| layer | where |
|---|---|
| user | `sciedit.toml` in `~/.config/sciedit` (Linux), `~/Library/Application Support/sciedit` (macOS) or \
`%LOCALAPPDATA%\\sciedit` (Windows). `SCIEDIT_CONFIG_DIR` names another folder. |
| editor | The same keys in the section `sciedit` of the editor's settings, or in `initializationOptions`. |
| project | The nearest `sciedit.toml` in the document's folder or above it. |

The server takes up a change as soon as the file is saved.

## Mistakes

A wrong key or value gets a message that names it, and costs only that value. A file that is not valid TOML gets a
message with its line; a running server keeps that file's last good values, and `sciedit check --fix`
changes nothing.

## Schema

[`sciedit.schema.json`](../sciedit_lsp/engine/sciedit.schema.json) gives completion and validation in editors that
support it. With Taplo or Even Better TOML, start the file with `#:schema` and the path of a copy.
"""


def schema() -> dict[str, Any]:
    """With no references, so that an editor's manifest can embed any key."""
    definitions = msgspec.json.schema(Settings)["$defs"]

    def inlined(node: Any) -> Any:
        if not isinstance(node, dict):
            return node
        own = {key: inlined(value) for key, value in node.items() if key != "$ref"}
        return inlined(definitions[node["$ref"].rpartition("/")[2]]) | own if "$ref" in node else own

    root = inlined(definitions[Settings.__name__])
    rules = root["properties"]["rules"]
    rules |= {"properties": dict.fromkeys(RULES, rules["additionalProperties"]), "additionalProperties": False}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **root, "title": "sciedit.toml"}


def schema_text() -> str:
    return json.dumps(schema(), indent=2, ensure_ascii=False) + "\n"


def page() -> str:
    properties, defaults = schema()["properties"], msgspec.to_builtins(Settings())
    rows = []
    for field in msgspec.structs.fields(Settings):
        key = field.encode_name
        choices = ", ".join(f"`{choice}`" for choice in allowed_values(field.type))
        kind = {"array": "list", "object": "table", "integer": "number"}.get(properties[key].get("type"), "")
        values = f"{kind} of {choices}" if kind and choices else kind or choices or "path"
        default = f"`{defaults[key]}`" if isinstance(defaults[key], str | int) else "none"
        rows.append(f"| `{key}` | {values} | {default} | {properties[key]['description']} |")
    return _PAGE.format(rows="\n".join(rows))


if __name__ == "__main__":
    SCHEMA_FILE.write_bytes(schema_text().encode())
    (Path(__file__).parents[2] / "docs" / "settings.md").write_bytes(page().encode())
