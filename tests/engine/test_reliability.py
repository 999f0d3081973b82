import gc
import os
import subprocess
import sys
from itertools import islice

import pytest
from checking import ENGINE, check
from hypothesis import given, settings
from hypothesis import strategies as st

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.checks.catalogue import RULES
from sciedit_lsp.checks.rule import Suggestion
from sciedit_lsp.edits import Edit, Fix
from sciedit_lsp.engine.analysis_store import AnalysisStore
from sciedit_lsp.engine.document import Document
from sciedit_lsp.engine.merging import merge_suggestions
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.markup.prose import Language

SETTINGS = Settings()
PAPERS = {
    Language.LATEX: "\\newcommand{\\kind}{exact}\n\\section{An result}\n\nWe find a \\kind{} bound on $x^2$. It doesn't"
    " hold.\r\n\r\nThe the colour is\n\\[ c = 1 \\]\nWhere $c$ is a color.\\footnote{See an table.}\n",
    Language.MARKDOWN: "# An result\n\nWe find a *exact* bound on $x^2$. It doesn't hold.\r\n\r\n"
    "```\ncan't\n```\n\n- The the colour is a color.\n",
}
PIECES = ["", "𝛼", "\n", "\r\n", "\r", "\n\n", "\f", "$", "{", "}", "`", "%", '"', "e", " the ", ". ", "\\def\\kind{b}"]
EDITS = st.lists(st.tuples(st.integers(0, 250), st.integers(0, 4), st.sampled_from(PIECES)), min_size=1, max_size=5)


def advance(document, text, language=Language.LATEX):
    document.update(text, ENGINE.read(text, language, SETTINGS, previous=document.outline.prose), SETTINGS)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(list(PAPERS)), EDITS)
def test_checking_edit_by_edit_gives_what_a_fresh_check_gives(language, edits):
    document, text = Document(None, SETTINGS, ENGINE.store(SETTINGS)), PAPERS[language]
    for start, length, piece in [(0, 0, ""), *edits]:
        text = text[:start] + piece + text[start + length :]
        advance(document, text, language)
        document.analyse(characters=60, near=start)  # some sentences are still pending at the next edit
        document.report()
    while document.pending:
        document.analyse(characters=1)
    edited, fresh = document.report(), ENGINE.check(text, language, SETTINGS)
    assert (edited.findings, edited.sentences()) == (fresh.findings, fresh.sentences())


def test_a_sentences_analysis_does_not_depend_on_its_batch():
    sentences = ENGINE.check(PAPERS[Language.LATEX], Language.LATEX, SETTINGS).outline.sentences
    analyser = ENGINE.store(SETTINGS).analyser
    assert analyser.analyse(sentences) == [analyser.analyse([sentence])[0] for sentence in sentences]


def test_the_sentences_near_the_cursor_come_first():
    text = "".join(f"Run {number} doesn't converge.\n\n" for number in range(50))
    document = Document(None, SETTINGS, ENGINE.store(SETTINGS))
    advance(document, text)
    document.analyse(characters=60, near=text.index("Run 30") + 5)
    report = document.report()
    assert ([one.number for one in report.sentences()], report.complete) == ([29, 30, 31], False)


def test_one_fault_gives_one_finding_and_keeps_its_safe_fix():
    first = Suggestion("needless-word", 0, 3, "", (Fix("", (Edit(0, 4, ""),)),), 0.99)
    second = Suggestion("repeated-word", 4, 7, "", (Fix("", (Edit(3, 7, ""),), safe=True),), 0.9)
    whole, other = Suggestion("needs-editing", 0, 12, ""), Suggestion("spelling", 8, 12, "", confidence=0.5)
    merged = merge_suggestions("the the flux", [second, whole, other, first])
    assert [one.rule for one in merged] == ["needless-word", "needs-editing", "spelling"]
    assert merged[0].fixes[0].safe


def test_a_check_that_raises_costs_that_check_on_that_sentence(monkeypatch, caplog):
    sound = RULES["contraction"].check
    monkeypatch.setattr(RULES["contraction"], "check", lambda one: 1 / 0 if "cursed" in one.text else sound(one))
    checked = check("The cursed bound bound can't hold. A blessed one doesn't.", rules=["contraction", "repeated-word"])
    assert checked.rules == ["repeated-word", "contraction"] and checked.flagged[1] == "doesn't"
    assert "contraction" in caplog.text


def test_a_sentence_that_breaks_the_models_costs_only_itself(monkeypatch, caplog):
    analyser = ENGINE.store(SETTINGS).analyser
    sound = analyser.analyse
    monkeypatch.setattr(analyser, "analyse", lambda all: 1 / 0 if "fatal" in repr(all) else sound(all))
    assert check("This fatal one can't pass. Its neighbour doesn't.", rules=["contraction"]).flagged == ["doesn't"]
    assert "could not be analysed" in caplog.text


def test_ten_thousand_edits_over_twenty_documents_leave_memory_flat():
    """The models are left out, or this would take minutes."""

    class NoModels:
        def analyse(self, sentences):
            return [Analysis(words=3, suggestions=(Suggestion("contraction", 0, 2, one.text),)) for one in sentences]

    def edits():
        store = AnalysisStore(None, "", disk_cache=False)
        store.analyser = NoModels()
        documents = [Document(None, SETTINGS, store) for _ in range(20)]
        for number in range(10_000):
            document = documents[number % 20]
            advance(document, f"Run {number} ends.\n")
            document.analyse(characters=100)
            yield document.report()

    def blocks_after(count):
        assert all(report.findings for report in islice(reports, count))
        gc.collect()
        return sys.getallocatedblocks()

    reports = edits()
    settled = blocks_after(5000)
    assert blocks_after(4999) - settled < 1000


HOSTILE = """
import resource, sys
from pathlib import Path
from sciedit_lsp.cli.main import main

def forbid_sockets(event, arguments):
    if event in ("socket.__new__", "socket.connect", "socket.getaddrinfo"):
        print("SOCKET", event)

sys.addaudithook(forbid_sockets)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))
sys.exit(main(["check", "--format", "concise", "--select", "contraction", *sys.argv[1:]]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_hostile_documents_cost_bounded_time_and_memory_and_open_no_socket(tmp_path):
    os.mkfifo(tmp_path / "pipe.tex")
    with (tmp_path / "huge.tex").open("wb") as stream:
        stream.truncate(10**10)
    hostile = {
        "macros.tex": "\\def\\a{\\a\\a}\\def\\b{x \\c\\c\\c}\\def\\c{\\b\\b\\b}\nWe use \\a{} and \\b{}.",
        "cycle.tex": "\\input{cycle}\\input{pipe}\\input{huge}\\input{/dev/zero}",
        "nested.tex": "{" * 10_000 + "deep" + "}" * 10_000,
        "nested.md": "> " * 10_000 + "deep",
        "line.tex": "The same short sentence fills one line. " * 25_000,
        "sentence.tex": "word and " * 25_000 + "more.",
    }
    for name, text in hostile.items():
        (tmp_path / name).write_text(f"{text}\n\nThe rest doesn't suffer.\n")
    run = subprocess.run([sys.executable, "-c", HOSTILE, *hostile], cwd=tmp_path, capture_output=True, text=True)
    assert [line.partition(":")[0] for line in run.stdout.splitlines() if "contraction" in line] == list(hostile)
    assert "longer than the limit of 3,000 characters" in run.stderr
    assert "SOCKET" not in run.stdout
