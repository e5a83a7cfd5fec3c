import pytest

from tests.terragrunt.reading import HIDDEN, block, include, inputs, plain, where
from tfdoctor.evaluator.frame import Budget

ROOT = {"root.hcl": 'inputs = {\n  tags = { team = "web" }\n  size = 1\n}\n'}
DEEP = include('merge_strategy = "deep"')


def test_an_input_leads_back_through_other_files_to_a_line_of_json(unit):
    files = {
        "live/stage.hcl": 'locals {\n  sizes = jsondecode(file("sizes.json"))\n}\n',
        "live/sizes.json": '{\n  "app": 3\n}\n',
    }
    text = 'locals { stage = read_terragrunt_config("../stage.hcl") }\n'
    text += "inputs = {\n  size = local.stage.locals.sizes.app\n}\n"
    value = unit(text, files).inputs.values["size"]
    assert (value.data, where(value.origin.place)) == (3, "sizes.json:2")
    assert [(hop.kind, hop.name, where(hop.node)) for hop in value.hops] == [
        ("local", "local.sizes", "stage.hcl:2"),
        ("local", "local.stage", "terragrunt.hcl:1"),
        ("element", "", "terragrunt.hcl:3"),
        ("input", "inputs.size", "terragrunt.hcl:3"),
    ]


def test_a_value_from_a_tfvars_file_knows_its_line(unit):
    made = unit('inputs = jsondecode(read_tfvars_file("../a.tfvars"))', {"live/a.tfvars": "\nsize = 3\n"})
    assert where(made.inputs.values["size"].origin.place) == "a.tfvars:2"


def test_a_shallow_merge_says_what_it_replaced(unit):
    files = ROOT | {"team.hcl": "inputs = { tags = { b = 2 } }"}
    value = unit(include() + include(name="team") + "inputs = { tags = { c = 3 } }", files).inputs.values["tags"]
    second = value.hops[-1].replaced
    first = second.hops[-1].replaced
    assert [plain(each) for each in (value, second, first)] == [{"c": 3}, {"b": 2}, {"team": "web"}]
    assert where(first.hops[-1].node) == "root.hcl:2"


def test_a_deep_merge_keeps_the_origin_of_each_element(unit):
    tags = unit(DEEP + 'inputs = { tags = { app = "a" } }', ROOT).inputs.values["tags"]
    assert [where(each.origin.place) for each in tags.elements()] == ["terragrunt.hcl:5", "root.hcl:2"]
    assert tags.hops[-1].replaced is None


def test_a_deep_merge_of_a_map_over_a_number_is_hidden_since_releases_differ(unit):
    assert inputs(unit(DEEP + "inputs = { size = { a = 1 } }", ROOT))["size"] == HIDDEN


@pytest.mark.parametrize(
    "call",
    ['get_env("A", "b")', 'run_cmd("true")', "get_aws_account_id()", 'sops_decrypt_file("a")', "timestamp()",
     'abspath("a")', "feature.a.value", "values.a", 'file("/etc/hostname")', 'read_terragrunt_config("/a.hcl", {})'],
)  # fmt: skip
def test_what_the_repository_does_not_show_is_hidden(unit, call):
    made = unit(f"inputs = {{ a = {call} }}")
    assert inputs(made) == {"a": HIDDEN}
    assert not made.inputs.values["a"].waits_for_apply
    assert not any(each.reached for each in made.failures)


def test_only_what_follows_the_hidden_part_of_a_merge_is_certain(unit):
    made = unit(include() + 'inputs = merge({ a = 1 }, yamldecode(sops_decrypt_file("s")), { b = 2 })', ROOT)
    assert inputs(made) == {"tags": HIDDEN, "size": HIDDEN, "a": HIDDEN, "b": 2}
    assert made.inputs.unlisted


def test_an_include_that_cannot_be_seen_may_add_inputs(unit):
    made = unit(block("include", 'path = get_env("ROOT")') + "inputs = { a = [1] }")
    assert (inputs(made), bool(made.inputs.unlisted), made.is_whole) == ({"a": [1]}, True, False)


def test_a_broken_file_proves_nothing(unit):
    made = unit(include() + "locals {\n a = = 1\n}\ninputs = { size = local.b }", ROOT)
    assert (inputs(made), made.failures) == ({"tags": HIDDEN, "size": HIDDEN}, [])


def test_files_that_read_each_other_end(unit):
    files = {"live/a.hcl": 'inputs = read_terragrunt_config("app").inputs'}
    made = unit('inputs = read_terragrunt_config("../a.hcl").inputs', files)
    assert (inputs(made), bool(made.inputs.unlisted), made.failures) == ({}, True, [])


def test_a_spent_budget_hides_the_rest(unit):
    made = unit("inputs = { a = [for i in range(500) : i + 1] }", budget=Budget(50))
    assert not made.inputs.as_value(None).whole
    assert made.budget.exceeded
    assert made.failures == []
