"""What `sciedit check` does to one manuscript: check it, and fix it if asked."""

import argparse
import sys
from collections.abc import Callable
from difflib import SequenceMatcher

from msgspec.structs import replace

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.diff import print_diff
from sciedit_lsp.cli.formats.concise import location
from sciedit_lsp.cli.lines import LINE_END
from sciedit_lsp.cli.manuscripts import Manuscript
from sciedit_lsp.cli.progress import progress_bar
from sciedit_lsp.cli.review import Review
from sciedit_lsp.cli.terminal import print_error
from sciedit_lsp.edits import Fix, apply_edits
from sciedit_lsp.engine.atomic_write import refuse_if_read_only
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.findings import Finding, safe_fixes
from sciedit_lsp.engine.git import content_at
from sciedit_lsp.engine.source_file import SourceFile, decode_source, write_source
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Prose

_MOST_PASSES = 5  # fixes that touch each other take a pass each


class Checker:
    def __init__(self, engine: Engine, arguments: argparse.Namespace, fail: Callable[[InputError], None]) -> None:
        self.files = self.findings = self.fixable = self.fixed = 0
        self._engine = engine
        self._arguments = arguments
        self._fail = fail
        self.review = Review()

    def __call__(self, manuscript: Manuscript) -> tuple[CheckedFile, Prose]:
        """The result is about the text as the fixes have left it."""
        file, fixed = self._check(manuscript, manuscript.source.text), 0
        try:
            if self._arguments.interactive:
                file, fixed = self._reviewed(manuscript, file)
            elif self._arguments.fix or self._arguments.diff:
                file, fixed = self._fixed(manuscript, file)
        except InputError as error:
            self._fail(error)  # the file's findings and its includes still count
        if manuscript.is_piped and self._arguments.fix:
            sys.stdout.buffer.write(manuscript.source.encode(file.text))
        for notice in file.report.notices:
            print_error(f"{location(file, notice.start)}: {notice.message}")
        self.files += 1
        self.fixed += fixed
        self.findings += len(file.findings)
        self.fixable += len(safe_fixes(file.findings))
        return file, file.report.outline.prose

    def _check(self, manuscript: Manuscript, text: str) -> CheckedFile:
        name = manuscript.source.name
        earlier = self._earlier_lines(manuscript) if self._arguments.since else None
        with progress_bar(name, quiet=self._arguments.quiet) as advance:
            report = self._engine.check(
                text,
                manuscript.language,
                manuscript.settings,
                path=manuscript.path,
                root=manuscript.root,
                on_progress=advance,
            )
        file = CheckedFile(
            name, report, [_storable(one, manuscript.source) for one in report.findings], report.sentences()
        )
        if earlier is None:
            return file
        same = SequenceMatcher(None, earlier, LINE_END.split(text)).get_matching_blocks()
        unchanged = {number for _, first, count in same for number in range(first + 1, first + count + 1)}
        return file.narrowed(lambda start, end: not unchanged.issuperset(file.lines.touched(start, end)))

    def _earlier_lines(self, manuscript: Manuscript) -> list[str]:
        if manuscript.path is None:
            raise InputError("--since needs --stdin-filename to find standard input's earlier version")
        content = content_at(self._arguments.since, manuscript.path)
        return LINE_END.split(decode_source(content, f"{manuscript.path} at {self._arguments.since}").text)

    def _reviewed(self, manuscript: Manuscript, file: CheckedFile) -> tuple[CheckedFile, int]:
        if manuscript.path and any(finding.fixes for finding in file.findings):
            refuse_if_read_only(manuscript.path)  # before the author has answered in vain
        if not (fixes := self.review.choose(file)):
            return file, 0
        text = _applied(file.text, fixes)
        self._deliver(manuscript, text)  # first, so that a Ctrl+C during the next check loses no answer
        return self._check(manuscript, text), len(fixes)

    def _fixed(self, manuscript: Manuscript, file: CheckedFile) -> tuple[CheckedFile, int]:
        if manuscript.has_broken_settings:
            raise InputError("no fix is applied while a settings file cannot be read: it may forbid that fix")
        fixed = 0
        for _ in range(_MOST_PASSES):
            if fixes := safe_fixes(file.findings):
                file = self._check(manuscript, _applied(file.text, fixes))
                fixed += len(fixes)
        if fixed:
            self._deliver(manuscript, file.text)
        return file, fixed

    def _deliver(self, manuscript: Manuscript, text: str) -> None:
        if self._arguments.diff:
            print_diff(manuscript.source, text)
        elif manuscript.path and not manuscript.is_piped:
            write_source(manuscript.path, manuscript.source, text)


def _applied(text: str, fixes: list[Fix]) -> str:
    return apply_edits(text, [edit for fix in fixes for edit in fix.edits])


def _storable(finding: Finding, source: SourceFile) -> Finding:
    """With only the fixes that the file's encoding can hold. A second best is never applied unseen."""
    fixes = [fix for fix in finding.fixes if all(source.can_hold(edit.text) for edit in fix.edits)]
    if len(fixes) == len(finding.fixes):
        return finding
    return replace(finding, fixes=tuple(fix if fix is finding.fixes[0] else replace(fix, safe=False) for fix in fixes))
