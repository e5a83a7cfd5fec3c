import pytest

from tests.terragrunt.reading import HIDDEN, block, dependency, include, inputs, where
from tfdoctor.terragrunt.facts import MissingPath, OutputRead, UnknownLabel
from tfdoctor.terragrunt.graph import cycles, runnable

NET = {"live/net/terragrunt.hcl": ""}
MOCKS = 'mock_outputs = { id = "mock" }'
FOR_PLAN = 'mock_outputs_allowed_terraform_commands = ["plan"]'
READ = "inputs = { id = dependency.net.outputs.id }\n"


def test_outputs_are_hidden_until_mocks_are_asked_for(unit):
    made = unit(dependency(MOCKS, FOR_PLAN) + READ, NET)
    assert inputs(made) == inputs(made.with_mocks(command="apply")) == inputs(made.with_mocks(["db"])) == {"id": HIDDEN}
    value = made.with_mocks().inputs.values["id"]
    assert (value.data, where(value.origin.place)) == ("mock", "terragrunt.hcl:3")
    assert [hop.kind for hop in value.hops] == ["mock", "element", "input"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [(["enabled = false"], "mock"), (["skip_outputs = true"], "mock"), (["skip_outputs = true", FOR_PLAN], HIDDEN)],
)
def test_mocks_that_always_stand_in(unit, lines, expected):
    assert inputs(unit(dependency(MOCKS, *lines) + READ, NET)) == {"id": expected}


def test_a_read_of_an_output(unit, tmp_path):
    (read,) = unit(dependency(MOCKS) + 'inputs = { a = [for i in [1, 2] : dependency.net.outputs["id"]] }', NET).facts
    assert read == OutputRead("net", "id", read.node, tmp_path / "live/net/terragrunt.hcl", True, True)


@pytest.mark.parametrize(
    "text",
    [
        dependency(MOCKS, 'mock_outputs_merge_strategy_with_state = "shallow"') + READ,
        dependency(MOCKS, "skip_outputs = true") + READ,
        dependency('enabled = get_env("A") == ""') + READ,
        dependency() + "inputs = { id = try(dependency.net.outputs.id, null) }",
        dependency() + "inputs = { id = false ? dependency.net.outputs.id : null }",
    ],
)
def test_a_read_that_needs_no_real_output(unit, text):
    assert [(type(each), each.reached) for each in unit(text, NET).facts] == [(OutputRead, False)]


def test_an_unknown_label(unit):
    made = unit(include() + "inputs = { id = dependency.vpc.outputs.id }", NET | {"root.hcl": dependency()})
    (fact,) = made.facts
    assert (type(fact), fact.label, list(fact.declared), fact.reached) == (UnknownLabel, "vpc", ["net"], True)
    assert made.failures == []


def test_an_included_file_sees_the_dependencies_of_the_unit(unit):
    assert [type(each) for each in unit(include() + dependency(), NET | {"root.hcl": READ}).facts] == [OutputRead]


def test_no_label_is_unknown_beside_an_include_that_cannot_be_seen(unit):
    assert unit(block("include", 'path = get_env("A")') + READ).facts == []


@pytest.mark.parametrize(
    ("text", "kind", "written"),
    [
        (dependency(path="../gone"), "dependency", '"../gone"'),
        (dependency(path=".."), "dependency", '".."'),
        (block("dependencies", 'paths = ["../net", "../gone"]'), "dependencies", '"../gone"'),
        (block("include", 'path = "../gone.hcl"'), "include", '"../gone.hcl"'),
        (include(name="gone"), "include", 'find_in_parent_folders("gone.hcl")'),
    ],
)
def test_a_path_that_leads_nowhere(unit, text, kind, written):
    made = unit(text, NET)
    assert [(type(each), each.kind, each.node.text, each.reached) for each in made.facts] == [
        (MissingPath, kind, written, True)
    ]
    assert made.failures == []


@pytest.mark.parametrize(
    "text",
    [
        dependency("enabled = false", path="../gone"),
        dependency("skip_outputs = true", path="../gone"),
        dependency(path="../net/terragrunt.hcl"),
        dependency(path="../../../outside"),
        dependency(path="../.terragrunt-stack/net"),
        dependency(path="../gone") + "inputs = { a = values.a }",
    ],
)
def test_a_path_that_may_be_right(unit, text):
    assert [each for each in unit(text, NET).facts if each.reached] == []


def test_without_git_an_include_may_lie_above_the_copy(unit, tmp_path):
    (tmp_path / ".git").rmdir()
    assert unit(include(name="gone")).facts == []


def test_cycles_name_their_units(unit):
    texts = {
        "a": dependency(path="../b"),
        "b": block("dependencies", 'paths = ["../c", "../d"]'),
        "c": dependency(path="../a"),
        "d": dependency("enabled = false", path="../a"),
        "e": dependency(path="."),
    }
    found = cycles([unit(text, folder=name) for name, text in texts.items()])
    rings = sorted([(link.unit.parent.name, link.node.text) for link in ring.links] for ring in found)
    assert rings == [[("a", '"../b"'), ("b", '"../c"'), ("c", '"../a"')], [("e", '"."')]]


def test_a_file_that_another_includes_is_not_run(unit):
    parent, child = unit("", folder="live"), unit(block("include", "path = find_in_parent_folders()"))
    assert runnable([parent, child]) == [child]


@pytest.mark.parametrize("folder", ["units/app", "modules/app/.boilerplate"])
def test_a_template_finds_its_include_only_where_it_is_copied(unit, folder):
    assert [each.reached for each in unit(include(), folder=folder).facts] == [False]
