import os
import signal
import subprocess
import sys
import termios

import pytest

from tests.logs.test_plans import NEW, OLD, plan
from tests.running.terminal import Terminal
from tfdoctor.storage import handoff

RUN = [sys.executable, "-m", "tfdoctor", "run"]
FAILS = "echo planning; echo 'Error: Something broke' >&2; exit {}"

# Writes down every signal, and lingers so that a second one would be seen.
COUNTER = [
    sys.executable,
    "-c",
    """
import signal, time
seen = []
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, lambda number, _: seen.append(number))
print("ready", flush=True)
while not seen:
    time.sleep(0.01)
time.sleep(0.6)
print("signals", seen, flush=True)
raise SystemExit(7)
""",
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TFDOCTOR_HOME", os.fspath(tmp_path / "home"))


def run(script, *options, **settings):
    return subprocess.run([*RUN, *options, "--", "sh", "-c", script], capture_output=True, timeout=60, **settings)


def test_streams_and_status_pass_through_and_the_diagnosis_follows():
    done = run("cat; " + FAILS.format(3), input=b"\xffin\r\n")
    assert (done.returncode, done.stdout) == (3, b"\xffin\r\nplanning\n")
    assert done.stderr.startswith(b"Error: Something broke\n\nerror: Something broke")


def test_the_format_can_be_chosen():
    # One stream only, since two pipes keep no order between them.
    done = run("echo 'Error: Something broke' >&2; exit 1", "--format", "github")
    assert b"\n::error title=Something broke::" in done.stderr


@pytest.mark.parametrize(("script", "status"), [(FAILS.format(0), 0), (FAILS.format("2 # -detailed-exitcode"), 2)])
def test_success_adds_nothing_and_clears_the_editor(script, status):
    inbox = handoff.Inbox()
    done = run(script)
    assert (done.returncode, done.stderr) == (status, b"Error: Something broke\n")
    assert [document["findings"] for _, document in inbox.collect()] == [[]]


def test_a_failure_reaches_the_editor(tmp_path):
    inbox = handoff.Inbox()
    run("echo 'Error: Something broke' >&2; exit 1")
    [(directory, document)] = inbox.collect()
    assert (directory, document["findings"][0]["summary"]) == (tmp_path, "Something broke")


def test_a_fault_in_tfdoctor_leaves_the_command_and_its_status_alone(tmp_path):
    (tmp_path / ".tfdoctor.toml").write_text("[[[")
    (tmp_path / "home").write_text("not a folder")
    done = run(FAILS.format(5), "--kb", "missing")
    assert (done.returncode, done.stdout) == (5, b"planning\n")
    assert b"tfdoctor: " in done.stderr
    assert b"Traceback" not in done.stderr


def test_commands_are_started_as_a_shell_would(tmp_path):
    script = tmp_path / "deploy"
    script.write_text("exit 9\n")
    assert subprocess.run([*RUN, tmp_path / "absent"], capture_output=True).returncode == 127
    assert subprocess.run([*RUN, script], capture_output=True).returncode == 126
    script.chmod(0o755)
    assert subprocess.run([*RUN, script, "--help"], capture_output=True).returncode == 9


def test_a_closed_pipe_does_not_stop_the_command():
    with subprocess.Popen([*RUN, "sh", "-c", "seq 200000 && exit 2"], stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == 2


def test_a_background_process_is_neither_waited_for_nor_cut_off():
    script = "exec 3<&0; (read line <&3; echo $line) &"
    with subprocess.Popen([*RUN, "sh", "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.wait(60) == 0
        assert process.communicate(b"late\n")[0] == b"late\n"


def test_death_by_a_signal_is_passed_up():
    assert run("kill -TERM $$").returncode == -signal.SIGTERM


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("senders", [[os.kill], [os.killpg], [os.kill, os.killpg]], ids=["process", "group", "both"])
def test_a_signal_arrives_once_however_it_is_sent(number, senders):
    with Terminal([*RUN, *COUNTER]) as terminal:
        terminal.expect(b"ready")
        for send in senders:
            send(terminal.process.pid, number)
        assert terminal.finish() == 7
    assert f"signals [{number:d}]".encode() in terminal.shown


@pytest.mark.parametrize("wrapper", [[], ["sh", "-c", '"$@"; echo after', "sh"]], ids=["direct", "script"])
def test_ctrl_c_arrives_once_and_is_waited_for(wrapper):
    with Terminal([*RUN, *wrapper, *COUNTER]) as terminal:
        terminal.expect(b"ready")
        terminal.type(b"\x03")
        terminal.process.wait(60)
        terminal.finish()
    assert b"signals [2]" in terminal.shown


def test_the_command_sees_a_terminal_that_follows_the_window():
    script = "test -t 0 -a -t 1 -a -t 2 && stty size <&2; until stty size <&2 | grep -x '40 90'; do sleep 0.05; done"
    with Terminal([*RUN, "sh", "-c", script]) as terminal:
        terminal.expect(b"\n")
        termios.tcsetwinsize(terminal.keyboard, (40, 90))
        assert terminal.finish() == 0
    assert terminal.shown == b"30 120\r\n40 90\r\n"


def test_a_rename_is_told_after_a_successful_plan(tmp_path):
    (tmp_path / "plan.txt").write_text(plan(OLD, NEW) + "\nWarning: Argument is deprecated\n\nUse another.\n")
    result = run("cat plan.txt")
    assert result.returncode == 0
    assert b"from = aws_sqs_queue.a" in result.stderr
    assert b"deprecated" not in result.stderr
