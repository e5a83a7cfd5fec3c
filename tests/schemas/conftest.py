import pytest

from tfdoctor.schemas import History
from tfdoctor.schemas.archive import Archive
from tfdoctor.schemas.building import recording
from tfdoctor.schemas.release_notes import ReleaseNotes
from tfdoctor.versions import Version

STRING = {"type": "string", "optional": True}
MAP = {"type": ["map", "string"], "optional": True}


def dump(attributes, blocks=()):
    nested = {name: {"nesting_mode": "list", "block": {"attributes": {"max_tries": STRING}}} for name in blocks}
    return {"resource_schemas": {"acme_queue": {"block": {"attributes": attributes, "block_types": nested}}}}


@pytest.fixture
def dumps():
    """`delay` comes in 1.x, `region` goes with 2.0, and `retry` turns from a block into an argument with 3.0."""
    retry = {"nested_type": {"nesting_mode": "single", "attributes": {"max_tries": STRING}}, "optional": True}
    return {
        Version(1, 0): dump({"labels": MAP, "region": STRING}, ["retry"]),
        Version(1, 8): dump({"labels": MAP, "region": STRING, "delay": STRING}, ["retry"]),
        Version(2, 4): dump({"labels": MAP, "delay": STRING}, ["retry"]),
        Version(3, 0): dump({"labels": MAP, "delay": STRING, "retry": retry}),
    }


@pytest.fixture
def history(tmp_path, dumps):
    """`history(added={...})` is that provider with these notes."""
    path = tmp_path / "acme.history"
    recording.record(path, "example/acme", dumps.items())

    def made(rewrites=None, beta=None, **notes):
        """`beta` is the schema of a beta sibling, in every release."""
        sibling = None
        if beta:
            recording.record(tmp_path / "beta.history", "example/acme-beta", dict.fromkeys(dumps, beta).items())
            sibling = History("example/acme-beta", [Archive(tmp_path / "beta.history")], ReleaseNotes({}))
        known = ReleaseNotes(notes, [{"rewrites": rewrites or {}}])
        return History("example/acme", [Archive(path)], known, beta=lambda: sibling)

    return made
