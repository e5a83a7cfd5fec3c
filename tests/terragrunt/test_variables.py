import pytest

from tests.terragrunt.reading import HIDDEN, block, plain, where
from tfdoctor.terragrunt.variables import given


@pytest.fixture
def receive(unit, workspace):
    """What a module with the one variable `a` is given."""

    def make(text, type_=None, files=()):
        variable = block('variable "a"', f"type = {type_}" if type_ else "")
        made = unit(text, {"live/app/main.tf": variable, **dict(files)})
        return given(made, workspace.module(made.directory).variables)

    return make


def extra(*lines):
    return block("terraform", block('extra_arguments "a"', 'commands = ["plan"]', *lines))


@pytest.mark.parametrize(
    ("type_", "written", "expected"),
    [
        (None, "[1]", "[1]"),
        ("bool", "true", "true"),
        ("string", "null", None),
        ("list(number)", '"[1]"', [1]),
        ("any", '["$${a}", "b"]', [HIDDEN, "b"]),
        ("string", '[get_env("A")]', HIDDEN),
        ("string", 'sensitive("a")', HIDDEN),
    ],
)
def test_inputs_pass_as_text(receive, type_, written, expected):
    found = receive(f"inputs = {{ a = {written} }}", type_)
    assert (plain(found.environment["a"]), found.options, found.failures) == (expected, {}, [])


def test_a_parsed_string_is_the_origin_of_its_elements(receive):
    (element,) = receive('\ninputs = { a = "[1]" }', "any").environment["a"].elements()
    assert (where(element.origin.place), element.hops[-1].name) == ("terragrunt.hcl:2", "inputs.a")


@pytest.mark.parametrize(("text", "summary"), [("web", "Variables not allowed"), ("a b", "Invalid expression")])
def test_a_string_that_is_no_expression(receive, text, summary):
    (failure,) = receive(f'inputs = {{ a = "{text}" }}', "list(string)").failures
    assert (failure.summary, failure.node.text, failure.rule.address) == (summary, f'a = "{text}"', "var.a")


@pytest.mark.parametrize("written", ['yamldecode(run_cmd("a"))', '"no map"'])
def test_inputs_that_cannot_be_listed_may_set_any_variable(receive, written):
    assert plain(receive(f"inputs = {written}", "any").environment["a"]) == HIDDEN


@pytest.mark.parametrize(
    "text",
    [
        extra('arguments = [get_env("A")]'),
        extra('arguments = ["-var", "a=${get_env("A")}"]'),
        extra('required_var_files = ["made-later.tfvars"]'),
        extra('optional_var_files = ["${get_env("A")}.tfvars"]'),
        block('generate "a"', 'path = "a.auto.tfvars"', 'contents = "a = 1"'),
        "inputs = { a = null }",
    ],
)
def test_what_may_win_over_the_files(receive, text):
    assert plain(receive(text, files={"live/app/terraform.tfvars": "a = 1"}).options["a"]) == HIDDEN


def test_arguments_that_set_no_variable(receive):
    text = extra(
        'arguments = ["-lock-timeout=${get_env("A")}"]', 'optional_var_files = ["${get_repo_root()}/no.tfvars"]'
    )
    assert receive(text) == ({}, [], {}, [])
