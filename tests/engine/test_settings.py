import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from checking import check

from sciedit_lsp.engine import reference, settings_edits
from sciedit_lsp.engine.findings import IgnoredFinding
from sciedit_lsp.engine.settings import read_layer
from sciedit_lsp.engine.settings_files import SettingsFiles
from sciedit_lsp.errors import InputError


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("SCIEDIT_CONFIG_DIR", str(tmp_path / "user"))
    return tmp_path / "sciedit.toml"


def test_the_project_wins_over_the_editor_and_that_over_the_user_while_lists_add_up(file):
    (file.parent / "user").mkdir()
    (file.parent / "user" / file.name).write_text(
        'dialect = "british"\nstrictness = "strict"\ndictionary = ["a"]\nlatex.commands.one = "ignore"'
    )
    file.write_text('dialect = "american"\ndictionary = ["c"]\nlatex.commands.two = "ignore"', "utf-8-sig")
    table = {"dialect": "auto", "strictness": "relaxed", "dictionary": ["b"]}
    editor = read_layer(table, origin="editor", folder=Path())
    settings = SettingsFiles().configuration(file.parent / "chapters", editor=editor).settings
    assert (settings.dialect, settings.strictness, settings.dictionary) == ("american", "relaxed", ("a", "b", "c"))
    assert settings.latex.commands == {"one": "ignore", "two": "ignore"}


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ('dialect = "french"', "`dialect`: invalid enum value 'french'; use one of auto, american, british"),
        ("dialekt = 1", "unknown setting `dialekt`; did you mean `dialect`?"),
        ('rules.speling = "off"', "unknown rule `speling`; did you mean `spelling`?"),
        ("rules.spelling = false", "`rules.spelling`: expected `str`, got `bool`"),
        ("exclude = [1]", "`exclude`: expected `str`, got `int`"),
        ('exclude = "drafts"', "`exclude`: expected `array`, got `str`"),
        ("latex.commands.note = 3", "`latex.commands.note`: expected `str`"),
        ('ignored-findings = [{ rule = "spelling" }]', "`ignored-findings`: object missing required field `text`"),
        ("version = 2", "`version`: this sciedit reads version 1"),
    ],
)
def test_a_mistake_is_named_and_costs_only_its_own_value(file, mistake, message):
    file.write_text(f'{mistake}\nrules.contraction = "off"\n')
    configuration = SettingsFiles().configuration(file.parent)
    (problem,) = configuration.problems
    assert problem.startswith(str(file)) and message in problem
    assert configuration.settings.rules == {"contraction": "off"}


def test_a_file_saved_half_way_keeps_its_last_good_values(file):
    files = SettingsFiles()
    file.write_text('dictionary = ["qubit"]\n')
    files.configuration(file.parent)
    file.write_text('dictionary = ["qubit", "\n')
    configuration = files.configuration(file.parent)
    assert configuration.settings.dictionary == ("qubit",)
    assert "line 1" in configuration.problems[0]


def test_an_entry_of_several_words_covers_them_only_together():
    text = "We run a gain gain test on the temperatrue\nfield. The temperatrue is low."
    rules = ["repeated-word", "spelling"]
    assert check(text, rules=rules, dictionary=["gain gain", "Temperatrue field"]).flagged == ["temperatrue"]


def test_comments_in_the_source_suppress_findings():
    text = "% sciedit: off contraction\nIt can't be be so.\n\n% sciedit: on\nIt doesn't hold.\n"
    assert check(text, rules=["contraction", "repeated-word"]).rules == ["repeated-word", "contraction"]


@pytest.mark.parametrize(
    "before",
    [
        "",
        '# Ours\r\n\r\n[rules]  # few\r\nspelling = "error"\r\n',
        'dictionary = ["a"]  # short\nrules = { spelling = "error" }',
        'rules.spelling = "error"  # dotted\n\n[[ignored-findings]]\nrule = "spelling"\ntext = "teh"\n',
    ],
)
def test_edits_keep_comments_and_line_ends_and_are_read_back(file, before):
    file.write_bytes(before.encode())
    awkward = IgnoredFinding("contraction", "it's \"\\ é\x1b\x7f", "a", "b")
    for _ in range(2):
        settings_edits.switch_rule_off(file, "contraction")
        settings_edits.ignore_finding(file, awkward)
        settings_edits.add_word(file, "qubit")
    configuration = SettingsFiles().configuration(file.parent)
    settings, after = configuration.settings, file.read_bytes().decode()
    assert not configuration.problems
    assert (settings.dictionary.count("qubit"), settings.ignored_findings.count(awkward)) == (1, 1)
    assert settings.rules == tomllib.loads(before).get("rules", {}) | {"contraction": "off"}
    assert all(line[line.index("#") :] in after for line in before.splitlines() if "#" in line)
    assert after.count("\r\n") == (after.count("\n") if "\r" in before else 0)
    assert os.listdir(file.parent) == [file.name]  # noqa: PTH208


ADD_WORDS = """
import os, pathlib, sys
from sciedit_lsp.engine.settings_edits import add_word
if sys.argv[2] == "killed":
    os.fsync = lambda _: os._exit(9)
print(flush=True)
input()
for number in range(20):
    add_word(pathlib.Path(sys.argv[1]), f"{sys.argv[2]}{number}")
"""


def test_processes_that_add_words_at_once_keep_them_all_though_one_dies_holding_the_lock(file):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    killed, *others = (
        subprocess.Popen([sys.executable, "-c", ADD_WORDS, file, name], **pipes) for name in ("killed", "one", "two")
    )
    killed.communicate(b"\n")
    for process in others:
        process.stdout.readline()
    for process in others:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in others:
        process.communicate()
    expected = {f"{name}{number}" for name in ("one", "two") for number in range(20)}
    assert set(tomllib.loads(file.read_text())["dictionary"]) == expected


def test_the_schema_and_the_reference_are_up_to_date():
    """If not: python -m sciedit_lsp.engine.reference"""
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert reference.SCHEMA_FILE.read_text("utf-8") == reference.schema_text()
    assert page == reference.page()
    example = tomllib.loads(page.split("```toml")[1].split("```")[0])
    assert not read_layer(example, origin="the example", folder=Path()).problems


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_link_in_a_project_cannot_lead_a_new_word_into_another_kind_of_file(file):
    profile = file.with_name(".profile")
    profile.write_text("# mine\n")
    for target in (profile, file.parent / "new" / "config.toml"):
        file.symlink_to(target)
        with pytest.raises(InputError, match="a link to no settings file"):
            settings_edits.add_word(file, "word")
        file.unlink()
    assert (list(file.parent.iterdir()), profile.read_text()) == ([profile], "# mine\n")
