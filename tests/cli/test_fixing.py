import codecs
import os
import subprocess
import unicodedata

import pytest
from msgspec.structs import replace

from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.engine import placing

FAULTY = "Poincaré solved the the equation.\n\nIt doesn't convrge for $x$.\n"
FIXED = "Poincaré solved the equation.\n\nIt does not convrge for $x$.\n"
SAVED_AS = {
    "utf-8": str.encode,
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 1).encode(),
    "no final line end": lambda text: text.rstrip().encode(),
    "latin-1": lambda text: text.encode("latin-1"),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "curly apostrophe": lambda text: text.replace("'", "’").encode(),
    "curly apostrophe in windows-1252": lambda text: text.replace("'", "’").encode("cp1252"),
    "no-break space": lambda text: text.replace("for ", "for\xa0").encode(),
    "hard-wrapped": lambda text: text.replace(" solved ", "\nsolved\n").encode(),
}


@pytest.mark.parametrize("name", ["paper.tex", "PAPER.MD"])
@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_gets_the_same_findings_and_no_other_byte_changes(run, write, form, name):
    path = write(name, SAVED_AS[form](FAULTY))
    findings = run("--format=json").files[name]["findings"]
    assert [finding["rule"] for finding in findings] == ["repeated-word", "contraction", "spelling"]
    outcome = run("--fix")
    assert path.read_bytes() == SAVED_AS[form](FIXED)
    assert (outcome.status, outcome.err) == (1, "Applied 2 fixes. 1 finding left in 1 file.\n")


def test_what_is_left_is_placed_in_the_fixed_text(run, write):
    write("a.tex", FAULTY)
    [left] = run("--fix", "--format=json").files["a.tex"]["findings"]
    assert FIXED[left["start"] : left["end"]] == "convrge"


def test_fixes_that_touch_each_other_are_all_applied(run, write):
    path = write("a.tex", "We solve the the the the equation.\n")
    assert run("--fix").status == 0
    assert path.read_text() == "We solve the equation.\n"


def test_a_file_without_fixes_is_not_written(run, write):
    path = write("a.tex", FIXED)
    before = path.stat()
    run("--fix")
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_standard_input_comes_back_fixed_and_the_named_file_stays(run, write):
    path = write("a.tex", FAULTY)
    outcome = run("--fix", "--stdin-filename=a.tex", stdin=FAULTY.encode("latin-1"))
    assert outcome.raw == FIXED.encode("latin-1")
    assert "a.tex:3:13: spelling" in outcome.err
    assert path.read_bytes() == FAULTY.encode()
    assert run("--fix", "-", stdin=FIXED.encode()).out == FIXED


@pytest.mark.parametrize("form", ["utf-8", "byte order mark", "crlf", "latin-1", "no final line end"])
def test_the_diff_writes_nothing_and_applies_as_a_patch(run, write, form):
    path = write("my paper.tex", SAVED_AS[form](FAULTY))
    outcome = run("--diff")
    assert (outcome.status, path.read_bytes()) == (1, SAVED_AS[form](FAULTY))
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply", "-p0"], input=outcome.raw, check=True)
    assert path.read_bytes() == SAVED_AS[form](FIXED)
    assert run("--diff").status == 0


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("y\nn\n1\ny\n", "It is not so. It isn't new. They converge. It is not odd."),
        ("what?\n\n7\nabort\n10\nall\nno\n", "It is not so. It is not new. They convrge. It is not odd."),
        ("s\ny\n", "It isn't so. It isn't new. They converge. It isn't odd."),
        ("y\nq\ny\ny\n", "It is not so. It isn't new. They convrge. It isn't odd."),
        ("y\n", "It is not so. It isn't new. They convrge. It isn't odd."),
    ],
    ids=["one by one", "all of a rule", "none of a rule", "quit", "end of input"],
)
def test_a_review_applies_exactly_what_was_accepted(run, write, answers, expected):
    first, second = write("a.tex", "It isn't so. It isn't new. They convrge. "), write("b.tex", "It isn't odd.")
    run("--interactive", stdin=answers.encode())
    assert first.read_text() + second.read_text() == expected


def test_a_file_saved_during_the_review_is_left_as_it_was_saved(run, write, monkeypatch):
    path = write("a.tex", "It isn't so.")
    monkeypatch.setattr("builtins.input", lambda _: write(path, "Newer words.") and "y")
    outcome = run("--interactive")
    assert (outcome.status, path.read_text()) == (2, "Newer words.")
    assert "changed while it was being checked" in outcome.err


@pytest.mark.parametrize("action", ["--fix", "--interactive"])
def test_a_read_only_file_is_not_asked_about_and_its_includes_are_fixed(run, write, monkeypatch, action):
    main, part = write("main.tex", FAULTY + "\\input{part}\n"), write("part.tex", "It isn't so.")
    access = os.access  # root may write to any file
    monkeypatch.setattr(os, "access", lambda path, mode: access(path, mode) and (path, mode) != (main, os.W_OK))
    outcome = run(action, "main.tex", stdin=b"y\n")
    assert (outcome.status, part.read_text()) == (2, "It is not so.")
    assert main.read_text(encoding="utf-8").startswith(FAULTY)
    assert "main.tex: cannot be written (it is read-only)" in outcome.err
    assert "Applied 1 fix. 3 findings left in 2 files." in outcome.err


def test_nothing_is_fixed_while_the_settings_cannot_be_read(run, write):
    write("sciedit.toml", 'exclude = ["a.tex"]\n[rules')
    path = write("a.tex", FAULTY)
    outcome = run("--fix")
    assert (outcome.status, path.read_bytes()) == (2, FAULTY.encode())
    assert "repeated-word" in outcome.out
    assert run("--fix", "-", stdin=FAULTY.encode()).out == FAULTY


def test_a_fix_that_the_encoding_lacks_is_not_offered(run, write, monkeypatch):
    foreign, plain = Fix("Erdős", (Edit(0, 1, "ő"),), safe=True), Fix("Plain", (Edit(0, 1, "o"),), safe=True)
    monkeypatch.setattr(placing, "shifted", lambda finding, _: replace(finding, fixes=(foreign, plain)))
    path = write("a.tex", "Poincaré isn't here.".encode("latin-1"))
    assert run("--fix").err == "1 finding in 1 file.\n"
    assert "Erdős" not in run("--interactive", stdin=b"y\n").out
    assert path.read_bytes() == "ooincaré isn't here.".encode("latin-1")


@pytest.mark.skipif(not hasattr(os, "setxattr"), reason="needs extended attributes")
def test_a_fixed_file_keeps_its_attributes_and_looks_new_to_make(run, write):
    path = write("a.tex", FAULTY)
    os.utime(path, (0, 0))
    try:
        os.setxattr(path, "user.tag", b"draft")
    except OSError:
        pytest.skip("the file system has no extended attributes")
    run("--fix")
    assert (os.getxattr(path, "user.tag"), path.stat().st_mtime > 0) == (b"draft", True)
