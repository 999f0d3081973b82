"""`sciedit train calibration`."""

import argparse
from pathlib import Path

import msgspec

from sciedit_lsp.checks.calibration.weights import CALIBRATION_FILE
from sciedit_lsp.model_folder import MANIFEST_FILE, record_models
from sciedit_lsp.training.datasets.blocks import development_and_test
from sciedit_lsp.training.datasets.formats import read_edited


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sets", type=Path, nargs="+", help="files of edited text; the first is the usual manuscript")
    parser.add_argument("--output", type=Path, required=True, help="the model folder")


def run(arguments: argparse.Namespace) -> int:
    from sciedit_lsp.checks.proposer import Proposer
    from sciedit_lsp.training.calibration.fit import fit_calibration
    from sciedit_lsp.training.calibration.samples import propose_on

    output: Path = arguments.output
    sets = {path.name: development_and_test(read_edited(path))[0] for path in arguments.sets}
    proposer = Proposer(output if (output / MANIFEST_FILE).exists() else None)
    main, *others = (propose_on(name, [one for block in sets[name] for one in block], proposer) for name in sets)
    content = msgspec.json.encode(fit_calibration(main, others), order="sorted")
    (output / CALIBRATION_FILE).write_bytes(msgspec.json.format(content, indent=1) + b"\n")
    record_models(output, [CALIBRATION_FILE])
    return 0
