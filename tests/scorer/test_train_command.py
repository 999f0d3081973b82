"""`sciedit train` and `sciedit evaluate` on a small manuscript, whose editor always replaces "i.e." by "that is"."""

import json
import subprocess
from itertools import product

import pytest
from checking import ENGINE

from sciedit_lsp.cli.main import main
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.markup.prose import Language

NOUNS = ("error", "cost", "bias", "variance", "delay", "gap", "noise", "residual", "loss", "drift")
SUBJECTS = ("first model", "new method", "baseline")
HABIT = "The overhead of the solver is stable, i.e., it does not grow over time."
PLAIN = "The overhead of the solver is stable and does not grow over time."


def manuscript(link):
    paragraphs = [
        f"We measure the {noun} of the {subject} on \\emph{{all}} samples and report it in Table~\\ref{{t}}.\n"
        f"The {noun} of the {subject} is small, {link}, it stays below $\\epsilon$."
        for noun, subject in product(NOUNS, SUBJECTS)
    ]
    return "\\section{Results}\n\n" + "\n\n".join(paragraphs) + "\n"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manuscript")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=0"]
    subprocess.run([*git, "init", "-q"], check=True)
    for link in ("i.e.", "that is"):
        (folder / "paper.tex").write_text(manuscript(link))
        subprocess.run([*git, "add", "."], check=True)
        subprocess.run([*git, "commit", "-qm", link], check=True)
    return folder


@pytest.fixture(scope="module")
def revisions(repository):
    return ["--revisions", str(repository), "HEAD~", "HEAD"]


@pytest.fixture(scope="module")
def models(revisions, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "models"
    assert main(["train", "scorer", *revisions, "--output", str(folder)]) == 0
    return folder


def test_a_scorer_trained_on_two_revisions_learns_the_editors_habit(models, tmp_path, capsys):
    (tmp_path / "sciedit.toml").write_text(f"models = {json.dumps(str(models))}\n")
    (tmp_path / "next.tex").write_text(f"{HABIT}\n\n{PLAIN}\n")
    capsys.readouterr()
    assert main(["check", "--format", "json", str(tmp_path / "next.tex")]) == 1
    (report,) = json.loads(capsys.readouterr().out)["files"]
    habit, plain = (one["probability"] for one in report["sentences"])
    (flag,) = (one for one in report["findings"] if one["rule"] == "needs-editing")
    assert "“i.e.” is an abbreviation." in flag["message"]
    assert habit > 0.6 > 0.4 > plain
    assert ENGINE.check(HABIT, Language.LATEX, Settings()).probabilities[0] < 0.5


def test_the_article_corrector_and_the_scorer_share_a_folder(revisions, tmp_path):
    for model in ("articles", "scorer"):
        assert main(["train", model, *revisions, "--output", str(tmp_path)]) == 0
    listed = json.loads((tmp_path / "sciedit-models.json").read_text())["files"]
    assert len(listed) > 1
    assert ENGINE.check(HABIT, Language.LATEX, Settings(models=str(tmp_path))).probabilities[0] > 0.6


def test_training_again_repairs_a_damaged_model_and_gives_the_same_bytes(models, revisions):
    trained = (models / "scorer.json").read_bytes()
    (models / "scorer.json").write_text("damaged")
    assert main(["train", "scorer", *revisions, "--output", str(models)]) == 0
    assert (models / "scorer.json").read_bytes() == trained


def test_evaluation_reports_on_the_test_blocks_and_draws_the_plot(models, revisions, tmp_path, capsys):
    plot = tmp_path / "reliability.svg"
    assert main(["evaluate", "checks", *revisions, "--models", str(models), "--test-blocks", "--plot", str(plot)]) == 0
    assert "| sentence scorer | 16 | 1.000 |" in capsys.readouterr().out
    assert "predicted probability" in plot.read_text(encoding="utf-8")


def test_the_papers_tables_are_rebuilt_from_edited_text(tmp_path):
    before, after = (manuscript(link).split("\n\n") for link in ("i.e.", "that is"))
    lines = (json.dumps({"text": old, "references": [new]}) for old, new in zip(before, after, strict=True))
    (tmp_path / "aesw.jsonl").write_text("\n".join(lines))
    assert main(["evaluate", "papers", "--only", "remse", "--sets", str(tmp_path), "--output", str(tmp_path)]) == 0
    tables = (tmp_path / "remse.md").read_text(encoding="utf-8")
    assert "Starting features: 22, 43 " in tables
    assert "| bool.w.L1 | 1.000 | 1.000 | 1.000 |" in tables
    assert (tmp_path / "reliability.svg").exists()


def test_bad_input_gets_one_line_and_leaves_no_model(repository, tmp_path, capsys):
    (tmp_path / "old.md").write_text("This is proof. It is short.")
    (tmp_path / "new.md").write_text("This is a proof. It is short.")
    for source, complaint in [
        ([], "no edited text"),
        (["--versions", tmp_path / "old.md", tmp_path / "new.md"], "too little to learn from"),
        (["--versions", tmp_path / "old.md", tmp_path / "lost.md"], "lost.md"),
        (["--revisions", repository, "HEAD", "HEAD"], "differ in no sentence"),
        (["--revisions", repository, "HEAD", "nowhere"], "nowhere"),
    ]:
        assert main(["train", "scorer", *map(str, source), "--output", str(tmp_path / "models")]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert complaint in line
        assert not list(tmp_path.glob("models/*"))
