"""Advice quotes the user's own expressions, from the source or from the log."""

import pytest

from tests.real.toolbox import write_files
from tfdoctor.authoring.examples import advice_text
from tfdoctor.doctor import Doctor
from tfdoctor.knowledge.base import KnowledgeBase

NOT_A_SET = (
    "The given value is unsuitable: it must be a map, or set of strings, and you have provided a value of type tuple."
)
MERGE = 'Call to function "merge" failed: arguments must be maps or objects, got "tuple".'


@pytest.fixture(scope="module")
def knowledge():
    return KnowledgeBase()


@pytest.fixture
def doctor(tmp_path, knowledge):
    (tmp_path / ".git").mkdir()
    return Doctor(tmp_path, knowledge=knowledge)


def resource(body, **values):
    lines = "".join(f"  {name} = {value}\n" for name, value in values.items())
    return f'locals {{\n{lines}}}\nresource "terraform_data" "a" {{\n  {body}\n}}\n'


def advice_for(doctor, source):
    write_files(doctor.directory, {"main.tf": source})
    return advice_text(doctor.check([doctor.directory]).findings[0].causes[0])


def advice_for_log(doctor, summary, line, detail):
    log = f'Error: {summary}\n\n  on main.tf line 2, in resource "a_b" "c":\n   2:   {line}\n\n{detail}\n'
    return advice_text(doctor.explain([("log", [log])]).findings[0].causes[0])


@pytest.mark.parametrize(
    ("source", "snippet"),
    [
        (
            resource("for_each = local.users", users='[{ team = "a", login = "x" }, { team = "a", login = "y" }]'),
            "for_each = { for item in local.users : item.login => item }",
        ),
        (
            resource("for_each = toset(concat(local.users, []))", users='[{ name = "x" }]'),
            "for_each = { for item in concat(local.users, []) : item.name => item }",
        ),
        (resource("for_each = [80, 443]"), "for_each = toset([for item in [80, 443] : tostring(item)])"),
        (
            resource("count = local.on ? 1 : 0\n  for_each = local.on ? local.a : {}", on="true", a="{}"),
            "for key, value in (local.on ? local.a : {}) : key => value if local.on }",
        ),
        (resource("input = [local.a[0], local.b[1 + 1]]", a="[1]", b="[1]"), "`element(local.b, (1 + 1))`"),
        (resource('input = upper(join(sort(["a"])))'), '`join(",", sort(["a"]))`'),
        (resource('input = local.a["size"]', a="{ b = 1 }"), '`try(local.a["size"], DEFAULT)`'),
    ],
)
def test_from_the_source(doctor, source, snippet):
    assert snippet in advice_for(doctor, source)


@pytest.mark.parametrize(
    ("summary", "line", "detail", "snippet"),
    [
        ("Invalid for_each argument", "for_each = values(var.a)", NOT_A_SET, "for item in values(var.a) :"),
        ("Error in function call", "tags = merge(var.a[*].tags)", MERGE, "`merge(var.a[*].tags...)`"),
        ("Error in function call", "tags = merge([", MERGE, "`merge(LIST...)`"),
        ("Error in function call", "tags = [merge(var.a), merge(var.b)]", MERGE, "`merge(LIST...)`"),
        ("Invalid for_each argument", 'for_each = var.a } resource "x" "y" {', NOT_A_SET, "for item in LIST :"),
        ("Error in function call", 'password = merge(["plum"])', MERGE, "`merge(LIST...)`"),
    ],
)
def test_from_the_log_if_it_quotes_one_whole_expression(doctor, summary, line, detail, snippet):
    assert snippet in advice_for_log(doctor, summary, line, detail)


def test_an_expression_that_holds_a_secret_is_not_quoted(doctor):
    assert '`join(",", LIST)`' in advice_for(doctor, 'locals {\n  password = join(["plum"])\n}\n')
