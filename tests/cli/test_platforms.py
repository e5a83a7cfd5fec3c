"""What differs on Windows, and under a locale that is not UTF-8."""

import json
import subprocess
import sys

import pytest

LOG = "Error: The rota “Łódź 東京” was declined\n".encode()


def test_run_passes_arguments_as_they_were_typed(tmp_path):
    (tmp_path / "a.tf").touch()
    arguments = ["pa$$w%%rd", "$PATH", "%PATH%", "~", "*.tf", "--", "-h", ""]
    echo = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]
    command = [sys.executable, "-m", "tfdoctor", "run", "--", *echo, *arguments]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path)) == arguments


@pytest.mark.parametrize("format_name", ["json", "markdown", "sarif", "github", "gitlab"])
def test_a_document_is_utf8_under_any_locale(tfdoctor, format_name):
    usual, western = (
        tfdoctor("explain", "--format", format_name, stdin=LOG, PYTHONIOENCODING=encoding).out
        for encoding in ("utf-8", "cp1252")
    )
    assert western == usual
    assert "Łódź 東京" in (western if format_name in ("markdown", "github") else str(json.loads(western)))


def test_the_document_that_run_writes_is_utf8(tfdoctor):
    fail = f"import sys; sys.stdout.buffer.write({LOG!r}); sys.exit(1)"
    done = tfdoctor("run", "--format", "markdown", "--", sys.executable, "-c", fail, PYTHONIOENCODING="cp1252")
    assert "Łódź 東京" in done.err


def test_a_draft_entry_is_utf8(tfdoctor):
    assert "Łódź 東京" in tfdoctor("kb", "new", "--from", "-", stdin=LOG, PYTHONIOENCODING="cp1252").out
