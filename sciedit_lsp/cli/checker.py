"""What `sciedit check` does to one manuscript: check it, and fix it if asked."""

import argparse
import sys
from difflib import SequenceMatcher

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.diff import print_diff
from sciedit_lsp.cli.formats.concise import location
from sciedit_lsp.cli.lines import LINE_END
from sciedit_lsp.cli.manuscripts import Manuscript
from sciedit_lsp.cli.progress import progress_bar
from sciedit_lsp.cli.review import Review
from sciedit_lsp.cli.terminal import print_error
from sciedit_lsp.edits import Fix, apply_edits
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.findings import safe_fixes
from sciedit_lsp.engine.git import content_at
from sciedit_lsp.engine.source_file import decode_source, write_source
from sciedit_lsp.errors import InputError
from sciedit_lsp.markup.prose import Prose

_MOST_PASSES = 5  # fixes that touch each other take a pass each


class Checker:
    def __init__(self, engine: Engine, arguments: argparse.Namespace) -> None:
        self.files = self.findings = self.fixable = self.fixed = 0
        self._engine = engine
        self._arguments = arguments
        self.review = Review()

    def __call__(self, manuscript: Manuscript) -> tuple[CheckedFile, Prose]:
        """The result is about the text as the fixes have left it."""
        file, fixed = self._check(manuscript, manuscript.source.text), 0
        if self._arguments.interactive:
            file, fixed = self._apply(manuscript, file, self.review.choose(file))
        elif self._arguments.fix or self._arguments.diff:
            for _ in range(_MOST_PASSES):
                file, count = self._apply(manuscript, file, safe_fixes(file.findings))
                fixed += count
        self._deliver(manuscript, file.text)
        for notice in file.report.notices:
            print_error(f"{location(file, notice.start)}: {notice.message}")
        self.files += 1
        self.fixed += fixed
        self.findings += len(file.findings)
        self.fixable += sum(_can_hold(manuscript, fix) for fix in safe_fixes(file.findings))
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
        file = CheckedFile(name, report, report.findings, report.sentences())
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

    def _apply(self, manuscript: Manuscript, file: CheckedFile, fixes: list[Fix]) -> tuple[CheckedFile, int]:
        fixes = [fix for fix in fixes if _can_hold(manuscript, fix)]
        text = apply_edits(file.text, [edit for fix in fixes for edit in fix.edits])
        return (self._check(manuscript, text) if fixes else file), len(fixes)

    def _deliver(self, manuscript: Manuscript, text: str) -> None:
        source = manuscript.source
        if manuscript.is_piped and self._arguments.fix:
            sys.stdout.buffer.write(source.encode(text))
        elif text != source.text and self._arguments.diff:
            print_diff(source, text)
        elif text != source.text and manuscript.path:
            write_source(manuscript.path, source, text)


def _can_hold(manuscript: Manuscript, fix: Fix) -> bool:
    return all(manuscript.source.can_hold(edit.text) for edit in fix.edits)
