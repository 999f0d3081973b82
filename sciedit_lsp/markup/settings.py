"""What the author's settings can teach the reader."""

from typing import Annotated

from msgspec import Meta, Struct, field

from sciedit_lsp.markup.latex.signatures import command_signature, environment_signature

_COMMANDS = 'How to read commands, by name: "ignore", "text", "citation", "math" or a signature such as "[]{}{text}".'
_ENVIRONMENTS = 'How to read environments, by name: "text", "skip", "verbatim", "display", "table" or a signature.'


class MarkupSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """LaTeX commands and environments that sciedit does not know or misreads."""

    commands: Annotated[dict[str, str], Meta(description=_COMMANDS)] = field(default_factory=dict)
    environments: Annotated[dict[str, str], Meta(description=_ENVIRONMENTS)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for notation in self.commands.values():
            command_signature(notation)
        for notation in self.environments.values():
            environment_signature(notation)
