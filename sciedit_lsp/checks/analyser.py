"""Runs every check on sentences, each on its own. This is the slow half of checking, and the one that needs models."""

import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.catalogue import DOCUMENT_RULES, SENTENCE_RULES
from sciedit_lsp.language.parser import Parser
from sciedit_lsp.language.sentence import ParsedSentence, Sentence

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class Analyser:
    """Not for use by two threads at once."""

    def __init__(self, models: Path | None = None) -> None:
        """`models` is a folder that `sciedit train` made; what it lacks comes from the shipped models."""
        self._parser = Parser()

    def analyse(self, sentences: Sequence[Sentence]) -> list[Analysis]:
        return [self._analyse(parsed) for parsed in self._parser.parse(sentences)]

    def _analyse(self, parsed: ParsedSentence) -> Analysis:
        suggestions = tuple(found for rule in SENTENCE_RULES for found in _guarded(rule.name, rule.check, parsed))
        mentions = {rule.name: found for rule in DOCUMENT_RULES if (found := _guarded(rule.name, rule.observe, parsed))}
        return Analysis(words=parsed.text.count(" ") + 1, suggestions=suggestions, mentions=mentions)


def _guarded(
    name: str, check: Callable[[ParsedSentence], Iterable[_Result]], parsed: ParsedSentence
) -> tuple[_Result, ...]:
    """A check that raises costs only that check on that sentence."""
    try:
        return tuple(check(parsed))
    except Exception:
        _log.exception("The check %s failed on a sentence", name)
        return ()
