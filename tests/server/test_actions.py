import pytest
from editing import until

from sciedit_lsp.engine.locations import user_settings_file

pytestmark = pytest.mark.asyncio(loop_scope="session")
TYPO = "We measure the temperatrue of the sample.\n"


async def test_the_preferred_quick_fix_removes_the_finding(pulled, tmp_path):
    buffer = pulled.open(tmp_path / "paper.tex", "For $𝛼$, the bound \\emph{doesn't} hold.\n")
    best, *_ = (await buffer.actions("doesn't")).values()
    assert best.is_preferred
    await buffer.run(best)
    assert buffer.text == "For $𝛼$, the bound \\emph{does not} hold.\n"
    assert await buffer.flagged() == []


async def test_an_action_names_the_version_that_it_was_made_for(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "It holds.\n")
    buffer.replace_all("It doesn't hold.\n")
    best, *_ = (await buffer.actions("doesn't")).values()
    buffer.replace(0, 0, "We see why. ")
    assert best.edit.changes is None
    assert best.edit.document_changes[0].text_document.version == 1


async def test_all_findings_of_one_rule_are_fixed_together(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "It doesn't hold. We don't see an problem.\n")
    await buffer.run((await buffer.actions("doesn't"))["Fix all 2 contraction findings"])
    assert buffer.text == "It does not hold. We do not see an problem.\n"


async def test_fix_all_applies_only_safe_fixes(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "It doesn't hold. " + TYPO)
    (action,) = (await buffer.actions(only=["source.fixAll"])).values()
    await buffer.run(action)
    assert buffer.text == "It does not hold. " + TYPO


async def test_a_word_added_to_the_project_dictionary_passes_in_every_open_document(pushed, tmp_path):
    settings = tmp_path / "sciedit.toml"
    settings.write_text('# Our words\ndictionary = [\n  "qubit",  # physics\n]\n')
    one, other = (pushed.open(tmp_path / name, TYPO) for name in ("one.tex", "other.tex"))
    assert await other.flagged() == ["temperatrue"]
    await one.run((await one.actions("temperatrue"))["Add “temperatrue” to project dictionary"])
    await one.comes_to_flag()
    await other.comes_to_flag()
    assert settings.read_text() == '# Our words\ndictionary = [\n  "qubit",  # physics\n  "temperatrue",\n]\n'


async def test_an_untitled_buffer_without_a_folder_has_only_the_user_dictionary(pushed):
    buffer = pushed.open("untitled:words", "We measure the presssure of the sample.\n")
    actions = await buffer.actions("presssure")
    assert "Add “presssure” to project dictionary" not in actions
    await buffer.run(actions["Add “presssure” to user dictionary"])
    await buffer.comes_to_flag()
    assert "presssure" in user_settings_file().read_text()


async def test_an_ignored_finding_stays_ignored_when_its_text_moves(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "The first bound doesn't hold. The proof doesn't work.\n")
    await buffer.run((await buffer.actions("doesn't"))["Ignore this contraction finding"])
    await buffer.comes_to_flag("doesn't")
    buffer.replace_all("We can't stop.\n\nThe first\nbound   doesn't\nhold.\n")
    assert await buffer.flagged() == ["can't"]


async def test_switching_a_rule_off_writes_to_the_documents_own_folder_and_asks_for_a_new_pull(pulled):
    first, second = pulled.folders
    (second / "chapters").mkdir()
    buffer = pulled.open(second / "chapters" / "one.tex", "It doesn't hold.\n")
    other = pulled.open(first / "other.tex", "It doesn't hold.\n")
    assert await buffer.flagged() == ["doesn't"]
    refreshes = pulled.client.diagnostic_refresh_count
    await buffer.run((await buffer.actions("doesn't"))["Switch contraction off"])
    await until(lambda: pulled.client.diagnostic_refresh_count > refreshes)
    await buffer.comes_to_flag()
    assert await other.flagged() == ["doesn't"]
    assert 'contraction = "off"' in (second / "sciedit.toml").read_text()
    (second / "sciedit.toml").unlink()


async def test_a_broken_settings_file_is_reported_and_left_alone(pushed, tmp_path):
    (tmp_path / "sciedit.toml").write_text("dictionary = [")
    buffer = pushed.open(tmp_path / "paper.tex", TYPO)
    await buffer.run((await buffer.actions("temperatrue"))["Add “temperatrue” to project dictionary"])
    assert "not valid TOML" in await pushed.message("left alone")
    assert (tmp_path / "sciedit.toml").read_text() == "dictionary = ["


async def test_hover_explains_a_flagged_sentence_and_keeps_its_text_as_text(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "We stop here. The bound $[a](b)```$ doesn't hold.\n")
    hover = await buffer.hover("bound")
    assert buffer.under(hover.range) == "The bound $[a](b)```$ doesn't hold."
    assert "%** likely to need editing" in hover.contents.value
    assert hover.contents.value.endswith("````text\nThe bound $[a](b)```$ does not hold.\n````")
    assert await buffer.hover("stop") is None


async def test_a_request_for_another_kind_of_action_gets_none(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "It doesn't hold.\n")
    assert await buffer.actions("doesn't", only=["source.organizeImports"]) == {}
