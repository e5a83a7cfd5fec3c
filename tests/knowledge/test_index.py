import pytest

from tfdoctor.knowledge.compilation import tabulate
from tfdoctor.knowledge.index import Record

KEYWORDS = {"any": ("",), "short": ("io",), "exact": ("eof",), "lock": ("state lock", "locked"), "stale": ("stale",)}
INDEX = tabulate(Record(f"{name}.yaml", keywords=keywords) for name, keywords in KEYWORDS.items())


@pytest.mark.parametrize(
    ("message", "entries"),
    [
        ("", set()),
        ("io", {"short"}),
        ("unexpected eof", {"exact"}),
        ("the state is locked", {"lock"}),
        ("stale state lock", {"stale", "lock"}),
        ("state loc", set()),
    ],
)
def test_an_entry_is_found_by_a_keyword_of_any_length_at_any_place(message, entries):
    assert INDEX.entries_for(message) == {"any", *entries}
