import pytest

OLD = "We solve the the equation.\n\nThe error is small.\n\nThe method is fast.\n\nThe proof is short.\n"
NEW = "A first line is is added.\n\n" + OLD.replace("is small", "isn't small")


@pytest.fixture(autouse=True)
def committed(write, git):
    write("paper/a b.tex", OLD)
    git("add", "."), git("commit", "-m", "First draft")


def lines(outcome):
    return {name: [finding["line"] for finding in file["findings"]] for name, file in outcome.files.items()}


def test_only_changed_lines_and_new_files_are_reported(run, write):
    write("paper/a b.tex", NEW), write("new.tex", OLD)
    assert lines(run("--since=HEAD", "--format=json")) == {"new.tex": [1], "paper/a b.tex": [1, 5]}


def test_a_new_name_or_other_line_ends_change_no_line(run, write, git):
    git("mv", "paper/a b.tex", "moved.tex")
    write("moved.tex", OLD + "\nIt doesn't fail.\n")
    assert lines(run("--since=HEAD", "--format=json")) == {"moved.tex": [9]}
    git("commit", "-am", "Move it")
    write("moved.tex", OLD.replace("\n", "\r\n"))
    assert run("--since=HEAD").status == 0


def test_fixing_leaves_the_old_lines_alone(run, write):
    path = write("paper/a b.tex", NEW)
    assert run("--since=HEAD", "--fix").status == 0
    assert path.read_text() == "A first line is added.\n\n" + OLD.replace("is small", "is not small")


@pytest.mark.parametrize("revision", ["v9", "--output=leak"])
def test_an_unknown_revision_is_named_once(run, write, folder, revision):
    write("b.tex", OLD)
    outcome = run(f"--since={revision}")
    assert outcome.status == 2
    assert outcome.err == f"sciedit: git knows no revision “{revision}” in {folder.resolve()}\n"
