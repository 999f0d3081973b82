"""Which suggestions the author gets to see, under given settings."""

import re
import unicodedata

from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.engine.findings import NEEDS_EDITING, SPELLING, IgnoredFinding
from sciedit_lsp.engine.merging import merge_suggestions
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.language.sentence import Sentence

_CONTEXT_WORDS = 3
_SPELLING_RULES = (SPELLING, "mixed-spelling")


class Sieve:
    def __init__(self, settings: Settings) -> None:
        entries = [_as_in_prose(entry) for entry in settings.dictionary]
        self.severities = settings.severities()
        self._is_short_list = 2 * len(self.severities) < len(RULES)  # as with `--select needs-editing`
        self.words = frozenset(entry for entry in entries if entry and " " not in entry)
        self._folded_words = {word.casefold() for word in self.words}
        self._phrases = [entry.lower() for entry in entries if " " in entry or "-" in entry]
        self._ignored = set(settings.ignored_findings)

    def sift(self, sentence: Sentence, suggestions: list[Suggestion]) -> list[Suggestion]:
        """Ignoring comes after merging, or another check's view of the same fault would take its place."""
        wanted = [
            suggestion
            for suggestion in suggestions
            if suggestion.rule in self.severities
            and not _is_locked(sentence, suggestion)
            and not self._is_in_dictionary(sentence.text, suggestion)
        ]
        merged = merge_suggestions(sentence.text, wanted)
        kept = [one for one in merged if not (self._ignored and identify(sentence, one) in self._ignored)]
        # The sentence's flag rests on the other findings, so it goes when the author has turned them all down.
        is_bare_flag = [one.rule for one in kept] == [NEEDS_EDITING] and not self._is_short_list
        if is_bare_flag and any(RULES[one.rule].enabled_by_default for one in suggestions if one is not kept[0]):
            return []
        return kept

    def _is_in_dictionary(self, text: str, suggestion: Suggestion) -> bool:
        if suggestion.rule in _SPELLING_RULES:
            word = _as_in_prose(text[suggestion.start : suggestion.end]).casefold()
            if {word, word.removesuffix("'s")} & self._folded_words:
                return True
        if not self._phrases:
            return False
        lowered = text.lower()
        return any(
            # A word to be put before the phrase, or a comma after it, is no part of it.
            found.start() <= suggestion.start and suggestion.end <= found.end() and _alters(suggestion, *found.span())
            for phrase in self._phrases
            if phrase in lowered
            for found in re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE)
        )


def identify(sentence: Sentence, suggestion: Suggestion) -> IgnoredFinding:
    text = sentence.text
    before = text[: suggestion.start].rsplit(maxsplit=_CONTEXT_WORDS)[-_CONTEXT_WORDS:]
    after = text[suggestion.end :].split(maxsplit=_CONTEXT_WORDS)[:_CONTEXT_WORDS]
    return IgnoredFinding(suggestion.rule, text[suggestion.start : suggestion.end], " ".join(before), " ".join(after))


def _as_in_prose(entry: str) -> str:
    return " ".join(unicodedata.normalize("NFC", entry).replace("’", "'").split())


def _alters(suggestion: Suggestion, start: int, end: int) -> bool:
    return not suggestion.fixes or any(edit.start < end and edit.end > start for edit in suggestion.fixes[0].edits)


def _is_locked(sentence: Sentence, suggestion: Suggestion) -> bool:
    if suggestion.rule == NEEDS_EDITING:
        return sentence.is_mostly_locked
    return sentence.is_locked(suggestion.start, suggestion.end)
