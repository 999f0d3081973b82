import asyncio

import pytest
from checking import check

from sciedit_lsp.edits import Edit, apply_edits
from sciedit_lsp.server.buffer import Buffer
from sciedit_lsp.server.lines import Lines
from sciedit_lsp.server.result import Result
from sciedit_lsp.server.tracked import Tracked
from sciedit_lsp.server.typing_grace import is_unfinished


@pytest.mark.asyncio(loop_scope="session")
async def test_a_typed_word_is_flagged_after_the_pause_and_other_findings_never_flicker(pushed, tmp_path):
    buffer = pushed.open(tmp_path / "paper.tex", "It doesn't hold.\n\nWe can't stop.\n")
    assert await buffer.flagged() == ["doesn't", "can't"]
    history = pushed.published[buffer.uri]
    buffer.replace(16, 16, " We measure the temperatru")
    buffer.replace(42, 42, "e")
    await buffer.comes_to_flag("doesn't", "temperatrue", "can't")
    assert all([one.code for one in published.diagnostics].count("contraction") == 2 for published in history)


@pytest.mark.parametrize(
    ("marked", "unfinished"),
    [
        ("We meas«u» the flux.", True),
        ("We mea«x»sure the flux.", False),
        ("We measure «the »the flux.", False),
        ("We measure the« »\n\nIt is large.", True),
        ("We measure the flux«.»\n\nIt is large.", False),
        ("We measure the flux.« »\n", False),
        ("It is large. ^We measure« »It is small.", True),
        ("We ^also« »measure the flux.", False),
        ("We measure «$» the flux.", True),
        ("We measure the« »\r\nflux.", False),
        ("We measure the« »\r\nIt is large.", True),
    ],
)
def test_what_counts_as_unfinished(marked, unfinished):
    """«…» is the last keystroke, and ^ where the run of keystrokes began."""
    text = marked.replace("^", "")
    start, end = text.index("«"), text.index("»")
    edit = Edit(start, start, text[start + 1 : end])
    typed_from = marked.index("^") if "^" in marked else start
    assert is_unfinished(text.replace("«", "").replace("»", ""), edit, typed_from=typed_from) is unfinished


async def test_shown_findings_stay_put_and_new_ones_wait_for_the_pause():
    def result(document):
        findings = check(document.buffer.text, rules=["contraction", "spelling"]).findings
        return Result(document.buffer, findings, [])

    def shown(document):
        return [document.buffer.text[one.start : one.end] for one in document.shown]

    text = "It doesn't hold. We measure the temperatru and can't stop.\n\nIt won't do.\n"
    document = Tracked(Buffer("untitled:1", None, None, "latex", 1, Lines(text, "utf-16")))
    document.show(result(document))
    cursor = text.index(" and")
    document.edit(Edit(cursor, cursor, "e"))
    paused = asyncio.Event()
    document.await_pause(2, lambda _: paused.set())
    document.show(result(document))
    assert shown(document) == ["doesn't", "can't", "won't"]
    assert "and cannot stop" in apply_edits(document.buffer.text, document.shown[1].fixes[0].edits)
    await paused.wait()
    assert shown(document) == ["doesn't", "temperatrue", "can't", "won't"]
