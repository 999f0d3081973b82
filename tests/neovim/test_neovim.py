import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.skipif(not shutil.which("nvim"), reason="Neovim is not installed")
def test_an_authors_session_in_headless_neovim(tmp_path):
    environment = os.environ | {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CACHE", "DATA", "STATE")}
    environment["PATH"] = sysconfig.get_path("scripts") + os.pathsep + environment["PATH"]
    command = ["nvim", "--clean", "-n", "-l", HERE / "session.lua", HERE.parents[1] / "clients" / "neovim"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert run.stdout.splitlines() == ["article", "dictionary", "stale action", "project", "health"], run.stderr
