import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdoctor.knowledge.backtracking import backtracking_risk
from tfdoctor.knowledge.literals import is_present
from tfdoctor.knowledge.patterns import keywords, literal_weight, required_literals, required_text


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ('Blocks of type "(?P<name>[^"]+)" are not expected', ('" are not expected',)),
        ("ExpiredToken|RequestTooOld", ("expiredtoken", "requesttooold")),
        ("(a very long option)* kept", (" kept",)),
        ("(is|are) not (yet )?up", ("is not yet up", "is not up", "are not yet up", "are not up")),
        ("pre-(install|upgrade) hooks?", ("pre-install hook", "pre-upgrade hook")),
        ("long enough|\\d+", ()),
        ("(?!not this literal)x", ("x",)),
    ],
)
def test_keywords(pattern, expected):
    assert keywords(pattern) == expected


PATTERNS = st.recursive(
    st.sampled_from(["a", "Bc", "d e", r"\d", ".", "(?=a)"]),
    lambda inner: st.tuples(st.sampled_from(["{}{}", "({}|{})", "({})?{}", "({})+{}", "({}|){}"]), inner, inner).map(
        lambda parts: parts[0].format(*parts[1:])
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PATTERNS, st.lists(st.sampled_from(["a", "Bc", "d e", "7"]), max_size=6).map("".join))
def test_required_text_never_turns_a_match_away(pattern, text):
    if found := re.search(pattern, text):
        assert any(literal in found[0].lower() for literal in keywords(pattern) or ("",))
        assert is_present(required_text(pattern), found[0].lower())


@pytest.mark.parametrize(
    ("text", "met"),
    [("the disk is full", True), ("quota of 7 exceeded", True), ("the disk is fine", False), ("quota of 7", False)],
)
def test_each_branch_needs_all_its_literals(text, met):
    assert is_present(required_text(r"disk .* full|quota of \d+ exceeded"), text) is met


def test_required_literals():
    assert required_literals(r"Error (a|bb) in (?P<x>file) \d+\.") == ["error ", " in file ", "."]


def test_weight_counts_only_what_the_pattern_spelt_out():
    assert literal_weight(r"role \S+ (exists|was removed)", "Role a-very-long-name exists") == len("role exists") + 1


@pytest.mark.parametrize(
    "pattern",
    ["(a+)+$", r"(\w+\s?)*x", "(.*,)*x", r"(\w|\d\d)+x", "(a|aa)+$", "(.|\\s)*x", "(?=(a*)*b)", "a.*b.*c.*d.*e"],
)
def test_risky(pattern):
    assert backtracking_risk(pattern)


@pytest.mark.parametrize(
    "pattern",
    [r"(\w+\.)*\w+", r'"(?:\\.|[^"\\])*"', r"(?:\S+ ){0,3}x", "a.*b.*c", r"(?:, [\w-]+)+", "(foo|bar)+", "(a++)+b"],
)
def test_safe(pattern):
    assert backtracking_risk(pattern) is None
