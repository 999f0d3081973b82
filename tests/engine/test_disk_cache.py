import os
import subprocess
import sys

import pytest
from checking import ENGINE

from sciedit_lsp.checks.analysis import Analysis
from sciedit_lsp.engine.disk_cache import DiskCache
from sciedit_lsp.engine.engine import Engine
from sciedit_lsp.engine.settings import Settings
from sciedit_lsp.language.sentence import Sentence
from sciedit_lsp.markup.prose import Language

TEXT = "The bound doesn't hold. We measure the temperatrue of sample.\n"
ANALYSES = {Sentence("It holds."): Analysis(words=2)}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SCIEDIT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "analyses"


def check(text, path, settings=None):
    """As a new run would, but without loading the models again. Also says how many sentences were analysed."""
    engine, totals = Engine(), [0]
    engine.store(Settings()).analyser = ENGINE.store(Settings()).analyser
    report = engine.check(
        text, Language.LATEX, settings or Settings(), path=path, on_progress=lambda _, total: totals.append(total)
    )
    return report.findings, totals[-1]


def test_a_second_run_analyses_only_what_changed_and_heeds_new_settings(tmp_path):
    findings, analysed = check(TEXT, tmp_path / "paper.tex")
    assert (check(TEXT, tmp_path / "paper.tex"), analysed) == ((findings, 0), 2)
    assert check(TEXT.replace("bound", "limit"), tmp_path / "paper.tex")[1] == 1
    quiet, _ = check(TEXT, tmp_path / "paper.tex", Settings(dictionary=("temperatrue",)))
    assert "spelling" in {one.rule for one in findings} - {one.rule for one in quiet}


def test_a_run_with_no_new_sentence_loads_no_model(tmp_path):
    path = tmp_path / "paper.tex"
    check(TEXT, path)
    path.write_text("% a new comment\n" + TEXT)
    run = subprocess.run([sys.executable, "-X", "importtime", "-m", "sciedit_lsp", "check", path], capture_output=True)
    imported = {line.split(b"|")[-1].strip() for line in run.stderr.splitlines()}
    assert run.returncode == 1 and b"contraction" in run.stdout
    assert not imported & {b"spacy", b"onnxruntime", b"sklearn"}


@pytest.mark.parametrize("damage", [lambda old: old[:-9], lambda old: old[:60] + b"?" + old[61:], lambda old: b""])
def test_a_damaged_cache_only_costs_time(tmp_path, folder, damage):
    first = check(TEXT, tmp_path / "paper.tex")
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert check(TEXT, tmp_path / "paper.tex") == first


def test_a_cache_that_cannot_be_written_only_costs_time(tmp_path, folder):
    folder.parent.write_text("a file in its place")
    assert check(TEXT, tmp_path / "paper.tex") == check(TEXT, tmp_path / "paper.tex")


def test_other_models_do_not_share_the_cache(tmp_path):
    DiskCache("old").store(tmp_path, ANALYSES)
    assert (DiskCache("old").load(tmp_path), DiskCache("new").load(tmp_path)) == (ANALYSES, {})


@pytest.mark.skipif(os.name != "posix", reason="on Windows the user's own folder is private already")
def test_the_cache_is_private(tmp_path, folder):
    DiskCache("").store(tmp_path, ANALYSES)
    assert [path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())] == [0, 0]


def test_the_cache_is_bounded_and_forgets_the_oldest(tmp_path, folder):
    cache = DiskCache("", capacity=10 * 4096)
    for number in range(40):
        cache.store(tmp_path / str(number), ANALYSES)
        for file in folder.iterdir():  # clocks are too coarse to order files written at once
            os.utime(file, (0, file.stat().st_mtime - 10))
    assert len(list(folder.iterdir())) <= 10
    assert (cache.load(tmp_path / "0"), cache.load(tmp_path / "39")) == ({}, ANALYSES)
