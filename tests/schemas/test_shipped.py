"""The shipped history, and each fact in kb/_providers tested against it."""

import re

import pytest
import yaml

from tfdoctor.schemas import Schemas
from tfdoctor.schemas.archive import Archive
from tfdoctor.storage import folders
from tfdoctor.versions import Version

FOLDER = folders.built_in_kb() / "_providers"
NAMES = sorted(
    path.stem for path in FOLDER.glob("*.yaml") if path.stem not in ("core", "releases", "unique_names", "import_ids")
)


@pytest.fixture(scope="module", params=NAMES)
def provider(request):
    return Schemas().named(request.param)


def test_the_history_holds_the_listed_releases_and_is_small():
    listing, schemas = yaml.safe_load((FOLDER / "releases.yaml").read_bytes()), Schemas()
    for source in {*listing["providers"], *listing["bindings"]}:
        history = schemas.provider(source)
        unreal = [*listing["bindings"].get(source, {}).values(), listing["backports"].get(source, {})]
        assert set(map(str, history.from_bindings)) == {release for releases in unreal for release in releases}
        assert set(map(str, {*history.releases} - history.from_bindings)) == {*listing["providers"].get(source, ())}
    assert sum(path.stat().st_size for path in (FOLDER / "history").iterdir()) < 6_000_000


def test_only_known_keys_are_used(provider):
    keys = {"format", "last_of_major", "guides", "advice", "removed", "added", "beta", "beta_of"}
    assert set(provider.notes.data) <= keys
    assert provider.notes.data["format"] == 1


def test_the_last_of_a_major_is_the_last_indexed(provider):
    for release in provider.notes.last_of_major:
        assert release == max(each for each in provider.releases if each.major == release.major)


def noted(provider, section):
    """Each key under `added` or `removed`, with its release."""
    keys = [key for keys in provider.notes.data.get(section, {}).values() for key in keys]
    return [(key, getattr(provider.notes, section)(key)) for key in keys]


def test_an_addition_falls_between_a_release_without_it_and_the_first_with_it(provider):
    for key, release in noted(provider, "added"):
        first = min(provider.record(key).shapes)
        assert max(each for each in provider.releases if each < first) < release <= first, key


def test_a_removal_falls_after_the_last_release_with_it(provider):
    for key, release in noted(provider, "removed"):
        last = max(provider.record(key).shapes)
        assert last < release <= min((each for each in provider.releases if each > last), default=release), key


def test_a_switch_that_changes_its_sense_says_so(provider):
    def is_negative(name):
        return bool(re.search(r"(^|_)(disabled?|isolated|skip|enforce_private)(_|$)", name))

    for old in filter(None, map(provider.record, provider.notes.rewrites)):
        rewrite = old.replacement
        new = old.parent and old.parent.find(rewrite.successors[0].split(".")) if rewrite.successors else None
        if new and old.latest.type == new.latest.type == "bool":
            assert rewrite.inverts == (is_negative(old.name) != is_negative(new.name)), old.key


def test_advice_is_about_a_real_block_and_names_real_types(provider):
    for key, sentence in provider.notes.data.get("advice", {}).items():
        assert "." not in key.removeprefix("data.") or provider.record(key.rpartition(".")[0]), key
        assert all(provider.subject(name) for name in re.findall(rf"`({provider.name}_\w+)`", sentence)), key


def test_the_engines_differ_where_their_sources_do():
    schemas = Schemas()
    assert min(schemas.core("terraform").record("file.ephemeral").shapes) == Version(1, 10)
    assert min(schemas.core("opentofu").record("file.ephemeral").shapes) == Version(1, 11)
    assert schemas.core("terraform").record("file.terraform.encryption") is None
    assert schemas.core(None).record("file.terraform.encryption").latest.block


def test_a_damaged_cache_of_facts_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("TFDOCTOR_HOME", str(tmp_path))
    expected = Schemas().named("helm").notes.data
    (cached,) = (tmp_path / "cache").iterdir()
    cached.write_bytes(cached.read_bytes().replace(b"registries", b"nonsense!!"))
    assert Schemas().named("helm").notes.data == expected


def test_a_look_up_unpacks_one_resource(monkeypatch):
    unpacked, bodies = [], Archive.bodies
    monkeypatch.setattr(Archive, "bodies", lambda self, subject: unpacked.append(subject) or bodies(self, subject))
    assert Schemas().named("aws").record("aws_instance.root_block_device.throughput").latest.type == "number"
    assert unpacked == ["aws_instance"]


def test_each_renamed_name_is_on_its_way_out(provider):
    """`earlier_name` looks only among those."""
    records = filter(None, map(provider.record, provider.notes.rewrites))
    assert [old.key for old in records if old.new_name and not old.is_outgoing] == []
