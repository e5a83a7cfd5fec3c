import pytest

from tfdoctor.knowledge.compilation import tabulate
from tfdoctor.knowledge.index import Record
from tfdoctor.knowledge.keywords import KeywordSearch

KEYWORDS = {"any": ("",), "short": ("io",), "exact": ("eof",), "lock": ("state lock", "locked"), "stale": ("stale",)}
INDEX = tabulate(Record(f"{name}.yaml", keywords=(keywords,)) for name, keywords in KEYWORDS.items())


def found_in(index, message):
    search = KeywordSearch(index.packed)
    return search.alternatives_with(search.keywords_in(message))


@pytest.mark.parametrize(
    ("message", "entries"),
    [
        ("", set()),
        ("io", {"short"}),
        ("unexpected eof", {"exact"}),
        ("the state is locked", {"lock"}),
        ("stale state lock", {"stale", "lock"}),
        ("state loc", set()),
        ("(tfstate locks)", {"lock"}),
        ("lock state", set()),
    ],
)
def test_an_entry_is_found_by_a_keyword_of_any_length_at_any_place(message, entries):
    assert found_in(INDEX, message) == {(entry, 0) for entry in ("any", *entries)}


def test_only_the_alternatives_that_have_the_keyword_are_found():
    index = tabulate([Record("lock.yaml", keywords=(("locked",), ("stale",), ("held", "locked")))])
    assert found_in(index, "the state is locked") == {("lock", 0), ("lock", 2)}
