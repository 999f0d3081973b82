"""What the author's settings can teach the reader."""

from msgspec import Struct, field


class MarkupSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """Names, without a backslash, and their signatures, as docs/markup.md describes them."""

    commands: dict[str, str] = field(default_factory=dict)
    environments: dict[str, str] = field(default_factory=dict)
