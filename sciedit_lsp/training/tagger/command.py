"""`sciedit train tagger`."""

import argparse
from pathlib import Path

_STEPS = 10_500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="the folder of clean prose")
    parser.add_argument("--output", type=Path, required=True, help="the folder that gets tagger/")
    parser.add_argument("--work", type=Path, required=True, help="for the parsed corpus and the checkpoint")
    parser.add_argument("--steps", type=int, default=_STEPS, help="batches of 800 word pieces (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> int:
    from sciedit_lsp.checks.tagger.model import TAGGER_FOLDER
    from sciedit_lsp.training.parsed_corpus import parsed_corpus
    from sciedit_lsp.training.tagger.export import export
    from sciedit_lsp.training.tagger.fit import fit

    # Held-out sentences are left for the models that learn from the tagger's output.
    sentences = [one for one in parsed_corpus(arguments.corpus, arguments.work) if not one.held_out]
    work = arguments.work / TAGGER_FOLDER
    export(fit(sentences, work, steps=arguments.steps, seed=arguments.seed), work, arguments.output / TAGGER_FOLDER)
    return 0
