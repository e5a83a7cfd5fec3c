import sys

import pytest

from tfdoctor.cli import progress


@pytest.mark.parametrize(
    ("terminal", "shown"), [(True, "Reading: 2 of 5 MB\rReading: 4 of 5 MB\r" + " " * 18 + "\r"), (False, "")]
)
def test_progress_shows_on_a_terminal_and_is_wiped(tmp_path, monkeypatch, capsys, terminal, shown):
    chunks = [b"x" * 1_000_000] * 5
    (tmp_path / "a.log").write_bytes(b"".join(chunks))
    monkeypatch.setattr(progress, "_STEP", 2_000_000)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(progress.with_progress(iter(chunks), tmp_path / "a.log")) == chunks
    assert capsys.readouterr().err == shown
