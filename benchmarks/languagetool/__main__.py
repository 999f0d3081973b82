"""Checks LaTeX files with LanguageTool and prints sciedit's JSON report, for score.py."""

import json
import sys
from pathlib import Path

from benchmarks.languagetool import LanguageTool
from sciedit_lsp.engine.source_file import read_source
from sciedit_lsp.markup.prose import Language
from sciedit_lsp.markup.reader import read_prose

files = []
with LanguageTool() as tool:
    for name in sys.argv[1:]:
        findings = list(tool.findings(read_prose(read_source(Path(name)).text, Language.LATEX)))
        # It gives no probabilities, so a sentence counts as needing work if it has a finding.
        sentences = [{"start": finding["start"], "end": finding["end"], "probability": 1.0} for finding in findings]
        files.append({"path": name, "findings": findings, "sentences": sentences})
print(json.dumps({"files": files}))
