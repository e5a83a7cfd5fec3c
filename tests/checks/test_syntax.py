import pytest

from tests.workspace.repository import workspace_of
from tfdoctor.checks import runner
from tfdoctor.checks.context import Context
from tfdoctor.schemas import Schemas
from tfdoctor.workspace import Toolchain


def run(root, text, files=(), **options):
    context = Context(
        workspace_of(root, {"main.tf": text, **dict(files)}),
        Schemas(),
        Toolchain().assuming(options.pop("assume", {})),
        **options,
    )
    problems = runner.run(context, root)
    return [(each.severity, each.summary, each.location.line, each.location.column) for each in problems], [
        *context.notices,
        *context.not_judged.values(),
    ]


def test_a_half_typed_block_is_one_error(tmp_path):
    text = 'variable "a" {\n  default = [\n\noutput "a" {\n  value = [var.a, var.later]\n}\n'
    assert [found[0] for found in run(tmp_path, text)[0]] == ["error"]
    assert run(tmp_path, text, thorough=False)[0] == []


def test_a_conflict_across_blocks_is_one_error(tmp_path):
    text = '<<<<<<< HEAD\nvariable "a" {}\nvariable "b" {}\n=======\nvariable "a" {}\nvariable "b" {}\n>>>>>>> topic\n'
    assert run(tmp_path, text)[0] == [("error", "Argument or block definition required", 1, 1)]


def test_what_only_one_parser_rejects_is_no_error(tmp_path):
    assert run(tmp_path, "locals {\n  a = 1e3\n  b = [][ * ].c\n}\n")[0] == []


@pytest.mark.parametrize(
    ("value", "line", "column"), [("{ x = 1,, y = 2 }", 2, 15), ("[1,\n  , 2]", 3, 3), ("max(, 2)", 2, 11)]
)
def test_a_comma_that_follows_no_item_is_pointed_at(tmp_path, value, line, column):
    assert run(tmp_path, f"locals {{\n  a = {value}\n}}\n")[0] == [("error", "Invalid expression", line, column)]


def test_code_for_terraform_011_is_not_judged(tmp_path):
    assert run(tmp_path, 'variable "a" { type = "map", default = {} }\n', assume={"terraform": "0.11.14"})[0] == []


def test_utf_16_is_named(tmp_path):
    assert run(tmp_path, "locals {}\n".encode("utf-16"))[0] == [("error", "Invalid character encoding", 1, 1)]


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("locals {\n  a = " + "(" * 500 + "1" + ")" * 500 + "\n}\n", "more than 120 levels"),
        (" " * 5_000_000, "larger than 4 MB"),
        ("locals {\n  a = “b”\n}\n" * 101, "100 of its blocks have syntax errors"),
        ("locals {\n  a = “b”\n  c = “d”\n}\n" * 51, "more than 100 syntax errors"),
        ("locals {\n  a = [" + "1," * 150_000 + "]\n}\n", "a block of more than 256 KB"),
    ],
    ids=["depth", "size", "blocks", "errors", "block"],
)
def test_limits_are_said(tmp_path, text, notice):
    assert notice in "".join(run(tmp_path, text)[1])
