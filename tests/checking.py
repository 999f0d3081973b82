"""The one way that tests check text: source in, findings and the fixed text out. The real models load once.

check("We solve the the equation.").fixed == "We solve the equation."
check("It *doesn't* hold.", "markdown", rules=["contraction"]).flagged == ["doesn't"]
"""

from dataclasses import dataclass
from pathlib import Path

from sciedit_lsp.edits import apply_edits
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.findings import NEEDS_EDITING, compatible_fixes, safe_fixes
from sciedit_lsp.engine.report import Report
from sciedit_lsp.engine.settings import combine, read_layer
from sciedit_lsp.markup.prose import Language

ENGINE = Engine(disk_cache=False)


@dataclass
class Checked:
    report: Report

    @property
    def findings(self):
        return self.report.findings

    @property
    def rules(self):
        return [finding.rule for finding in self.findings]

    @property
    def flagged(self):
        """The source under each finding."""
        return [self.report.source[finding.start : finding.end] for finding in self.findings]

    @property
    def fixed(self):
        """The source with each finding's best fix."""
        return self._with(compatible_fixes(finding.fixes[0] for finding in self.findings if finding.fixes))

    @property
    def safely_fixed(self):
        return self._with(safe_fixes(self.findings))

    def _with(self, fixes):
        return apply_edits(self.report.source, [edit for fix in fixes for edit in fix.edits])


def check(source, language="latex", *, rules=None, path=None, **settings):
    """Only `rules` are on, if given; otherwise the default ones but `needs-editing`.

    Other keywords are the keys of sciedit.toml: `dialect="british"`, `dictionary=["qubit"]`.
    """
    table = {key.replace("_", "-"): value for key, value in settings.items()}
    layer = read_layer(table, origin="the test", folder=Path.cwd())
    assert not layer.problems
    chosen = combine([layer]).selecting(select=rules, ignore=[] if rules else [NEEDS_EDITING])
    return Checked(ENGINE.check(source, Language(language), chosen, path=path))
