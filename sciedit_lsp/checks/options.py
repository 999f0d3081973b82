"""The settings that checks heed. They act on a whole document's verdict, never on a sentence's cached analysis."""

from typing import Literal

from msgspec import Struct

Strictness = Literal["relaxed", "standard", "strict"]
Dialect = Literal["auto", "american", "british"]
Field = Literal[
    "astrophysics",
    "chemistry",
    "computer-science",
    "economics",
    "engineering",
    "human-sciences",
    "mathematics",
    "physics",
    "statistics",
]


class CheckOptions(Struct, frozen=True):
    strictness: Strictness = "standard"
    dialect: Dialect = "auto"
    field: Field | None = None
    dictionary: frozenset[str] = frozenset()  # the author's words
    acronyms: frozenset[str] = frozenset()  # defined in the project's other files or by its glossary
