import os
import re
from pathlib import Path

import pytest

from sciedit_lsp.markup.prose import SUFFIXES, Language

FAULTY = "We solve the the equation.\n"
CLEAN = "We solve the equation.\n"


def checked(outcome):
    return list(outcome.files)


def test_the_status_says_whether_there_are_findings(run, write):
    write("clean.tex", CLEAN), write("faulty.tex", FAULTY)
    assert (run("clean.tex").status, run("clean.tex").err) == (0, "No findings in 1 file.\n")
    assert run("faulty.tex").status == 1
    assert run("faulty.tex", "--exit-zero").status == 0
    assert run("missing.tex", "--exit-zero").status == 2


def test_each_unusable_file_gets_one_line_and_the_others_are_checked(run, write):
    write("figure.tex", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), write("refs.bib", "@book{}"), write("paper.tex", FAULTY)
    outcome = run("--format=json", "missing.tex", "figure.tex", "refs.bib", "x" * 5000, "paper.tex")
    assert outcome.status == 2
    assert checked(outcome) == ["paper.tex"]
    missing, binary, unknown, _ = outcome.err.splitlines()
    assert missing.startswith("sciedit: missing.tex: ")
    assert binary == "sciedit: figure.tex: not a text file"
    assert unknown == "sciedit: refs.bib: not a known kind of manuscript; name its --language"


def test_a_folder_check_takes_only_its_manuscripts(run, write, git):
    wanted = ["NOTES.MD", "paper.tex", "chapters/one.qmd"]
    for name in [*wanted, "data.txt", ".hidden/a.md", "node_modules/a/b.md", "build/a.tex", "chapters/a.gen.tex"]:
        write(name, CLEAN)
    write("old/a.tex", CLEAN), write("sciedit.toml", 'exclude = ["old/"]'), write(".gitignore", "build/\n*.gen.tex\n")
    assert checked(run("--format=json")) == wanted
    assert checked(run("--format=json", "chapters")) == ["chapters/one.qmd"]


def test_a_named_file_is_checked_even_if_ignored_or_excluded(run, write, git):
    write("build/a.tex", CLEAN), write(".gitignore", "build/\n"), write("sciedit.toml", 'exclude = ["a.tex"]')
    assert checked(run("--format=json", "build/a.tex")) == ["build/a.tex"]
    assert checked(run("--format=json", "--force-exclude", "build/a.tex")) == []


def test_a_repository_inside_the_folder_keeps_its_own_ignored_files_out(run, write, git):
    write("inner/a.tex", CLEAN), write("inner/b.tex", CLEAN), write("inner/.gitignore", "b.tex\n")
    git("init", "inner")
    assert checked(run("--format=json")) == ["inner/a.tex"]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_folder_check_does_not_follow_links(run, write):
    Path("paper").mkdir()
    Path("paper/notes.md").symlink_to(write("private.md", FAULTY).resolve())
    assert run("paper").err == "No LaTeX or Markdown file was found.\n"


def test_includes_are_followed_in_order_and_once(run, write):
    write("main.tex", "\\input{parts/b}\n\\include{parts/a}\n\\input{table.dat}\n")
    write("parts/b.tex", "\\input{main}\n" + FAULTY), write("parts/a.tex", CLEAN), write("table.dat", FAULTY)
    assert checked(run("--format=json", "main.tex", "parts/a.tex")) == ["main.tex", "parts/b.tex", "parts/a.tex"]
    assert checked(run("--format=json", "--no-includes", "main.tex")) == ["main.tex"]


def test_standard_input_takes_its_language_and_settings_from_its_name(sciedit, write):
    write("notes/sciedit.toml", '[rules]\ncontraction = "off"')
    text = b"It doesn't hold for `the the` or the the other.\n"
    outcome = sciedit("check", "--format=concise", "--stdin-filename=notes/a.md", stdin=text)
    assert re.findall(r"a.md:(\S+) (repeated-word|contraction)", outcome.out) == [("1:38:", "repeated-word")]


