import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdoctor.lsp.text_movement import Movement


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  «acl» = 1\n", "  a = 2\n  «acl» = 1\n"),
        ("«acl» = 1\n", "«acl» = 22\n"),
        ("«a = 1»\nlong = 2\n", "«a    = 1»\nlong = 2\n"),
        ("a {\n  «b = 1»\n}\n", "a {\r\n  «b = 1»\r\n}\r\n"),
        ("a {\n  x\n}\nb {\n  «x»\n}\n", "b {\n  «x»\n}\n"),
        ("a\n«b\n»c\n", "z\na\n«b\n»c2\n"),
        ("a\n«»", "z\na\n«»"),
        ("«acl» = 1\n", "acl2 = 1\n"),
        ("«a = 1»\n", "a = 2\n"),
        ("a {\n  «x»\n}\nb {\n  x\n}\n", "b {\n  x\n}\n"),
        ("«a»\n", ""),
    ],
)
def test_marked_text_is_found_again_unless_it_changed(before, after):
    def parts(text):
        span = (text.index("«"), text.index("»") - 1) if "«" in text else None
        return text.replace("«", "").replace("»", ""), span

    (old, span), (new, expected) = parts(before), parts(after)
    assert Movement(old, new).span(*span) == expected


@settings(derandomize=True, deadline=None)
@given(*[st.text("ab {}\n", max_size=30)] * 4)
def test_a_unique_line_survives_any_change_before_or_after_it(head, tail, new_head, new_tail):
    old = f"{head}\nfault = 1\n{tail}"
    for new in (f"{new_head}\nfault = 1\n{tail}", f"{head}\nfault = 1\n{new_tail}"):
        start, end = Movement(old, new).span(old.index("fault"), old.index("1") + 1)
        assert new[start:end] == "fault = 1"
