import hcl2
import pytest

from tfdoctor.knowledge.templates import fill_hcl, fill_text

VALUES = {"name": "web", "aws.code": "Throttling"}


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{name} got {aws.code}", "web got Throttling"),
        ("{missing} got it", None),
        ("{missing|the role} got it", "the role got it"),
        ("{name|the role} got it", "web got it"),
        ("Locked[[ by {name}]][[ since {missing}]].", "Locked by web."),
        ("tags = { a = 1 } and ${name} and %{name} and {}", "tags = { a = 1 } and ${name} and %{name} and {}"),
        ("[[ -f x ]]", "[[ -f x ]]"),
        ("Use[[ x[{name}]]]", "Use x[web]"),
    ],
)
def test_text(template, expected):
    assert fill_text(template, VALUES.get) == expected


def test_a_value_is_not_a_template():
    assert fill_text("{name}", {"name": "{other} [[{other}]]", "other": "x"}.get) == "{other} [[{other}]]"


def test_a_long_value_is_shortened_in_prose():
    assert fill_text("{name}", {"name": "x" * 1000}.get) == "x" * 297 + "..."


def test_hcl_strings_are_escaped():
    filled = fill_hcl('id = "{name}"', {"name": 'a"\\ ${file("x")} %{ if }'}.get)
    assert filled == r'id = "a\"\\ $${file(\"x\")} %%{ if }"'
    assert list(hcl2.loads(filled + "\n")) == ["id"]


@pytest.mark.parametrize(
    ("value", "allowed"),
    [('module.a["x y"].b.c[0]', True), ('file("x")', False), ("a }", False), ('a["${b}"]', False)],
)
def test_only_an_address_can_stand_outside_a_string(value, allowed):
    assert fill_hcl("to = {name}", {"name": value}.get) == (f"to = {value}" if allowed else None)
