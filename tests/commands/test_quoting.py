import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdoctor.commands import Typed, suggest
from tfdoctor.commands.quoting import quote


def filled(template, value):
    return next(iter(suggest([template], {"name": value}.get, Typed()).commands), None)


@pytest.mark.parametrize(
    ("value", "word"),
    [
        ('a.b["k"]', """'a.b["k"]'"""),
        ("o'b", '''"o'b"'''),
        ("""a.b["o'b"]""", """a.b'["o'"'"'b"]'"""),
        ('a.b["\u2019;x"]', """a.b'["'"\u2019"';x"]'"""),
        ("-target=a.b", "'-target=a.b'"),
        ("@name", "'@name'"),
        ("ends in\\", None),
        ("'$x", None),
    ],
)
def test_one_spelling_serves_every_shell(value, word):
    assert quote(value, None) == word


@settings(derandomize=True, max_examples=200)
@given(st.text(" '\"$`;&|(){}*#-aé\u2019\u201c", min_size=1))
@pytest.mark.parametrize("template", ["run --id={name} end", "run '--id={name}' end", 'run "--id={name}" end'])
def test_a_value_stays_one_word(template, value):
    assert shlex.split(filled(template, f"x{value}")) == ["run", f"--id=x{value}", "end"]


def test_a_value_beside_a_variable_is_not_expanded():
    assert filled('echo "$A {name}"', "$(id)") == """echo "$A "'$(id)'\"\""""


def test_only_a_plain_value_goes_into_a_substitution():
    assert filled('file "$(command -v {name})"', "jq") == 'file "$(command -v jq)"'
    assert filled('file "$(command -v {name})"', "$(id)") is None


@pytest.mark.parametrize("value", ["--force", "a\nb", "\ue000"])
def test_a_value_that_could_change_the_command_is_refused(value):
    assert filled("unlock {name}", value) is None
    assert filled("unlock {name|ID}", value) == "unlock ID"
