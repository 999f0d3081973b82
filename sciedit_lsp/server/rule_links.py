"""Links from diagnostics to their rules' explanations, which work offline."""

import inspect
from functools import cache
from pathlib import Path

from sciedit_lsp.engine.atomic_write import write_atomically
from sciedit_lsp.engine.locations import private_folder
from sciedit_lsp.errors import InputError


@cache
def rule_link(name: str) -> str:
    """A page in the user's cache. Where that cannot be written, the rule's source, whose docstring says the same."""
    from sciedit_lsp.checks.catalogue import RULES  # late: `initialize` is answered first

    rule = RULES[name]
    try:
        page = private_folder("rules") / f"{name}.md"
        write_atomically(page, f"# {name}\n\n{inspect.getdoc(rule)}\n".encode(), durable=False)
    except (OSError, InputError):
        page = Path(inspect.getfile(type(rule)))
    return page.absolute().as_uri()
