import json
import stat
import time

import pytest

from tfdoctor.storage import handoff


@pytest.fixture
def spool(tmp_path, monkeypatch):
    monkeypatch.setenv("TFDOCTOR_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "state" / "reports"


def test_every_inbox_gets_each_new_report_once_and_in_order(spool, tmp_path):
    handoff.publish(tmp_path, {"n": 0})
    first, second = handoff.Inbox(), handoff.Inbox()
    handoff.publish(tmp_path, {"n": 1})
    handoff.publish(tmp_path, {"n": "é"})
    assert first.collect() == second.collect() == [(tmp_path, {"n": 1}), (tmp_path, {"n": "é"})]
    assert first.collect() == []


@pytest.mark.posix
def test_reports_are_private_and_short_lived(spool, tmp_path, monkeypatch):
    handoff.publish(tmp_path, {"n": 0})
    later = time.time_ns() + 120 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: later)
    handoff.publish(tmp_path, {"n": 1})
    assert [json.loads(path.read_text())["report"] for path in spool.iterdir()] == [{"n": 1}]
    assert stat.S_IMODE(spool.stat().st_mode) == 0o700


@pytest.mark.parametrize("text", ["", "[]", '{"format_version": 2, "directory": "/", "report": {}}', "\xff{"])
def test_a_damaged_or_newer_report_is_passed_over(spool, tmp_path, text):
    inbox = handoff.Inbox()
    handoff.publish(tmp_path, {"n": 1})
    (spool / "9.json").write_text(text, encoding="latin-1")
    assert inbox.collect() == [(tmp_path, {"n": 1})]


def test_an_unusable_state_folder_is_no_error(spool, tmp_path):
    (tmp_path / "home").write_text("a file, not a folder")
    inbox = handoff.Inbox()
    handoff.publish(tmp_path, {})
    assert inbox.collect() == []
