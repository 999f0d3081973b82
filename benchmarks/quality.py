"""Quality on the held-out blocks, judged from the outside by the data folder's tools/score.py."""

import json
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

from benchmarks.editor import SCIEDIT, Json
from benchmarks.workload import Workload
from sciedit_lsp.training.datasets.blocks import BLOCK_COUNT, TEST_BLOCKS

_PEER_FIGURES = Path(__file__).with_name("peer-quality.json")
_EDITED = "aesw, edited"
_SETS = ("aesw", "tetra", "conll2013", "cweb-s")
_ROWS = [
    *[(name, "edit F0.5", ("edits", "f05")) for name in _SETS],
    ("aesw", "edit precision", ("edits", "precision")),
    ("aesw", "edit recall", ("edits", "recall")),
    ("aesw", "sentence AUC", ("sentences", "auc")),
    ("conll2013", "article F1", ("article", "f1")),
    (_EDITED, "findings per 1,000 words (fewer is better)", ("findings_per_1000_words",)),
]


def side_by_side(data: Path, work: Workload, *, ours: bool) -> str:
    columns = json.loads(_PEER_FIGURES.read_text())
    if ours:
        columns = {"sciedit": _scores(data, work, [*SCIEDIT, "check", "--format=json", "--no-cache"])} | columns
    lines = [f"| set | measure | {' | '.join(columns)} |", "|---|---|" + "--:|" * len(columns)]
    for name, measure, keys in _ROWS:
        cells = [_figure(scores[name], keys) for scores in columns.values()]
        lines.append(f"| {name} | {measure} | {' | '.join(cells)} |")
    return "\n".join(lines)


def measure_peers(data: Path, work: Workload) -> None:
    commands = {
        "LanguageTool": [sys.executable, "-m", "benchmarks.languagetool"],
        "Harper": [sys.executable, str(data / "tools/harper_report.py")],
    }
    figures = {name: _scores(data, work, command) for name, command in commands.items()}
    _PEER_FIGURES.write_text(json.dumps(figures, indent=1) + "\n")


def held_out(source: Path) -> list[str]:
    """The lines of the blocks that no model was fitted or tuned on."""
    lines = source.read_bytes().splitlines(keepends=True)
    documents = [list(group) for _, group in groupby(lines, key=lambda line: json.loads(line)["document"])]
    kept = (one for number, one in enumerate(documents) if number * BLOCK_COUNT // len(documents) in TEST_BLOCKS)
    return [line.decode() for document in kept for line in document]


def _scores(data: Path, work: Workload, checker: Sequence[str]) -> dict[str, Json]:
    scores = {}
    for name, source, options in [*((name, name, []) for name in _SETS), (_EDITED, "aesw", ["--edited"])]:
        test_set = work.folder / f"{source}.jsonl"
        test_set.write_text("".join(held_out(data / "eval" / test_set.name)), encoding="utf-8")
        command = [sys.executable, data / "tools/score.py", test_set, "--run", shlex.join(checker), *options]
        scores[name] = json.loads(subprocess.check_output(list(map(str, command)), env=work.environment()))
    return scores


def _figure(scores: Mapping[str, Json], keys: Sequence[str]) -> str:
    return f"{scores[keys[0]][keys[1]]:.3f}" if len(keys) == 2 else f"{scores[keys[0]]:.1f}"
