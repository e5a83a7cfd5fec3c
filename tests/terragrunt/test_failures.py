import pytest

from tests.terragrunt.reading import block, include, inputs, where

FILES = {"live/bad.hcl": block("locals", "good = 1", "bad = [][0]"), "live/stage.hcl": 'locals { name = "tset" }'}


def test_a_failure_in_an_included_file_knows_where_the_key_was_written(unit):
    root = block(
        "locals", 'stage = read_terragrunt_config("../stage.hcl")', "id = { test = 1 }[local.stage.locals.name]"
    )
    (failure,) = unit(include(), FILES | {"root.hcl": root}).failures
    assert (failure.summary, failure.address, failure.reached) == ("Invalid index", "local.id", True)
    assert (where(failure.node), where(failure.other.origin.place)) == ("root.hcl:3", "stage.hcl:1")


@pytest.mark.parametrize(
    ("expression", "summary"),
    [
        ("local.gone", "Unsupported attribute"),
        ("var.name", "Unknown variable"),
        ("include.root.locals", "Unsupported attribute"),
        ("dependency.net.outputs.id", "Can't evaluate expression"),
        ('read_terragrunt_config("../stage.hcl").name', "Unsupported attribute"),
        ('read_terragrunt_config("../bad.hcl").locals.good', "Invalid index"),
        ('read_terragrunt_config("gone.hcl")', "Error in function call"),
        ('find_in_parent_folders("gone.hcl")', "Error in function call"),
    ],
)
def test_failures(unit, expression, summary):
    made = unit(include() + block("locals", f"a = {expression}"), FILES | {"root.hcl": ""})
    assert [(each.summary, each.reached) for each in made.failures] == [(summary, True)]


@pytest.mark.parametrize("form", ["try(%s, 0)", 'get_env("A") == "" ? %s : 0', "false ? %s : 0"])
def test_a_file_that_may_not_be_read_is_not_certain_to_fail(unit, form):
    made = unit(block("locals", "a = " + form % 'read_terragrunt_config("../bad.hcl").locals.good'), FILES)
    assert [each.reached for each in made.failures] == [False]


def test_try_cannot_tell_whether_a_file_that_asks_the_environment_fails(unit):
    files = {"live/a.hcl": block("locals", "good = 1", 'other = get_env("A")')}
    made = unit('inputs = { a = try(read_terragrunt_config("../a.hcl").locals.good, 0) }', files)
    assert inputs(made) == {"a": "<hidden>"}


def test_a_parent_with_nothing_to_run_is_not_at_fault_where_it_lies(unit, tmp_path):
    made = unit(block("locals", 'a = find_in_parent_folders("gone.hcl")'))
    (tmp_path / "live/app/main.tf").unlink()
    assert [each.reached for each in made.failures] == [False]
