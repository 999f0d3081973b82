import random
from pathlib import Path

import pytest
from checking import ENGINE
from editing import until
from lsprotocol import types
from pygls.uris import to_fs_path

from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.markup.prose import Language

pytestmark = pytest.mark.asyncio(loop_scope="session")
FAULTY = "The bound doesn't hold here.\n"


async def test_a_diagnostic_names_its_rule_and_links_to_an_explanation_on_disk(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", FAULTY)
    (found,) = [one for one in await buffer.diagnostics() if one.code == "contraction"]
    assert (buffer.under(found.range), found.source) == ("doesn't", "sciedit")
    assert found.severity != types.DiagnosticSeverity.Error
    assert Path(to_fs_path(found.code_description.href)).read_text("utf-8").startswith("# contraction\n\n")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
async def test_positions_survive_wide_characters_and_every_line_end(pushed, pulled, tmp_path, line_end):
    text = "A line\f with\u2028 odd breaks.\n\nFor $𝛼 é 𝛽$, the bound doesn't hold.\n".replace("\n", line_end)
    assert [editor.capabilities.position_encoding for editor in (pushed, pulled)] == ["utf-16", "utf-8"]
    for editor in (pushed, pulled):
        buffer = editor.open(tmp_path / "paper.tex", text)
        assert await buffer.flagged() == ["doesn't"]
        buffer.replace(text.index("doesn't"), text.index(" hold"), "can't")
        assert await buffer.flagged() == ["can't"]


@pytest.mark.parametrize(
    ("language", "hidden"),
    [
        *((name, "% It can't be.") for name in ("tex", "latex", "plaintex")),
        *((name, "```\nIt can't be.\n```") for name in ("markdown", "quarto", "rmd", "markdown_latex_combined")),
        ("plaintext", ""),
    ],
)
async def test_an_untitled_buffer_is_read_in_its_language(pushed, language, hidden):
    buffer = pushed.open(f"untitled:{language}", f"{hidden}\n\n{FAULTY}", language)
    assert await buffer.flagged() == ["doesn't"]


async def test_an_editor_gets_diagnostics_pushed_or_pulled_but_not_both(pushed, pulled, tmp_path):
    assert pushed.capabilities.diagnostic_provider is None
    buffer = pulled.open(tmp_path / "paper.tex", FAULTY)
    assert await buffer.flagged() == ["doesn't"]
    buffer.close()
    assert await buffer.diagnostics() == []
    assert not pulled.published[buffer.uri]


async def test_closing_a_document_clears_its_diagnostics(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", FAULTY)
    assert await buffer.flagged()
    buffer.close()
    await until(lambda: not pushed.published[buffer.uri][-1].diagnostics)


async def test_a_long_check_shows_progress_once_and_lets_other_edits_through(pushed, tmp_path):
    short = pushed.open(tmp_path / "short.tex", "The bound holds.\n")
    assert await short.flagged() == []
    pushed.client.progress_reports.clear()
    long = pushed.open(tmp_path / "long.tex", "".join(f"Run {number} doesn't converge.\n\n" for number in range(150)))
    assert 0 < len(await long.flagged()) < 150
    short.replace_all(FAULTY)
    assert await short.flagged() == ["doesn't"]
    (reports,) = pushed.client.progress_reports.values()
    await until(lambda: reports and reports[-1].kind == "end")
    assert reports[0].title == "Checking long.tex"
    await long.comes_to_flag(*["doesn't"] * 150)
    long.replace(0, 3, "Trial")
    await long.diagnostics()
    assert len(pushed.client.progress_reports) == 1
    long.close()


async def test_a_document_past_the_limit_is_refused_until_it_shrinks(pushed):
    buffer = pushed.open("untitled:huge", "x" * 20_000_001)
    (notice,) = await buffer.diagnostics()
    assert "larger than the limit of 20 MB" in notice.message
    buffer.replace_all(FAULTY)
    assert await buffer.flagged() == ["doesn't"]


@pytest.mark.parametrize("seed", range(3))
async def test_after_any_edits_the_diagnostics_are_those_of_a_fresh_check(pushed, seed):
    chance = random.Random(seed)
    pieces = ["𝛼", "\r\n", "\r", "\n", "\n\n", "\f", "$", "{", "}", "e", " the", ". ", " can't ", "%", ""]
    text = "\\newcommand{\\it}{the the}\nWe see \\it{} an result $x^2$.\r\n\r\nIt doesn't hold. We stop stop here.\n"
    buffer = pushed.open(f"untitled:random-{seed}", text)
    for _ in range(25):
        start = chance.randrange(len(buffer.text))
        end = min(start + chance.choice([0, 0, 1, 3]), len(buffer.text))
        if "\r\n" not in (buffer.text[start - 1 : start + 1], buffer.text[end - 1 : end + 1]):
            buffer.replace(start, end, chance.choice(pieces))
        if chance.random() < 0.3:
            await buffer.diagnostics()
    fresh = ENGINE.check(buffer.text, Language.LATEX, Settings()).findings
    expected = [(one.rule, one.message, buffer.position(one.start), buffer.position(one.end)) for one in fresh]

    def shown():
        diagnostics = pushed.published[buffer.uri][-1].diagnostics
        return [(one.code, one.message, one.range.start, one.range.end) for one in diagnostics]

    await buffer.diagnostics()
    await until(lambda: shown() == expected)
