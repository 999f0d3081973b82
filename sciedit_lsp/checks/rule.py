"""What a check is, and what it reports. Offsets count from the start of the sentence."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from msgspec import Struct

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.edits import Fix
from sciedit_lsp.language.sentence import ParsedSentence

Severity = Literal["error", "warning", "information", "hint"]


class Related(Struct, frozen=True, array_like=True):
    """Another place in the document that explains a suggestion."""

    sentence: int
    start: int
    end: int
    message: str


class Suggestion(Struct, frozen=True, array_like=True):
    rule: str
    start: int
    end: int
    message: str
    fixes: tuple[Fix, ...] = ()  # best first
    confidence: float = 0.9
    related: Related | None = None


class Mention(Struct, frozen=True, array_like=True):
    """What a document rule notes in one sentence, to weigh it against the others later."""

    start: int
    end: int
    key: str  # what is mentioned
    variant: str = ""  # how
    suggestion: Suggestion | None = None  # for a rule that knows its advice at once, but not whether to give it


class Proposal(Struct, frozen=True, array_like=True):
    """A learned model's suggestion, before the document's thresholds are applied."""

    kind: str  # edits of one kind share a threshold: "insert-the", "insert-comma"
    lead: float  # the model's own score in log-odds; once calibrated, the log-odds that an editor would make the edit
    suggestion: Suggestion
    is_plain: bool = False  # two models agree that it is a fault, whatever editors would do


class Rule:
    """A kind of finding. The docstring of each subclass is that rule's documentation."""

    name: ClassVar[str]
    enabled_by_default: ClassVar[bool] = True
    severity: ClassVar[Severity] = "warning"


class SentenceRule(Rule, ABC):
    @abstractmethod
    def check(self, sentence: ParsedSentence) -> Iterator[Suggestion]: ...


class DocumentRule(Rule, ABC):
    @abstractmethod
    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        """Runs once for each new sentence, and may use any model."""

    @abstractmethod
    def judge(self, mentions: Sequence[tuple[int, Mention]], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        """Runs after every keystroke on all mentions, each with its sentence's number. Loads no model."""
