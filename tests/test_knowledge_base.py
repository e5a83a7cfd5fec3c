"""Every built-in entry, with its examples, through the same checks as `tfdoctor kb check`."""

from tfdoctor.authoring import checking
from tfdoctor.storage import folders


def test_every_entry_is_sound():
    result = checking.check([folders.built_in_kb().resolve()])
    assert [str(fault) for fault in result.errors] == []
    assert result.examples >= result.entries > 0
