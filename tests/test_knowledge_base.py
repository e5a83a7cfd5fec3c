"""Every built-in entry, with its examples, through the same checks as `tfdoctor kb check`."""

import yaml

from tfdoctor.authoring import checking
from tfdoctor.storage import folders, shipped


def test_every_entry_is_sound():
    result = checking.check([folders.built_in_kb().resolve()])
    assert [str(fault) for fault in result.errors] == []
    assert result.examples >= result.entries > 0


def test_every_file_reads_the_same_where_pyyaml_lacks_its_c_parser():
    """The Python parser is stricter, as about a `?` inside braces, and a wheel could not be built with it."""
    paths = folders.built_in_kb().rglob("*.yaml")
    assert [path.name for path in paths if yaml.safe_load(path.read_bytes()) != shipped.parse(path)] == []
