"""Runs sciedit, LanguageTool and Harper side by side, and prints Markdown tables."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import quality, speed, table
from benchmarks.workload import Workload

_SPEED_PARTS = {
    "server": speed.server,
    "command": speed.command,
    "scale": speed.scale,
    "distinct-scale": speed.distinct_scale,
}
_DEFAULT_PARTS = ["server", "command", "scale", "quality"]
_MANUSCRIPTS = {
    "paper": "tex-aastex-lombscargle/PracticalLombScargle.tex",
    "book": "tex-large-scv/scv.tex",
    "thesis": "tex-thesis-randomforests/thesis.tex",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with documents/, eval/ and tools/")
    parser.add_argument(
        "--parts", nargs="+", choices=[*_SPEED_PARTS, "quality", "peer-quality"], default=_DEFAULT_PARTS
    )
    parser.add_argument("--repeats", type=int, default=3, help="runs behind each median (default: 3)")
    parser.add_argument("--edits", type=int, default=60, help="edits behind each percentile (default: 60)")
    parser.add_argument("--no-peers", action="store_true", help="time sciedit alone")
    for name, default in _MANUSCRIPTS.items():
        parser.add_argument(f"--{name}", type=Path, metavar="FILE", help=f"in place of documents/{default}")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    paths = {name: getattr(arguments, name) or data / "documents" / path for name, path in _MANUSCRIPTS.items()}
    for needed in (data / "tools/score.py", *paths.values()):
        if not needed.is_file():
            parser.error(f"{needed}: no such file")

    with tempfile.TemporaryDirectory() as folder:
        workload = Workload(Path(folder), arguments.repeats, arguments.edits, not arguments.no_peers, **paths)
        if parts := [part for part in arguments.parts if part in _SPEED_PARTS]:
            print(table.hardware(), table.SPEED_HEADER, sep="\n\n", flush=True)
            speed.warm_up(workload)
            for part in parts:
                for row in _SPEED_PARTS[part](workload):
                    print(row.markdown(), flush=True)
        if "peer-quality" in arguments.parts:
            quality.measure_peers(data, workload)
        if {"quality", "peer-quality"} & set(arguments.parts):
            print("", quality.side_by_side(data, workload, ours="quality" in arguments.parts), sep="\n")


if __name__ == "__main__":
    main()
