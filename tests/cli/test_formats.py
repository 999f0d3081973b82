import json
import re
import sys

import pytest

from sciedit_lsp.cli import progress
from sciedit_lsp.cli.formats import sarif

SOURCE = "% 𝛼\r\nFor $𝛼$ we solve the the equation.\r\n"
RAMBLING = "This results is show that a methods which proposed by us are work more better then other method."


def test_json_counts_code_points_of_the_text_as_stored(run, write):
    write("a.tex", SOURCE)
    file = run("--format=json", "a.tex").files["a.tex"]
    [finding], [sentence] = file["findings"], file["sentences"]
    [edit] = finding["fixes"][0]["edits"]
    assert SOURCE[: edit["start"]] + edit["text"] + SOURCE[edit["end"] :] == SOURCE.replace("the the", "the")
    place = {key: finding[key] for key in ("rule", "severity", "start", "end", "line", "column")}
    assert place == {"rule": "repeated-word", "severity": "warning", "start": 26, "end": 29, "line": 2, "column": 22}
    assert SOURCE[sentence["start"] : sentence["end"]] == "For $𝛼$ we solve the the equation."
    assert 0 <= sentence["probability"] <= 1


def test_the_full_report_points_at_the_fault(run, write):
    write("a.tex", SOURCE)
    outcome = run("a.tex")
    assert outcome.out.splitlines() == [
        "a.tex:2:22: repeated-word: “the” is written twice.",
        "    2 | For $𝛼$ we solve the the equation.",
        "      |                      ^^^",
        "      = safe fix: Delete one “the”",
        "",
    ]
    assert outcome.err == "1 finding in 1 file. --fix would correct 1.\n"
    assert run("a.tex", "--format=concise", "--quiet").out == outcome.out.splitlines(keepends=True)[0]


def test_a_long_line_is_cut_to_the_terminal_around_the_fault(run, write):
    write("a.tex", "The sum is small. " * 40 + "\tFor $数$ it doesn't hold. " + "The sum is small. " * 40)
    _, excerpt, carets, *_ = run("a.tex").out.splitlines()
    assert len(excerpt) <= 100
    assert re.fullmatch(r" +1 \| ….*…", excerpt)
    assert carets.index("^^^^^^^") == excerpt.index("doesn't") + 1  # 数 takes two columns


def test_the_text_cannot_send_codes_to_the_terminal(run, write):
    write("a.tex", "We solve the the equation \x1b]0;title\x07 for \x9b2J $x$.\n")
    for options in ([], ["--prose"], ["--worst=1"], ["--format=github"]):
        assert not re.search("[\x1b\x07\x9b]", run(*options).out)


def test_only_a_terminal_gets_colours_and_a_progress_bar(run, write, monkeypatch):
    write("a.tex", SOURCE)
    monkeypatch.setattr(progress, "_DELAY_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)

    def decorations():
        outcome = run()
        return "\x1b[33m^^^" in outcome.out, "sentences" in outcome.err

    assert decorations() == (False, False)
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert decorations() == (True, True)
    monkeypatch.setenv("NO_COLOR", "1")
    assert decorations() == (False, True)


def test_github_annotations_escape_the_file_name(run, write):
    write("a,100%.tex", SOURCE)
    assert run("--format=github").out == (
        "::warning title=sciedit (repeated-word),file=a%2C100%25.tex,line=2,col=22,endColumn=25"
        "::“the” is written twice. Fix: Delete one “the”\n"
    )


def test_sarif_has_the_rule_the_region_and_the_fix(run, write):
    write("my paper.tex", SOURCE)
    [log] = json.loads(run("--format=sarif").out)["runs"]
    [result] = log["results"]
    assert result["ruleId"] in [rule["id"] for rule in log["tool"]["driver"]["rules"]]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20paper.tex"},
        "region": {"startLine": 2, "startColumn": 22, "endLine": 2, "endColumn": 25},
    }
    [replacement] = result["fixes"][0]["artifactChanges"][0]["replacements"]
    assert (replacement["deletedRegion"]["endColumn"], replacement["insertedContent"]) == (26, {"text": ""})


def test_the_worst_sentences_are_ranked_across_files(sciedit, write):
    write("a.tex", "We prove the theorem.\n\nThe error is small.\n"), write("b.tex", f"It holds.\n\n{RAMBLING}\n")
    rows = sciedit("check", "--worst=3", "--format=concise").out.splitlines()
    assert re.fullmatch(rf"b.tex:3:1: \d+% {RAMBLING}", rows[0])
    percentages = [int(re.search(r"(\d+)%", row)[1]) for row in rows]
    assert (len(rows), percentages) == (3, sorted(percentages, reverse=True))
    assert "= fixed: " in sciedit("check", "--worst=1").out
    [file] = sciedit("check", "--worst=1", "--format=json").files.values()
    assert (file["path"], len(file["sentences"])) == ("b.tex", 1)


def test_the_prose_is_printed_as_it_was_read(run, write):
    write("a.tex", "\\section{Proof}\n% no\nLet $f$ be \\emph{smooth}~\\citep{a},\n``as they say''.\n")
    outcome = run("--prose")
    assert outcome.status == 0
    assert outcome.out.splitlines() == [
        "a.tex:1: heading: Proof",
        'a.tex:3: paragraph: Let ⟨math⟩ be smooth ⟨citation⟩, ⟦"as they say"⟧.',
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.parametrize("form", ["full", "concise", "json", "sarif", "github", "html"])
def test_no_format_trips_over_an_odd_name_or_passes_on_a_command(run, write, form):
    name = "::error::caf\udce9\x1b[2J\x9b.md"
    write(name, "We solve `\x1b[2J\x9b` with the the method.\n")
    outcome = run(f"--format={form}")
    assert outcome.status == 1
    assert not re.search("[\x1b\x9b]|^::error", outcome.out, re.MULTILINE)
    if form == "json":
        assert list(outcome.files) == [name]
    if form == "sarif":
        assert "caf%E9%1B" in outcome.out


def test_a_sarif_message_has_neither_links_nor_placeholders():
    assert sarif._message(r"{0} \[a](1) \b") == {"text": r"{{0}} \\\[a\](1) \b"}