def test_select_and_ignore_narrow_the_rules(run, sciedit, write):
    write("a.tex", "It doesn't solve the the equation in 3 steps.\n")

    def rules(outcome):
        return [finding["rule"] for finding in outcome.files["a.tex"]["findings"]]

    assert rules(run("--format=json", "--ignore=contraction")) == ["repeated-word"]
    assert rules(sciedit("check", "--format=json", "--select=small-numeral")) == ["small-numeral"]


def test_a_mistake_in_the_settings_is_named_once_and_checking_goes_on(run, write):
    write("sciedit.toml", 'dialekt = "british"'), write("a.tex", FAULTY), write("more/b.tex", FAULTY)
    outcome = run("--format=json")
    assert (outcome.status, len(outcome.files), outcome.err.count("`dialekt`")) == (1, 2, 1)
    assert run("--format=json", "--isolated").err == ""


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--select=contractions"], "did you mean “contraction”"),
        (["--config=none.toml"], "none.toml: no such settings file"),
        (["--worst=0"], "a number from 1 up"),
        (["--fix", "--diff"], "not allowed with"),
        (["-i", "-"], "must come from a file"),
        (["--fix", "-", "a.tex"], "no other paths"),
        (["--diff", "--format=json"], "takes no --format"),
    ],
)
def test_wrong_options_are_refused_by_name(run, words, complaint):
    outcome = run(*words)
    assert (outcome.status, outcome.out) == (2, "")
    assert complaint in outcome.err


def test_the_pre_commit_hook_takes_every_markup_suffix_and_its_command_works(sciedit, write):
    hook = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    pattern, entry = (re.search(rf"{key}: (.*)", hook)[1] for key in ("files", "entry"))
    taken = {suffix for suffix in SUFFIXES if re.search(pattern, f"a{suffix.upper()}")}
    assert taken == {suffix for suffix, language in SUFFIXES.items() if language is not Language.PLAIN}
    write("a.tex", FAULTY)
    assert "repeated-word" in sciedit(*entry.split()[1:], "a.tex").out


def test_an_include_from_outside_the_project_is_neither_quoted_nor_fixed(run, write, monkeypatch):
    other = write("other/secret.tex", FAULTY).absolute()
    write("paper/main.tex", "\\input{../other/secret}\n" + CLEAN)
    assert checked(run("--format=json", "paper/main.tex")) == ["paper/main.tex", "other/secret.tex"]
    monkeypatch.chdir("paper")
    outcome = run("--fix", "--format=json", "main.tex")
    assert (checked(outcome), other.read_text()) == (["main.tex"], FAULTY)
    assert "secret.tex: included from outside the project" in outcome.err
    assert run("--format=json", "main.tex", str(other)).err == ""
    write("../sciedit.toml", "")
    assert checked(run("--format=json", "main.tex")) == ["main.tex", "../other/secret.tex"]


def test_paths_may_stand_on_both_sides_of_an_option(run, write):
    write("a.tex", CLEAN), write("b.tex", CLEAN), write("--fix.tex", CLEAN)
    assert checked(run("a.tex", "--format=json", "b.tex", "--", "--fix.tex")) == ["a.tex", "b.tex", "--fix.tex"]
    assert "unrecognized arguments: --fixx" in run("a.tex", "--fixx", "b.tex").err


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_causes_no_complaint(run, write, caplog, content):
    write("a.tex", content)
    assert (run("--fix").err, caplog.text) == ("No findings in 1 file.\n", "")


def test_a_setting_nested_without_end_costs_only_itself(run, write):
    write("sciedit.toml", "rules" + ".a" * 2000 + " = 1"), write("a.tex", FAULTY)
    outcome = run()
    assert (outcome.status, "`rules.a.a" in outcome.err) == (1, True)
