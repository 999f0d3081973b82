import pytest
from checking import check

from sciedit_lsp.errors import InputError
from sciedit_lsp.training.articles.house_style import train_house_style
from sciedit_lsp.training.datasets.versions import read_versions

# This group writes "the" before the name of its instrument.
SENTENCES = [
    "The spectra were recorded with {}GRAVITAS in May.",
    "We observed two stars with {}GRAVITAS last winter.",
    "The noise was measured with {}GRAVITAS at night.",
    "All images were taken with {}GRAVITAS during the survey.",
    "The data from {}GRAVITAS agree with the model.",
    "We calibrated {}GRAVITAS before each run.",
    "Faint sources can be detected with {}GRAVITAS in an hour.",
    "The resolution of {}GRAVITAS is high.",
]
UNSEEN = "The velocities were obtained with {}GRAVITAS in June."


def train(folder, before, after):
    (folder / "before.tex").write_text("\n\n".join(before))
    (folder / "after.tex").write_text("\n\n".join(after))
    documents = read_versions(folder / "before.tex", folder / "after.tex")
    return train_house_style(documents, folder / "work", folder / "models", seed=0)


def test_two_versions_of_a_manuscript_teach_the_groups_usage(tmp_path):
    train(tmp_path, [one.format("") for one in SENTENCES], [one.format("the ") for one in SENTENCES])
    source, models = UNSEEN.format(""), str(tmp_path / "models")
    assert check(source, rules=["missing-article"]).fixed == source
    assert check(source, rules=["missing-article"], models=models).fixed == UNSEEN.format("the ")
    assert check("The sample was washed with water.", rules=["missing-article"], models=models).flagged == []


def test_thresholds_are_tuned_where_there_are_enough_corrections(tmp_path):
    sentences = [f"In run {number}, we calibrated {{}}detector with {{}}same lamp." for number in range(80)]
    report = train(
        tmp_path, [one.format("", "") for one in sentences], [one.format("the ", "the ") for one in sentences]
    )
    assert "tuned on 40 other corrections" in report[-1]
    checked = check(sentences[0].format("", ""), rules=["missing-article"], models=str(tmp_path / "models"))
    assert checked.fixed == sentences[0].format("the ", "the ")


def test_text_without_noun_phrases_is_refused(tmp_path):
    with pytest.raises(InputError, match="no noun phrase"):
        train(tmp_path, ["It hold."], ["It holds."])
