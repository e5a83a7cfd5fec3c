"""Faults of the machine and the shell give a right result or one clear line, and damage nothing."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "provider-too-old"
PROGRAM = [sys.executable, "-m", "tfdoctor"]


def shell(script, folder):
    script = f'tfdoctor() {{ {shlex.join(PROGRAM)} "$@"; }}; {script}'
    environment = os.environ | {"TFDOCTOR_DEBUG": ""}
    return subprocess.run(["sh", "-c", script], cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("echo 'Error: No' | tfdoctor explain >&-", 1),
        ("tfdoctor explain absent.log 2>&-", 2),
        ("tfdoctor run -- sh -c 'exit 3' >&- <&-", 3),
    ],
)
@pytest.mark.posix
def test_a_stream_that_was_closed_from_the_start(tmp_path, script, status):
    assert shell(script, tmp_path).returncode == status


@pytest.mark.parametrize(("command", "status"), [("explain", 2), ("check", 2), ("run -- false", 1)])
@pytest.mark.posix
def test_a_current_folder_that_was_deleted(tmp_path, command, status):
    done = shell(f"mkdir gone; cd gone; rmdir ../gone; echo 'Error: No' | tfdoctor {command}", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1)
    assert "the current folder no longer exists" in done.stderr


@pytest.mark.posix
def test_a_silent_command_is_not_told_to_capture_its_errors(tfdoctor):
    assert tfdoctor("run", "--", "false").err.count("\n") == 1


def test_loops_of_links_and_odd_names(tfdoctor, tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "é [a] $b")
    (folder / "up").symlink_to("..")
    (folder / "loop.tf").symlink_to("loop.tf")
    (finding,) = json.loads(tfdoctor("check", "--format", "json").out)["findings"]
    assert finding["location"]["path"] == str(folder / "main.tf")
    assert tfdoctor("explain", "--dir", folder / "loop.tf", stdin=b"Error: No").returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_patch_keeps_a_name_that_is_not_utf8(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / os.fsdecode(b"caf\xe9"))
    done = subprocess.run([*PROGRAM, "check", "--diff", "--unsafe-fixes"], cwd=tmp_path, capture_output=True)
    assert done.stdout.startswith(b"--- a/caf\xe9/versions.tf\n")


def test_two_at_once_with_no_cache_and_then_a_torn_one(tmp_path):
    command = [*PROGRAM, "explain", "validate.log", "--format", "json"]
    options = {"cwd": EXAMPLE, "env": os.environ | {"TFDOCTOR_HOME": str(tmp_path)}, "stdout": subprocess.PIPE}
    first, second = (each.communicate()[0] for each in [subprocess.Popen(command, **options) for _ in range(2)])
    (cache,) = (tmp_path / "cache").glob("kb-*")
    cache.write_bytes(cache.read_bytes()[:5000])
    assert first == second == subprocess.run(command, **options).stdout
    assert json.loads(first)["findings"][0]["causes"]


@pytest.mark.posix
def test_ctrl_c_while_reading(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PROGRAM, "explain"], cwd=tmp_path, **pipes) as process:
        process.stdin.write((b"x" * 999 + b"\n") * 500)  # More than a pipe holds, so the reading has begun.
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (*process.communicate(), process.returncode) == (b"", b"", 130)


@pytest.mark.parametrize(
    ("arguments", "script", "entry", "advice"),
    [
        (["fmt", "-check"], "echo main.tf; exit 3", "ci/format-check", "tofu fmt"),
        (["plan"], "kill -9 $$", "ci/killed", "memory"),
    ],
)
@pytest.mark.posix
def test_run_explains_by_the_command_line_and_the_status(tfdoctor, tmp_path, arguments, script, entry, advice):
    (tmp_path / "tofu").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "tofu").chmod(0o755)
    done = tfdoctor("run", "--format", "json", "--", "./tofu", *arguments)
    assert [finding["entry"] for finding in json.loads(done.err)["findings"]] == [entry]
    assert advice in done.err
