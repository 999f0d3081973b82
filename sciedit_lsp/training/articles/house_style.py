"""Learns a group's own use of articles from its edits, as weights and threshold shifts on top of the shipped model."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from sciedit_lsp.checks.articles.model import HOUSE_STYLE_FILE, SHIFTS_FILE, ArticleModel, Floats
from sciedit_lsp.model_folder import record_models
from sciedit_lsp.training.articles.examples import Examples
from sciedit_lsp.training.articles.materials import Materials
from sciedit_lsp.training.articles.maxent import FeatureSpace
from sciedit_lsp.training.articles.strategies import BETA, MARGIN_BY_CLASS, Scored
from sciedit_lsp.training.datasets.blocks import contiguous_blocks
from sciedit_lsp.training.datasets.edited import EditedDocument

_TUNING_ONE_IN = 4
_FEWEST_ERRORS_TO_TUNE_ON = 30
_EPOCHS = 3


def train_house_style(documents: Sequence[EditedDocument], work: Path, models: Path, *, seed: int) -> list[str]:
    """Writes to the model folder `models`. The result is a report, by line."""
    materials, shipped = Materials(work), ArticleModel.load(None)
    blocks = contiguous_blocks(documents)
    training = materials.marked([block for number, block in enumerate(blocks) if number % _TUNING_ONE_IN])
    tuning = materials.marked(blocks[::_TUNING_ONE_IN])
    if sum(len(sentence.corrections) for sentence in tuning) < _FEWEST_ERRORS_TO_TUNE_ON:
        training, tuning = training + tuning, []

    examples = materials.examples(training, tagged=True)
    offsets = _beyond_thresholds(shipped, examples)
    weights = FeatureSpace.of(examples.seen.keys).fit(examples.right, seed=seed, epochs=_EPOCHS, offsets=offsets)
    report = [f"articles: learnt from {len(examples.right):,} noun phrases, {examples.wrong.sum():,} of them corrected"]
    shifts = np.zeros(3)
    if tuning:
        examples = materials.examples(tuning, tagged=True)
        scores = _beyond_thresholds(shipped, examples) + weights.scores(examples.seen.keys)
        shifts = MARGIN_BY_CLASS.tune([Scored(scores, examples)], BETA)[0]
        report.append(f"articles: thresholds tuned on {examples.corrections:,} other corrections")
    else:
        report.append("articles: too few corrections to tune on, so the thresholds stay as shipped")
    weights.save(models / HOUSE_STYLE_FILE)
    (models / SHIFTS_FILE).write_bytes(msgspec.json.encode(shifts.round(2).tolist()) + b"\n")
    record_models(models, [HOUSE_STYLE_FILE, SHIFTS_FILE])
    return report


def _beyond_thresholds(model: ArticleModel, examples: Examples) -> Floats:
    """Scores of which the best is the model's decision."""
    thresholds = model.second_stage(examples.seen).thresholds * (1 - np.eye(3))
    return model.scores(examples.seen) - thresholds[examples.seen.written]
