"""What the fronts show. Offsets count code points of the source."""

from bisect import bisect_left, insort
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from sciedit_lsp.checks.rule import Severity
from sciedit_lsp.edits import Edit, Fix

NEEDS_EDITING = "needs-editing"
SPELLING = "spelling"


class Remark(Struct, frozen=True, gc=False):
    start: int
    end: int
    message: str


class IgnoredFinding(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A finding named by its words, so it is recognised wherever its sentence moves."""

    rule: str
    text: str
    before: str = ""
    after: str = ""


class Finding(Struct, frozen=True, gc=False):
    rule: str
    severity: Severity
    message: str
    confidence: float
    start: int
    end: int
    fixes: tuple[Fix, ...]  # best first
    related: Remark | None  # another place that explains this one
    identity: IgnoredFinding


def shifted(finding: Finding, distance: int) -> Finding:
    fixes = [
        Fix(
            fix.title,
            tuple([Edit(edit.start + distance, edit.end + distance, edit.text) for edit in fix.edits]),
            fix.safe,
        )
        for fix in finding.fixes
    ]
    return replace(finding, start=finding.start + distance, end=finding.end + distance, fixes=tuple(fixes))


def safe_fixes(findings: Iterable[Finding]) -> list[Fix]:
    """The best fix of each finding whose best fix is safe, as far as they can be applied together."""
    return compatible_fixes(finding.fixes[0] for finding in findings if finding.fixes and finding.fixes[0].safe)


def compatible_fixes(fixes: Iterable[Fix]) -> list[Fix]:
    """Leaves out each fix that touches an earlier one."""
    kept = []
    taken: list[tuple[int, int]] = []
    for fix in fixes:
        if not any(_touches(edit, taken) for edit in fix.edits):
            kept.append(fix)
            for edit in fix.edits:
                insort(taken, (edit.start, edit.end))
    return kept


def _touches(edit: Edit, taken: list[tuple[int, int]]) -> bool:
    place = bisect_left(taken, (edit.start, edit.end))
    return any(start <= edit.end and edit.start <= end for start, end in taken[max(place - 1, 0) : place + 1])
