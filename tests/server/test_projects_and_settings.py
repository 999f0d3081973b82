import shutil

import pytest
from editing import until
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")
FAULTY = "It doesn't hold.\n"
ROOT = "\\documentclass{book}\n%s\n\\begin{document}\n\\input{one}\n\\input{two}\n\\end{document}\n"


async def test_a_saved_settings_file_takes_effect_with_no_word_from_the_editor(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", FAULTY)
    assert await buffer.flagged() == ["doesn't"]
    (tmp_path / "sciedit.toml").write_text('strictnes = "strict"\n[rules]\ncontraction = "off"\n')
    await buffer.comes_to_flag()
    assert "did you mean `strictness`?" in await pushed.message("`strictnes`")


async def test_a_missing_model_folder_is_reported_and_checking_goes_on(pushed, tmp_path):
    (tmp_path / "sciedit.toml").write_text('models = "ours"\n')
    assert await pushed.open(tmp_path / "paper.tex", FAULTY).flagged() == ["doesn't"]
    assert "no such model folder" in await pushed.message("`models`")


async def test_each_folder_has_its_own_editor_settings_under_the_projects(pulled):
    def configure(values):
        pulled.client.set_configuration(values, section="sciedit", scope_uri=first.as_uri())
        pulled.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(None))

    first, second = pulled.folders
    (first / "own").mkdir()
    (first / "own" / "sciedit.toml").write_text('rules.contraction = "on"\n')
    quiet, *others = (pulled.open(folder / "settings.tex", FAULTY) for folder in (first, first / "own", second))
    configure({"rules": {"contraction": "off"}, "dialect": None, "dictionary": []})
    await quiet.comes_to_flag()
    assert [await other.flagged() for other in others] == [["doesn't"]] * 2
    configure({})
    await quiet.comes_to_flag("doesn't")
    assert not pulled.client.messages


async def test_a_chapter_follows_the_macros_in_its_roots_open_buffer(pushed, tmp_path):
    (tmp_path / "main.tex").write_text(ROOT % "\\newcommand{\\thing}{result}")
    (tmp_path / "one.tex").write_text("We prove a \\thing{} here.\n")
    chapter = pushed.open(tmp_path / "one.tex", "We prove a \\thing{} here.\n")
    assert await chapter.flagged() == []
    root = pushed.open(tmp_path / "main.tex", ROOT % "\\newcommand{\\thing}{result}")
    root.replace_all(ROOT % "\\newcommand{\\thing}{estimate}")
    await chapter.comes_to_flag("a")
    root.close()
    await chapter.comes_to_flag()


async def test_the_project_check_covers_unopened_chapters_and_keeps_them_current(pulled, tmp_path):
    for name, text in {"main": ROOT % "", "one": "It holds.\n", "two": FAULTY, "stray": FAULTY}.items():
        (tmp_path / f"{name}.tex").write_text(text)
    chapter = pulled.open(tmp_path / "one.tex", "It holds.\n")
    assert (await pulled.execute("sciedit.checkProject", chapter.uri))["files"] == 3

    def codes():
        return {one.code for one in pulled.published[(tmp_path / "two.tex").as_uri()][-1].diagnostics}

    assert "contraction" in codes()
    assert not pulled.published[chapter.uri]
    (tmp_path / "two.tex").write_text("It holds holds here.\n")
    await until(lambda: "repeated-word" in codes())
    opened = pulled.open(tmp_path / "two.tex", FAULTY)
    assert await opened.flagged() == ["doesn't"]
    assert not codes()


async def test_without_a_document_the_project_is_the_workspace(pulled):
    note = pulled.folders[0] / "note.md"
    note.write_text(FAULTY)
    await pulled.execute("sciedit.checkProject")
    assert "contraction" in {one.code for one in pulled.published[note.as_uri()][-1].diagnostics}


async def test_a_project_past_the_limit_is_refused(pulled):
    folder = pulled.folders[1] / "notes"
    folder.mkdir()
    for number in range(1001):
        (folder / f"{number}.md").touch()
    assert await pulled.execute("sciedit.checkProject") is None
    assert "set `exclude`" in await pulled.message("over 1,000 files")
    shutil.rmtree(folder)
    pulled.client.messages.clear()
