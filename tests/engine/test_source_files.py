import codecs
import os
import subprocess
import sys
import unicodedata

import pytest
from checking import check

from sciedit_lsp.engine.source_file import decode_source, read_source, write_source
from sciedit_lsp.errors import InputError

CLEAN = "Poincaré's bound doesn't hold in the the limit. We use an naïve estimate.\n\nWe stop.\n"
RULES = ["contraction", "repeated-word", "a-or-an", "spelling"]
SAVED = {
    "byte order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Latin-1": lambda text: text.encode("latin-1"),
    "Windows-1252": lambda text: text.replace("'", "’").encode("cp1252"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "curly quotes": lambda text: text.replace("'", "’").encode(),
    "no-break spaces": lambda text: text.replace(" naïve", "\xa0naïve").encode(),
    "hard-wrapped": lambda text: text.replace(" naïve", "\nnaïve").encode(),
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and limits")


@pytest.mark.parametrize("language", ["latex", "markdown"])
@pytest.mark.parametrize("saved", SAVED)
def test_a_file_as_saved_gives_the_clean_findings_and_fixing_changes_no_other_byte(tmp_path, saved, language):
    path = tmp_path / "paper"
    path.write_bytes(SAVED[saved](CLEAN))
    original = read_source(path)
    checked, clean = check(original.text, language, rules=RULES), check(CLEAN, language, rules=RULES)
    assert checked.rules == clean.rules == ["contraction", "repeated-word", "a-or-an"]
    write_source(path, original, checked.fixed)
    assert path.read_bytes() == SAVED[saved](clean.fixed)


@pytest.mark.parametrize("content", [b"", codecs.BOM_UTF8, bytes(range(1, 256)), b"<?xml encoding='utf-7'?>+AOk-\xe9"])
def test_odd_bytes_come_back_unchanged(content):
    source = decode_source(content, "paper")
    assert source.encode(source.text + "!") == content + b"!"


def test_binary_and_huge_files_are_refused(tmp_path):
    with pytest.raises(InputError, match="figure: not a text file"):
        decode_source(b"\x89PNG\r\n\x1a\n\0\0", "figure")
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(20_000_001)
    with pytest.raises(InputError, match="larger than the limit of 20 MB"):
        read_source(tmp_path / "huge")


def test_a_character_that_the_encoding_lacks_or_a_newer_save_leaves_the_file_alone(tmp_path):
    path = tmp_path / "paper.tex"
    path.write_bytes(b"caf\xe9 au lait")
    original = read_source(path)
    with pytest.raises(InputError, match="cannot be written in"):
        write_source(path, original, "α")
    path.write_bytes(b"newer")
    with pytest.raises(InputError, match="changed while"):
        write_source(path, original, "fixed")
    assert path.read_bytes() == b"newer"


@posix_only
def test_writing_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.tex", tmp_path / "link.tex"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_source(link, read_source(link), "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)


@posix_only
@pytest.mark.parametrize(
    "mishap",
    ["resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))", "os.fsync = lambda _: os.kill(os.getpid(), 9)"],
    ids=["full disk", "kill"],
)
def test_a_mishap_during_a_write_loses_nothing(tmp_path, mishap):
    path = tmp_path / "paper.tex"
    path.write_text("old")
    script = f"""
import os, pathlib, resource, sys
from sciedit_lsp.engine.atomic_write import write_atomically
{mishap}
write_atomically(pathlib.Path(sys.argv[1]), b"new" * 1000)"""
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True)
    assert run.returncode == -9 or b"cannot be written (File too large)" in run.stderr
    assert path.read_text() == "old"
