"""One fault gives one finding, whichever checks saw it."""

from msgspec.structs import replace

from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.edits import apply_edits
from sciedit_lsp.engine.findings import NEEDS_EDITING


def merge_suggestions(text: str, suggestions: list[Suggestion]) -> list[Suggestion]:
    """Of the suggestions for one sentence that are about the same fault, keeps the most confident."""
    if len(suggestions) < 2:
        return suggestions
    kept: list[Suggestion] = []
    for suggestion in sorted(suggestions, key=lambda one: (-one.confidence, one.start, one.rule)):
        rival = next((index for index, other in enumerate(kept) if _same_fault(text, suggestion, other)), None)
        if rival is None:
            kept.append(suggestion)
        elif _same_result(text, suggestion, kept[rival]) and suggestion.fixes[0].safe:
            best, *others = kept[rival].fixes  # a second opinion must not cost a fix its safety
            kept[rival] = replace(kept[rival], fixes=(replace(best, safe=True), *others))
    return kept


def _same_fault(text: str, one: Suggestion, other: Suggestion) -> bool:
    if NEEDS_EDITING in (one.rule, other.rule):
        return False
    return (one.start < other.end and other.start < one.end) or _same_result(text, one, other)


def _same_result(text: str, one: Suggestion, other: Suggestion) -> bool:
    """As when one check deletes the first word of "the the" and another the second."""
    if not (one.fixes and other.fixes):
        return False
    return apply_edits(text, one.fixes[0].edits) == apply_edits(text, other.fixes[0].edits)
