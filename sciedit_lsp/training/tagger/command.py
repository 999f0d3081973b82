"""`sciedit train tagger`."""

import argparse
from itertools import islice
from pathlib import Path

_STEPS = 10_500
_BATCHES_FOR_SCALES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="the folder of clean prose")
    parser.add_argument("--output", type=Path, required=True, help="the folder that gets tagger/")
    parser.add_argument("--work", type=Path, required=True, help="for the parsed corpus and the checkpoint")
    parser.add_argument("--steps", type=int, default=_STEPS, help="batches of 800 word pieces (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> int:
    from sciedit_lsp.checks.tagger.model import TAGGER_FOLDER, TOKENIZER_FILE
    from sciedit_lsp.checks.tagger.pieces import PieceCutter
    from sciedit_lsp.training.parsed_corpus import parsed_corpus
    from sciedit_lsp.training.tagger.batches import training_batches
    from sciedit_lsp.training.tagger.export import export
    from sciedit_lsp.training.tagger.fit import fit

    # Held-out sentences are left for the models that learn from the tagger's output.
    sentences = [one for one in parsed_corpus(arguments.corpus, arguments.work) if not one.held_out]
    work = arguments.work / TAGGER_FOLDER
    network = fit(sentences, work, steps=arguments.steps, seed=arguments.seed)
    batches = training_batches(sentences, PieceCutter(work / TOKENIZER_FILE), seed=arguments.seed, first_step=0)
    export(network, islice(batches, _BATCHES_FOR_SCALES), work, arguments.output / TAGGER_FOLDER)
    return 0
