"""Going through the fixes one by one, with the author deciding."""

import sys

from sciedit_lsp.cli.checked_file import CheckedFile
from sciedit_lsp.cli.formats.full import described
from sciedit_lsp.cli.terminal import Painter, printable
from sciedit_lsp.edits import Fix
from sciedit_lsp.engine.findings import Finding, compatible_fixes

_CHOICES = "[y]es, [n]o, [a]ll of this rule, [s]kip this rule, [q]uit"
_WORDS = {word: word[0] for word in ("yes", "no", "all", "skip", "quit")}  # "abort" must not pass for "all"
_MOST_FIXES = 9


class Review:
    """Remembers from file to file what the author has said about whole rules."""

    def __init__(self) -> None:
        self.is_over = False
        self._standing: dict[str, bool] = {}
        self._paint = Painter(sys.stdout)

    def choose(self, file: CheckedFile) -> list[Fix]:
        accepted: list[Fix] = []
        for finding in file.findings:
            fixes = [fix for fix in finding.fixes if len(compatible_fixes([*accepted, fix])) > len(accepted)]
            if not fixes or self.is_over:
                continue
            if finding.rule not in self._standing:
                accepted += self._ask(file, finding, fixes[:_MOST_FIXES])
            elif self._standing[finding.rule]:
                accepted.append(fixes[0])
        return accepted

    def _ask(self, file: CheckedFile, finding: Finding, fixes: list[Fix]) -> list[Fix]:
        numbered = {str(number): fix for number, fix in enumerate(fixes, 1)}
        print(*described(file, finding, self._paint), sep="\n")
        for number, fix in numbered.items():
            print(f"{number:>7} {self._paint(printable(fix.title), 'green')}")
        question = f"Apply? {f'[1-{len(fixes)}], ' if len(fixes) > 1 else ''}{_CHOICES}: "
        answer = ""
        while answer not in {*numbered, *"ynasq"}:
            try:
                answer = input(question).strip().lower()
                answer = _WORDS.get(answer, answer)
            except (EOFError, KeyboardInterrupt):
                answer = "q"  # what was accepted so far is still written
        print()
        self.is_over = answer == "q"
        if answer in "as":
            self._standing[finding.rule] = answer == "a"
        return [] if answer in "nsq" else [numbered.get(answer, fixes[0])]
