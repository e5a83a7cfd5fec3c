import pytest

from tfdoctor.errors import TfdoctorError
from tfdoctor.schemas import History
from tfdoctor.schemas.archive import Archive
from tfdoctor.schemas.building import recording
from tfdoctor.schemas.release_notes import ReleaseNotes
from tfdoctor.versions import Version


def test_releases_added_one_by_one_in_any_order_give_the_same_bytes(tmp_path, dumps):
    recording.record(tmp_path / "whole", "example/acme", dumps.items())
    for release in (Version(2, 4), Version(1, 0), Version(3, 0), Version(1, 8), Version(2, 4)):
        recording.record(tmp_path / "parts", "example/acme", [(release, dumps[release])])
    assert (tmp_path / "parts").read_bytes() == (tmp_path / "whole").read_bytes()


def test_each_trait_of_a_name_is_kept(tmp_path):
    block = {
        "attributes": {
            "arn": {"type": "string", "computed": True},
            "name": {"type": "string", "required": True},
            "rule": {"type": ["set", ["object", {"port": "number"}]], "optional": True, "deprecated": True},
            "set": {"nested_type": {"nesting_mode": "list", "attributes": {}}, "optional": True},
        },
        "block_types": {"disk": {"nesting_mode": "list", "min_items": 1, "max_items": 2, "block": {}}},
    }
    recording.record(tmp_path / "h", "a/b", [(Version(1), {"data_source_schemas": {"b_c": {"block": block}}})])
    subject = History("a/b", [Archive(tmp_path / "h")], ReleaseNotes({})).subject("data.b_c")
    assert {child.name: str(child.latest) for child in subject.children} == {
        "arn": "read-only attribute, string",
        "disk": "block, required, at most 2",
        "name": "argument, string, required",
        "rule": "argument, set(object), also written as blocks, deprecated",
        "set": "argument, list(object)",
    }
    assert subject.find(["rule", "port"]).latest.type == "number"


def test_an_imported_release_joins_the_shipped_ones(tmp_path, dumps):
    *shipped, imported = dumps.items()
    recording.record(tmp_path / "shipped", "example/acme", shipped)
    recording.record(tmp_path / "imported", "example/acme", [imported])
    both = History("example/acme", [Archive(tmp_path / "shipped"), Archive(tmp_path / "imported")], ReleaseNotes({}))
    assert [shape.block for shape in both.record("acme_queue.retry").shapes.values()] == [True, True, True, False]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-5], "not a readable schema history"),
        (lambda data: b"", "not a readable schema history"),
        (lambda data: data[:-12] + bytes(12), "not a readable schema history"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "has format 2"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, dumps, damage, message):
    path = tmp_path / "acme.history"
    recording.record(path, "example/acme", dumps.items())
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(TfdoctorError, match=message):
        Archive(path).bodies("provider")
