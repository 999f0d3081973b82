"""Tables and plots of sentence probabilities."""

from collections.abc import Mapping
from pathlib import Path

from sciedit_lsp.checks.scorer.scorer import THRESHOLDS
from sciedit_lsp.language.ngrams import Floats
from sciedit_lsp.training.plots import new_figure, save_figure
from sciedit_lsp.training.scorer.metrics import Labels, auc, brier_score, decision_score, reliability
from sciedit_lsp.training.tables import markdown_table

Results = Mapping[str, tuple[Floats, Labels]]  # by the name of the system

BEST_FOR_F1 = 1 / 3  # a calibrated model's F1 peaks at a threshold of half that F1

_FEWEST_IN_A_BIN = 5


def sentence_table(results: Results) -> str:
    likely = THRESHOLDS["standard"]
    header = ["system", "sentences", "AUC", "Brier", "F1 from 1/3", f"precision from {likely}", f"recall from {likely}"]
    rows = [
        (
            name,
            len(labels),
            auc(predicted, labels),
            brier_score(predicted, labels),
            decision_score(predicted >= BEST_FOR_F1, labels).f1,
            *decision_score(predicted >= likely, labels),
        )
        for name, (predicted, labels) in results.items()
        if len(labels)
    ]
    return markdown_table(header, rows)


def plot_reliability(results: Results, path: Path) -> None:
    """Above, how many of the sentences at each probability were edited; below, how many sentences lie there."""
    figure = new_figure(6, 6.5)
    above, below = figure.subplots(2, sharex=True, height_ratios=(3, 1))
    above.plot((0, 1), (0, 1), linestyle=":", color="gray")
    for name, (predicted, labels) in results.items():
        bins = [one for one in reliability(predicted, labels) if one.sentences >= _FEWEST_IN_A_BIN]
        above.plot([one.predicted for one in bins], [one.observed for one in bins], marker="o", label=name)
        below.hist(predicted, bins=20, range=(0, 1), histtype="step")
    above.set(ylabel="share edited", xlim=(0, 1), ylim=(0, 1))
    above.legend()
    below.set(xlabel="predicted probability", ylabel="sentences")
    save_figure(figure, path)
