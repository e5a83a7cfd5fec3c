import pytest

from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.knowledge.compilation import compile_snapshot
from tfdoctor.storage import folders, shipped, snapshot

ENTRY = "format: 1\ntitle: Jam\nmatch: {summary: jammed}\ncauses: [{id: jam, title: Stuck, explanation: It is.}]\n"


@pytest.fixture
def kb(tmp_path, monkeypatch):
    """A small built-in knowledge base."""
    for name, text in {"press/jam.yaml": ENTRY, "_data/sizes.yaml": "small: 1\n"}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    (tmp_path / "entry.schema.json").write_bytes((folders.built_in_kb() / "entry.schema.json").read_bytes())
    monkeypatch.setattr(folders, "built_in_kb", lambda: tmp_path)
    monkeypatch.setattr(snapshot, "read", snapshot.read.__wrapped__)
    monkeypatch.setenv("TFDOCTOR_HOME", str(tmp_path / "_home"))
    return tmp_path


def test_with_a_snapshot_no_yaml_is_read_and_no_cache_is_written(kb):
    (kb / snapshot.FILE_NAME).write_bytes(compile_snapshot(kb))
    for path in list(kb.rglob("*.yaml")):
        path.unlink()
    assert KnowledgeBase().entry("press/jam").causes[0].title == "Stuck"
    assert shipped.load(kb / "_data/sizes.yaml") == {"small": 1}
    assert shipped.load(kb / "_data/absent.yaml") == {}
    assert not folders.cache().exists()


def test_a_checkout_follows_changes_to_its_data(kb):
    assert shipped.load(kb / "_data/sizes.yaml") == {"small": 1}
    (kb / "_data/sizes.yaml").write_text("small: 2\n")
    assert shipped.load(kb / "_data/sizes.yaml") == {"small": 2}


def test_a_broken_entry_stops_the_build(kb):
    (kb / "press/jam.yaml").write_text(ENTRY.replace("jammed", "(jammed"))
    with pytest.raises(TfdoctorError, match=r"jam\.yaml:3: not a valid regular expression"):
        compile_snapshot(kb)
