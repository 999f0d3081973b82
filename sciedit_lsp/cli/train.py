"""`sciedit train`: fits a model to your own edits, or rebuilds one of the shipped models."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sciedit_lsp.cli.edited_text import add_edited_text_arguments, read_edited_text
from sciedit_lsp.cli.terminal import CLEAN
from sciedit_lsp.errors import InputError
from sciedit_lsp.model_folder import MANIFEST_FILE, record_models
from sciedit_lsp.training.calibration import command as calibration
from sciedit_lsp.training.tagger import command as tagger

Run = Callable[[argparse.Namespace], object]

PATH_HELP = {
    "corpus": "the folder of clean prose",
    "database": "WordNet 3's folder of data and index files",
    "--output": "the folder that gets the model",
    "--scowl": "SCOWL's folder of word lists",
    "--sets": "the folder that has aesw.jsonl and conll2013.jsonl",
    "--work": "a folder for the tokenized and the parsed corpus",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    models = parser.add_subparsers(title="models", metavar="MODEL", required=True)

    def add(name: str, summary: str, train: Run, *paths: str) -> argparse.ArgumentParser:
        model = models.add_parser(name, help=summary, description=f"Trains {summary}.")
        model.set_defaults(train=train)
        for path in paths:
            if path.startswith("--"):
                model.add_argument(path, type=Path, required=True, metavar="FOLDER", help=PATH_HELP[path])
            else:
                model.add_argument(path, type=Path, help=PATH_HELP[path])
        return model

    scorer = add("scorer", "the sentence scorer, on edited text", _scorer, "--output")
    add_edited_text_arguments(scorer)
    scorer.add_argument("--from-scratch", action="store_true", help="do not start from the shipped scorer")
    add_seed(scorer)

    articles = add("articles", "a house style for the article corrector, on edited text", _articles, "--output")
    add_edited_text_arguments(articles)
    add_seed(articles)

    shipped = add(
        "shipped-articles", "the article corrector", _shipped_articles, "corpus", "--sets", "--output", "--work"
    )
    shipped.add_argument("--second-stage-only", action="store_true", help="enough after the tagger has changed")
    add_seed(shipped)

    tagger.add_arguments(add("tagger", "the edit tagger", tagger.run))
    calibration.add_arguments(
        add("calibration", "the confidence of the learned edits, on edited text", calibration.run)
    )

    pipeline = add("pipeline", "the spaCy pipeline, from stock ones", _pipeline, "corpus", "--output")
    pipeline.add_argument("--teacher", default="en_core_web_lg", help="labels the corpus (default: %(default)s)")
    pipeline.add_argument("--start", default="en_core_web_sm", help="gives the first weights (default: %(default)s)")
    pipeline.add_argument("--sentences", type=int, default=50_000, help="to learn from (default: %(default)s)")
    add_seed(pipeline)

    add("ngrams", "the word n-grams", _ngrams, "corpus", "--output", "--work")
    add("syntax", "the tag, lexical, constituent and preposition models", _syntax, "corpus", "--output", "--work")
    add("lexicon", "the word lists", _lexicon, "corpus", "--scowl", "--output", "--work")
    add("inflections", "the forms of nouns and verbs", _inflections, "corpus", "--output")
    add("wordnet", "the WordNet table", _wordnet, "database", "--output")


def run(arguments: argparse.Namespace) -> int:
    make_folder(arguments.output)
    with optional_libraries():
        arguments.train(arguments)
    return CLEAN


@contextmanager
def optional_libraries() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f"this needs {error.name}: install sciedit-lsp with its `train` extra") from error


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, default=0, help="the same seed gives the same result (default: 0)")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be made a folder ({error.strerror})") from error


def _seed(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**32):
        raise argparse.ArgumentTypeError(f"a seed is a whole number from 0 to {2**32 - 1}")
    return int(text)


# Each model's libraries are imported only when it is trained: some are slow to load, and some are optional.


def _scorer(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.checks.scorer.weights import SCORER_FILE
    from sciedit_lsp.training.analyses import CachedAnalyses
    from sciedit_lsp.training.scorer.fit import train_scorer

    documents, output = read_edited_text(arguments), arguments.output
    analyses = CachedAnalyses(output if (output / MANIFEST_FILE).exists() else None)
    report = train_scorer(documents, analyses, output, from_scratch=arguments.from_scratch, seed=arguments.seed)
    record_models(output, [SCORER_FILE])
    print(report)


def _articles(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.engine.locations import private_folder
    from sciedit_lsp.training.articles.house_style import train_house_style

    documents = read_edited_text(arguments)
    try:
        work = private_folder("training")
    except OSError as error:
        raise InputError(f"the cache folder cannot be used: {error}") from error
    print(*train_house_style(documents, work, arguments.output, seed=arguments.seed), sep="\n")


def _shipped_articles(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.articles.shipped import refit_articles, train_articles

    paths = arguments.corpus, arguments.work, arguments.sets, arguments.output
    report = refit_articles(*paths) if arguments.second_stage_only else train_articles(*paths, seed=arguments.seed)
    print(*report, sep="\n")


def _pipeline(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.language.parser import PIPELINE_FOLDER
    from sciedit_lsp.training.pipeline.distil import train_pipeline
    from sciedit_lsp.training.tables import markdown_table

    scores = train_pipeline(
        arguments.corpus,
        arguments.output / PIPELINE_FOLDER,
        teacher=arguments.teacher,
        start=arguments.start,
        sentences=arguments.sentences,
        seed=arguments.seed,
    )
    print(markdown_table(["measure", "agreement with the teacher"], scores.items()))


def _ngrams(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.ngrams import train_ngrams

    train_ngrams(arguments.corpus, arguments.work, arguments.output)


def _syntax(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.scorer.syntax_counts import train_syntax

    train_syntax(arguments.corpus, arguments.work, arguments.output)


def _lexicon(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.lexicon.build import build_lexicon

    build_lexicon(arguments.corpus, arguments.scowl, arguments.work, arguments.output)


def _inflections(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.inflections import build_inflections

    build_inflections(arguments.corpus, arguments.output)


def _wordnet(arguments: argparse.Namespace) -> None:
    from sciedit_lsp.training.wordnet import build_wordnet

    build_wordnet(arguments.database, arguments.output)
