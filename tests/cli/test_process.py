"""The command as a process of its own. Python's audit hooks watch it and stop it at chosen moments."""

import os
import signal
import subprocess
import sys

import pytest

FAULTY = "We solve the the equation.\n" + "% A comment that makes the file long.\n" * 500
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals and resource limits")


def run(*words, before="", **options):
    program = f"import os, sys\n{before}\nfrom sciedit_lsp.cli.main import main\nsys.exit(main())"
    command = [sys.executable, "-B", "-c", program, "check", "--select=repeated-word", *words]
    return subprocess.run(command, capture_output=True, **options)


def test_a_check_uses_no_network_and_a_second_one_loads_no_model(write):
    write("a.tex", "We solve the the equation with a convrgent method.\n")
    watch = "sys.addaudithook(lambda event, details: {} and print('SEEN', event, details[:1], file=sys.stderr))"
    first = run("--format=json", "a.tex", before=watch.format("event.startswith('socket.')"))
    assert (first.returncode, first.stderr.decode()) == (1, "")
    heavy = "event == 'import' and details[0] in ('spacy', 'onnxruntime', 'sklearn')"
    second = run("--format=json", "a.tex", before=watch.format(heavy))
    assert (second.stdout, second.stderr.decode()) == (first.stdout, "")


@posix_only
def test_a_kill_or_a_full_disk_during_a_fix_loses_nothing(write, folder):
    path = write("a.tex", FAULTY)
    kill = "sys.addaudithook(lambda event, to: event == 'os.rename' and 'a.tex' in to[1] and os.kill(os.getpid(), 9))"
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))"

    refused = run("--fix", "--quiet", "a.tex", before=full)
    assert (refused.returncode, path.read_text()) == (2, FAULTY)
    assert refused.stderr.decode() == "sciedit: a.tex: cannot be written (File too large)\n"
    assert list(folder.iterdir()) == [folder / path]

    assert (run("--fix", "a.tex", before=kill).returncode, path.read_text()) == (-signal.SIGKILL, FAULTY)
    assert run("--fix").returncode == 0
    assert path.read_text() == FAULTY.replace("the the", "the")


def test_output_is_utf_8_in_any_locale(write):
    write("a.tex", "Erdős “proved” it.\n")
    done = run("--prose", "a.tex", env=os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"})
    assert "Erdős" in done.stdout.decode()


@posix_only
def test_a_reader_that_stops_early_causes_no_complaint(write):
    write("a.tex", "Some words.\n\n" * 10)
    done = run("--prose", "a.tex", before="reader, writer = os.pipe(); os.dup2(writer, 1); os.close(reader)")
    assert (done.returncode, done.stderr) == (2, b"")


@posix_only
def test_the_libraries_leave_no_telemetry_in_the_home_folder(write, folder):
    write("a.tex", FAULTY)
    (home := folder / "home").mkdir()
    done = run("--no-cache", "a.tex", env={"HOME": str(home)})
    assert (done.returncode, [path for path in home.rglob("*") if "onnxruntime" in path.name]) == (1, [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_under_the_report_gets_one_line(write):
    write("a.tex", FAULTY)
    done = run("--prose", "a.tex", before="os.dup2(os.open('/dev/full', os.O_WRONLY), 1)")
    assert (done.returncode, done.stderr) == (2, b"sciedit: [Errno 28] No space left on device\n")
