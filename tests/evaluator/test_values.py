"""What needs no Terraform to judge: origins, what is hidden, and the limits. tests/real compares the rest with it."""

import sys

import pytest

from tests.workspace.repository import workspace_of
from tfdoctor.schemas import Schemas
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.workspace import Toolchain


def evaluated(tmp_path, expression, files=None, source=""):
    """The value of `expression`, and the evaluation that gave it."""
    text = f'variable "any" {{}}\n{source}\nlocals {{\n  result = {expression}\n}}\n'
    root = workspace_of(tmp_path / "repository", {"main.tf": text, **(files or {})}).root
    evaluation = Evaluation(root, Inputs(directory=root.directory), "plan", Schemas(), Toolchain())
    return evaluation.root.local(root.locals["result"]), evaluation


@pytest.mark.parametrize(
    ("expression", "files", "place"),
    [
        ('yamldecode(file("a.yaml")).b[1].c', {"a.yaml": "a: 1\nb:\n  - c: x\n  - c: y\n"}, ("a.yaml", 4, 8)),
        ('yamldecode(file("a.yaml")).b.c', {"a.yaml": "\ufeffa: &x\r\n  c: 1\r\nb:\r\n  <<: *x\r\n"}, ("a.yaml", 2, 6)),
        ('jsondecode(file("a.json")).b[0]', {"a.json": '{\n "a": "\\"",\n "b": [true]\n}'}, ("a.json", 3, 8)),
        ('csvdecode(file("a.csv"))[1].n', {"a.csv": 'n\n"a\nb"\n\nc\n'}, ("a.csv", 5, 1)),
        ("merge({ a = 1 }, tomap({\na = 2 })).a", {}, ("main.tf", 5, 5)),
        ('lookup({ for v in [\n"x"] : "k" => v }, "k")', {}, ("main.tf", 5, 1)),
        ("flatten([[], values({ a = toset([\n7]) })])[0]", {}, ("main.tf", 5, 1)),
    ],
)
def test_a_value_knows_where_it_was_written(tmp_path, expression, files, place):
    value, evaluation = evaluated(tmp_path, expression, files)

    where = value.origin.place.location
    assert (where.reported_path, where.line, where.column) == place
    assert evaluation.failures == []


def test_an_element_has_made_the_hops_of_what_held_it(tmp_path):
    source = 'locals {\n  inner = "x"\n  outer = { a = [local.inner] }\n}'
    value, _ = evaluated(tmp_path, "local.outer.a[0]", source=source)

    assert [hop.name for hop in value.hops if hop.name] == ["local.inner", "local.outer", "local.result"]


@pytest.mark.parametrize(
    "expression",
    [
        'file("../outside.txt")',
        'file("~/.ssh/id_rsa")',
        'fileexists("absent.txt")',
        'fileset(".", "*.absent")',
        "try([var.any.a][0], 1)",
        "can(var.any.a)",
        "true ? 1 : var.any",
        "tostring(1 / 3)",
        'yamldecode("0o17")',
        "terraform.workspace",
        "provider::acme::double(2)",
    ],
)
def test_what_the_source_does_not_settle_is_hidden(tmp_path, expression):
    (tmp_path / "outside.txt").write_text("secret")
    value, evaluation = evaluated(tmp_path, expression)

    assert not value.known
    assert [each for each in evaluation.failures if each.reached] == []


def chain(first, following, length):
    lines = [f"  n{at} = {following.replace('PREVIOUS', f'local.n{at - 1}')}" for at in range(1, length + 1)]
    return "\n".join(["locals {", f"  n0 = {first}", *lines, "}"]), f"local.n{length}"


@pytest.mark.parametrize(
    ("source", "expression", "limit"),
    [
        (*chain('"ab"', '"${PREVIOUS}${PREVIOUS}"', 50), "a value has more than|steps"),
        (*chain("[1]", "[PREVIOUS, PREVIOUS]", 50), "a value has more than"),
        (*chain("[1]", "var.any ? [PREVIOUS, PREVIOUS] : null", 50), "a value has more than"),
        (*chain("1", "PREVIOUS", 2000), "a value passes through"),
        ("", "[for a in range(1000) : length([for b in range(1000) : b if b < 0])]", "steps"),
        ("", f'[for n in range(1000) : can(regex("^(a|a)*$|b${{n}}", "{"a" * 40}!"))]', "steps"),
        ("", "setproduct(range(1000), range(1000), range(1000))", "a value has more than"),
        ('resource "terraform_data" "a" { count = 1e9 }', "terraform_data.a", "instances"),
    ],
    ids=["string", "tuple", "type", "chain", "loops", "patterns", "product", "count"],
)
def test_a_limit_hides_the_value_and_says_so(tmp_path, source, expression, limit):
    value, evaluation = evaluated(tmp_path, expression, source=source)

    assert not value.whole
    assert [each for each in evaluation.failures if each.reached] == []
    assert any(words in evaluation.shared.budget.exceeded for words in limit.split("|"))


def test_yaml_aliases_cannot_blow_up(tmp_path):
    lines = ["a0: &a0 [x, x]", *(f"a{at}: &a{at} [*a{at - 1}, *a{at - 1}]" for at in range(1, 40))]
    value, evaluation = evaluated(tmp_path, 'yamldecode(file("a.yaml"))', {"a.yaml": "\n".join(lines)})

    assert not value.known
    assert "a value has more than" in evaluation.shared.budget.exceeded


def test_a_long_replacement_in_a_long_text_is_within_the_limits(tmp_path):
    files = {"a.txt": "hello\n" * 20_000 + "NAME"}
    value, _ = evaluated(tmp_path, f'length(replace(file("a.txt"), "NAME", "{"x" * 120}"))', files)

    assert value.data == 120_120


def test_a_long_run_of_digits_in_yaml_is_read_at_once(tmp_path):
    value, _ = evaluated(tmp_path, 'length(yamldecode(file("a.yaml")))', {"a.yaml": "1" * 500_000 + "z"})

    assert value.data == 500_001


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse the name")
def test_a_file_name_that_is_not_text_causes_no_failure(tmp_path):
    expression = '[for name in fileset(".", "*.txt") : [md5(name), file(name)]]'
    _, evaluation = evaluated(tmp_path, expression, {"\udcff.txt": ""})

    assert [each for each in evaluation.failures if each.reached] == []


def test_a_cycle_is_hidden(tmp_path):
    value, evaluation = evaluated(tmp_path, "local.a", source="locals {\n  a = local.b.x\n  b = local.a.y\n}")

    assert (value.known, evaluation.failures) == (False, [])
