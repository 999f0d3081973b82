"""Tables 1 and 2 and figure 1 of Xiang et al., beside the published figures."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sciedit_lsp.training.articles.experiments import Experiments
from sciedit_lsp.training.articles.materials import SETS, Materials
from sciedit_lsp.training.articles.strategies import NO_TUNING, PAPER_STRATEGIES, SELF_DIFF
from sciedit_lsp.training.plots import new_figure, save_figure
from sciedit_lsp.training.scorer.metrics import Score
from sciedit_lsp.training.tables import markdown_table

TABLES_FILE = "article-tables.md"
FIGURE_FILE = "article-ratios.svg"

_RATIOS = (1, 2, 3, 6, 9)
_PUBLISHED = {  # precision / recall / F1 on NUCLE
    "ME(-SF)": "4.3 / 66.7 / 8.1",
    "ME": "4.5 / 65.8 / 8.4",
    "ME+GA": "5.4 / 68.7 / 10.1",
    "ME+Tuning(-SF)": "13.3 / 26.2 / 17.7",
    "ME+Tuning": "15.9 / 28.2 / 20.0",
    "ME+GA+Tuning": "20.2 / 23.0 / 21.5",
    "no-tuning": "5.4 / 68.7 / 10.1",
    "self-tuning": "20.4 / 21.0 / 20.9",
    "all-tuning": "22.0 / 15.9 / 18.5",
    "self-diff": "20.2 / 23.0 / 21.5",
    "all-diff": "22.8 / 17.0 / 19.5",
}


def write_article_tables(corpus: Path, work: Path, sets: Path, output: Path, *, seed: int) -> None:
    materials = Materials(work, seed)
    runs = {name: Experiments(materials, corpus, sets, name) for name in SETS}
    lines = [
        "# The tables of Xiang et al.",
        "",
        "Precision / recall / F1 in per cent, on the test parts. Written by `sciedit evaluate papers`.",
        *_table("Table 1: feature selection", "model", [_feature_selection(run) for run in runs.values()]),
        *_table("Table 2: decision strategies", "strategy", [_strategies(run) for run in runs.values()]),
        "",
    ]
    for name, run in runs.items():
        sizes = (f"{len(model.keys):,}" for model in (run.plain(), run.pruned(), run.selected()))
        lines.append(
            f"- {name}: {run.test_corrections} corrections in the test part; "
            "{} features in ME, {} in ME(-SF), {} in ME+GA.".format(*sizes)
        )
    output.mkdir(parents=True, exist_ok=True)
    (output / TABLES_FILE).write_text("\n".join([*lines, ""]), encoding="utf-8")
    _plot_ratios(runs, output / FIGURE_FILE)


def _feature_selection(run: Experiments) -> dict[str, Score]:
    pruned, plain, selected = run.pruned(), run.plain(), run.selected()
    return {
        "ME(-SF)": run.score(pruned, NO_TUNING),
        "ME": run.score(plain, NO_TUNING),
        "ME+GA": run.score(selected, NO_TUNING),
        "ME+Tuning(-SF)": run.score(pruned, SELF_DIFF),
        "ME+Tuning": run.score(plain, SELF_DIFF),
        "ME+GA+Tuning": run.score(selected, SELF_DIFF),
        "ME+GA+Tuning, corpus statistics": run.score_with_second_stage(selected, tagged=False),
        "ME+GA+Tuning, corpus statistics, tagger": run.score_with_second_stage(selected, tagged=True),
    }


def _strategies(run: Experiments) -> dict[str, Score]:
    return {strategy.name: run.score(run.selected(), strategy) for strategy in PAPER_STRATEGIES}


def _table(title: str, heading: str, columns: Sequence[Mapping[str, Score]]) -> list[str]:
    rows = [[name, _PUBLISHED.get(name, ""), *(_cell(column[name]) for column in columns)] for name in columns[0]]
    return ["", f"## {title}", "", markdown_table([heading, "published (NUCLE)", *SETS], rows)]


def _cell(score: Score) -> str:
    return " / ".join(f"{100 * value:.1f}" for value in (score.precision, score.recall, score.f1))


def _plot_ratios(runs: Mapping[str, Experiments], path: Path) -> None:
    figure = new_figure(9, 3.6)
    labels = [f"1:{ratio}" for ratio in (*_RATIOS, "all")]
    for place, (name, run) in enumerate(runs.items(), start=1):
        axes = figure.add_subplot(1, len(runs), place, title=name, xlabel="with : without", ylabel="per cent")
        models = [*map(run.sampled, _RATIOS), run.plain()]
        for strategy, when, style in ((NO_TUNING, "before", "--"), (SELF_DIFF, "after", "-")):
            scores = [run.score(model, strategy) for model in models]
            for colour, measure in enumerate(("precision", "recall", "F1")):
                values = [100 * getattr(score, measure.lower()) for score in scores]
                axes.plot(labels, values, f"C{colour}o{style}", label=f"{measure} {when} tuning")
        axes.set_ylim(0, 80)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside right center")
    save_figure(figure, path)
