"""`sciedit evaluate`: measures the checker against editors' corrections, or rebuilds the papers' tables."""

import argparse
from pathlib import Path
from typing import get_args

from sciedit_lsp.checks.options import Strictness
from sciedit_lsp.cli.edited_text import add_edited_text_arguments, read_edited_text
from sciedit_lsp.cli.terminal import CLEAN
from sciedit_lsp.cli.train import PATH_HELP, add_seed, make_folder, optional_libraries
from sciedit_lsp.errors import InputError
from sciedit_lsp.training.datasets.blocks import development_and_test
from sciedit_lsp.training.datasets.formats import read_edited


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_subparsers(title="what to measure", metavar="SUBJECT", required=True)

    checks = subjects.add_parser("checks", help="the probabilities, flags and fixes, on edited text")
    checks.set_defaults(evaluate=_checks)
    add_edited_text_arguments(checks)
    checks.add_argument("--models", type=Path, metavar="FOLDER", help="a folder that `sciedit train` made")
    checks.add_argument("--strictness", choices=get_args(Strictness), default="standard")
    checks.add_argument("--test-blocks", action="store_true", help="only the quarter that training leaves aside")
    checks.add_argument("--plot", type=Path, metavar="FILE", help="draw the reliability plot (.svg, .png or .pdf)")

    papers = subjects.add_parser("papers", help="the tables and plots of Remse et al. and of Xiang et al.")
    papers.set_defaults(evaluate=_papers)
    papers.add_argument("--output", type=Path, required=True, metavar="FOLDER", help="gets the tables and plots")
    papers.add_argument("--sets", type=Path, metavar="FOLDER", help=PATH_HELP["--sets"])
    papers.add_argument("--corpus", type=Path, metavar="FOLDER", help=PATH_HELP["corpus"])
    papers.add_argument("--work", type=Path, metavar="FOLDER", help=PATH_HELP["--work"])
    papers.add_argument("--aesw", type=Path, metavar="FILE", help="other edited text for Remse et al., in any format")
    papers.add_argument("--only", choices=("remse", "xiang"), help="leave the other paper out")
    add_seed(papers)


def run(arguments: argparse.Namespace) -> int:
    with optional_libraries():
        arguments.evaluate(arguments)
    return CLEAN


def _checks(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.analyses import CachedAnalyses
    from sciedit_lsp.training.evaluation import evaluate
    from sciedit_lsp.training.scorer.report import plot_reliability

    documents = read_edited_text(arguments)
    if arguments.test_blocks:
        documents = [document for block in development_and_test(documents)[1] for document in block]
    evaluation = evaluate(documents, CachedAnalyses(arguments.models), arguments.strictness)
    print(evaluation.report())
    if arguments.plot:
        plot_reliability(evaluation.results, arguments.plot)


def _papers(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.analyses import CachedAnalyses
    from sciedit_lsp.training.articles import tables as xiang
    from sciedit_lsp.training.scorer import paper as remse

    sets, output, seed = arguments.sets, arguments.output, arguments.seed
    if arguments.only != "xiang" and not (sets or arguments.aesw):
        raise InputError("the tables of Remse et al. need --sets or --aesw")
    if arguments.only != "remse" and not (sets and arguments.corpus and arguments.work):
        raise InputError("the tables of Xiang et al. need --sets, --corpus and --work; `--only remse` leaves them out")
    make_folder(output)
    if arguments.only != "xiang":
        remse.reproduce_remse(read_edited(arguments.aesw or sets / "aesw.jsonl"), CachedAnalyses(), output, seed=seed)
        print(output / remse.TABLES_FILE)
    if arguments.only != "remse":
        xiang.write_article_tables(arguments.corpus, arguments.work, sets, output, seed=seed)
        print(output / xiang.TABLES_FILE)
