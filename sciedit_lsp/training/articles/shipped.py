"""Builds the shipped corrector. Its weights learn from the corpus; the evaluation sets only tune and calibrate."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np
from tqdm import tqdm

from sciedit_lsp.checks.articles.model import CONTEXT_FILE, DECISION_FILE, Decision, Decisions, Floats
from sciedit_lsp.checks.articles.weights import SparseWeights
from sciedit_lsp.training.articles.examples import Examples, context_examples
from sciedit_lsp.training.articles.materials import SETS, Materials, split_set
from sciedit_lsp.training.articles.maxent import FeatureSpace
from sciedit_lsp.training.articles.second_stage import fit_dense, fit_second_stage, scored_by, tagger_alone
from sciedit_lsp.training.articles.selection import select_features
from sciedit_lsp.training.articles.strategies import BETA, MARGIN_BY_KIND, Scored, average_precision, best_changes

_ERROR_RATE = 0.01
_MINIMUM_COUNT = 3
_MOST_FEATURES = 1_000_000  # about 4 MB
_GENERATIONS = 40
_TAGGER_SHARES = (0.0, 0.25, 0.5, 0.75, 1.0)
_CALIBRATED_FROM = -2.0  # lower leads are never shown, and would outnumber the rest


def train_articles(corpus: Path, work: Path, sets: Path, models: Path, *, seed: int) -> list[str]:
    """Both stages. The result is a report, by line."""
    report = train_first_stage(corpus, work, sets, models, seed=seed)
    return report + refit_articles(corpus, work, sets, models)


def train_first_stage(corpus: Path, work: Path, sets: Path, models: Path, *, seed: int) -> list[str]:
    """The genetic selection is used only if it ranks the development sets' errors better."""
    materials = Materials(work, seed)
    sentences = materials.training_sentences(corpus, _ERROR_RATE)
    keys, _, right = context_examples(tqdm(sentences, desc="article features", unit="sentence", disable=None))
    space = FeatureSpace.of(keys, _MINIMUM_COUNT)
    del keys
    whole = space.fit(right, seed=seed, epochs=1)
    pruned = space.fit(right, seed=seed, allowed=space.weightiest(whole, _MOST_FEATURES))
    selection = materials.selection_examples(corpus)
    kept = select_features(pruned, selection, beta=BETA, generations=_GENERATIONS, seed=seed)
    contexts = {"without selection": pruned, "with genetic selection": space.fit(right, seed=seed, allowed=kept)}

    fitting, tuning = _examples(materials, corpus, sets, tagged=False)
    qualities = {name: _quality(_scored(fit_second_stage(one, fitting), one, tuning)) for name, one in contexts.items()}
    chosen = max(qualities, key=qualities.__getitem__)
    contexts[chosen].save(models / CONTEXT_FILE)
    return [
        f"{len(right):,} noun phrases, {len(space.keys):,} features seen {_MINIMUM_COUNT} times or more",
        *(
            f"{name}: {len(contexts[name].keys):,} features, average precision {qualities[name]:.3f}"
            for name in contexts
        ),
        f"kept: {chosen}",
    ]


def refit_articles(corpus: Path, work: Path, sets: Path, models: Path) -> list[str]:
    """The second stage and the thresholds, on the first stage in `models`. Needed after the tagger has changed."""
    materials, context = Materials(work), SparseWeights.load(models / CONTEXT_FILE)
    decisions = []
    report: list[str] = []
    for tagged in (False, True):
        fitting, tuning = _examples(materials, corpus, sets, tagged=tagged)
        weights = fit_second_stage(context, fitting)
        if tagged:
            # With the tagger alone among the blends, the best one cannot rank worse than it on the development sets.
            blends = {share: (1 - share) * weights + share * tagger_alone(weights) for share in _TAGGER_SHARES}
            share = max(blends, key=lambda share: _quality(_scored(blends[share], context, tuning)))
            report += _describe("the tagger alone", _scored(blends[1.0], context, tuning))
            report.append(f"share of the tagger alone in the blend: {share}")
            weights = blends[share]
        scored = _scored(weights, context, tuning)
        thresholds = MARGIN_BY_KIND.tune(scored, BETA)
        report += _describe("with the tagger" if tagged else "without the tagger", scored)
        decisions.append(
            Decision(weights.round(4).tolist(), thresholds.round(2).tolist(), _calibrate(scored, thresholds))
        )
    (models / DECISION_FILE).write_bytes(msgspec.json.encode(Decisions(*decisions)) + b"\n")
    return report


def _examples(materials: Materials, corpus: Path, sets: Path, *, tagged: bool) -> tuple[Examples, list[Examples]]:
    """To fit the second stage on, and to tune it on."""
    tuning = [materials.examples(materials.marked(split_set(sets, name)[0]), tagged=tagged) for name in SETS]
    return materials.second_stage_examples(corpus, tagged=tagged), tuning


def _scored(weights: Floats, context: SparseWeights, sets: Sequence[Examples]) -> list[Scored]:
    return [scored_by(context, weights, examples) for examples in sets]


def _quality(sets: Sequence[Scored]) -> float:
    return fmean(map(average_precision, sets))


def _calibrate(sets: Sequence[Scored], thresholds: Floats) -> tuple[float, float]:
    changes = [best_changes(scored, thresholds) for scored in sets]
    leads, agreed = np.concatenate([one[0] for one in changes]), np.concatenate([one[1] for one in changes])
    near = leads > _CALIBRATED_FROM
    weights = fit_dense(np.column_stack([np.ones(near.sum()), leads[near]]), agreed[near], 2)
    intercept, slope = (weights[:, 1] - weights[:, 0]).round(3).tolist()
    return slope, intercept


def _describe(model: str, sets: Sequence[Scored]) -> Iterator[str]:
    shared = MARGIN_BY_KIND.tune(sets, BETA)
    for name, scored in zip(SETS, sets, strict=True):
        own, examples = MARGIN_BY_KIND.measure(scored, MARGIN_BY_KIND.tune([scored], BETA)), scored.examples
        score = MARGIN_BY_KIND.measure(scored, shared)
        yield (
            f"{model}, {name} (development part): F1 {score.f1:.3f}, F0.5 {score.f(BETA):.3f} "
            f"({own.f(BETA):.3f} with this set's own thresholds), average precision {average_precision(scored):.3f}; "
            f"{examples.wrong.sum()} of {examples.corrections} corrections are at a candidate"
        )
