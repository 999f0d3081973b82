"""Feature selection (section 4.1 of Remse et al.)."""

from collections.abc import Callable, Sequence

from tqdm import tqdm

from sciedit_lsp.checks.scorer.features import COLUMN, FIELD_FEATURES, PAPER_FEATURES
from sciedit_lsp.training.scorer.regression import Recipe
from sciedit_lsp.training.scorer.samples import Samples

_FIELDS = tuple(FIELD_FEATURES.values())
_BINARY_FEATURES = PAPER_FEATURES[14:46]
_HIGH_PRECISION = 0.9
_FEWEST_HITS = 3  # a feature that fires once or twice is often right by chance


def starting_features(samples: Samples) -> tuple[str, ...]:
    """The binary features that, taken alone as the answer, are right more than nine times in ten."""
    originals = samples.originals
    labels = {name: originals.labels[originals.features[:, COLUMN[name]] > 0] for name in _BINARY_FEATURES}
    return tuple(name for name, hits in labels.items() if len(hits) >= _FEWEST_HITS and hits.mean() > _HIGH_PRECISION)


def select_features(
    start: Recipe, candidates: Sequence[str], merit: Callable[[Recipe], float], *, least_gain: float = 0.0, title: str
) -> Recipe:
    """Adds the candidate that raises `merit` most, until none does. The field features are tried last, all together."""
    best, best_merit = start, merit(start)
    left = [name for name in candidates if name not in (*start.features, *_FIELDS)]
    with tqdm(desc=title, unit=" features") as progress:
        while left:
            merits = {name: merit(best.adding(name)) for name in left}
            winner = max(merits, key=merits.__getitem__)
            if merits[winner] <= best_merit + least_gain:
                break
            best, best_merit = best.adding(winner), merits[winner]
            left.remove(winner)
            progress.update()
    with_fields = best.adding(*(name for name in _FIELDS if name in candidates))
    return with_fields if merit(with_fields) > best_merit + least_gain else best


def varying(names: Sequence[str], samples: Samples) -> tuple[str, ...]:
    """Those features that are not the same in all samples."""
    varies = (samples.features != samples.features[:1]).any(axis=0)
    return tuple(name for name in names if varies[COLUMN[name]])
