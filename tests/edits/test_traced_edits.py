"""The edits that follow a trace: the exact text that each writes, and where the intent is not plain."""

import pytest

from tests.edits.traced_cases import CASES, DATA, DISK, PUBLIC, RULES, UNDER_TERRAGRUNT, call, reading, shown
from tests.real.toolbox import write_files
from tfdoctor import fixing
from tfdoctor.doctor import Doctor
from tfdoctor.knowledge.base import KnowledgeBase


@pytest.fixture(scope="module")
def knowledge():
    return KnowledgeBase()


@pytest.fixture
def doctor(tmp_path, knowledge):
    def make(files):
        (tmp_path / ".git").mkdir()
        write_files(tmp_path, files)
        return Doctor(tmp_path, knowledge=knowledge)

    return make


def contents(folder, names):
    return {name: (folder / name).read_bytes().decode() for name in names}


@pytest.mark.parametrize("case", [*CASES, UNDER_TERRAGRUNT], ids=str)
def test_the_fix_makes_just_this_change(doctor, tmp_path, case):
    own, made = doctor(case.version(0)), []
    while (plan := fixing.plan(report := own.check([tmp_path]), own.workspace, unsafe=True)).changes.write():
        made += plan.fixes
    assert contents(tmp_path, case.files) == case.version(1), report.findings
    assert ({fix.safety for fix in made}, report.findings) == ({case.safety}, ())


@pytest.mark.parametrize(
    ("name", "summary", "line", "detail"),
    [
        ("set indexed", "Invalid index", 5, "Elements of a set are identified only by their value."),
        ("splat on instances", "Unsupported attribute", 7, 'This object does not have an attribute named "id".'),
        ("key in YAML", "Unsupported attribute", 4, 'This object does not have an attribute named "protocol".'),
        ("merge of a list", "Error in function call", 5, 'Call to function "merge" failed: arguments must be maps.'),
    ],
)
def test_a_log_leads_to_the_same_change(doctor, tmp_path, name, summary, line, detail):
    case = next(each for each in CASES if each.name == name)
    own, code = doctor(case.version(0)), case.version(0)["main.tf"].splitlines()[line - 1]
    log = f'Error: {summary}\n\n  on main.tf line {line}, in output "result":\n   {line}: {code}\n\n{detail}\n'
    fixing.plan(own.explain([("log", [log])]), own.workspace, unsafe=True).changes.write()
    assert contents(tmp_path, case.files) == case.version(1)


NOT_PLAIN = {
    "a word that is no bool": {"main.tf": PUBLIC, "terraform.tfvars": 'public = "maybe"\n'},
    "a word that is compared": {
        "main.tf": shown('[local.debug == "yes", local.debug ? 1 : 0]', debug='"yes"'),
    },
    "a composed word": {"main.tf": shown('"${local.a}s" ? 1 : 0', a='"no"')},
    "another key altogether": {"main.tf": DISK, "terraform.tfvars": 'disk = { colour = "a" }\n'},
    "a plural": call("rules", RULES, '[{ protocols = "b" }]'),
    "a key that is read as it is spelt": call(
        "rules", RULES, "local.rules", shown("local.rules[0].protocal", rules='[{ protocal = "b" }]')
    ),
    "a column of a CSV file": {"main.tf": reading("a.csv").replace("yaml", "csv"), "a.csv": "protocal\na\n"},
    "another stage": {
        "main.tf": 'variable "stage" {}\n' + shown("local.sizes[var.stage]", sizes="{ test1 = 1 }"),
        "terraform.tfvars": 'stage = "test2"\n',
    },
    "a resource of another kind": call("subnet_id", "string", "terraform_data.a", DATA),
    "a resource for a bare name": call("id", "string", "terraform_data.a", DATA),
    "an object that is no document": {
        "main.tf": 'data "terraform_remote_state" "a" {\n  backend = { kind = "local" }\n}\n'
    },
    "a splat on one object": {"main.tf": shown("local.app[*].size", app="{ port = 1 }")},
    "a list of strings to merge": {"main.tf": shown('merge(["a"])')},
    "a call in a file of values": {
        "main.tf": 'variable "ids" {\n  type = list(string)\n}\n',
        "terraform.tfvars": 'ids = ["a", ["b"]]\n',
    },
}


@pytest.mark.parametrize("name", NOT_PLAIN)
def test_there_is_advice_but_no_edit(doctor, tmp_path, name):
    [finding] = doctor(NOT_PLAIN[name]).check([tmp_path]).findings
    assert finding.fixes
    assert [fix.preview for fix in finding.fixes if fix.edits] == []


LOGIN = "object({ user = string, password = string })"
SECRETS = {
    "in YAML": {
        "main.tf": reading("a.yaml").replace("each.protocol", 'each.password == ""'),
        "a.yaml": "- password: a\n- {pasword: plum-tree-4471, other: plum-tree-4471}\n",
    },
    "in tfvars": {
        "main.tf": f'variable "db" {{\n  type = {LOGIN}\n}}\n',
        "terraform.tfvars": 'db = {\n  user = "a"\n  pasword = "plum-tree-4471"\n}\n',
    },
    "of a sensitive variable": {
        "main.tf": f'variable "rules" {{\n  type = {RULES}\n  sensitive = true\n}}\n',
        "terraform.tfvars": 'rules = [\n  {},\n  {},\n  {},\n  { protocal = "plum-tree-4471" },\n]\n'.replace(
            "{}", '{ protocol = "a" }'
        ),
    },
    "in a local value": call(
        "db", LOGIN, "local.db", 'locals {\n  db = { user = "a", pasword = "plum-tree-4471" }\n}\n'
    ),
}


@pytest.mark.parametrize("name", SECRETS)
def test_the_preview_of_a_key_shows_no_secret_beside_it(doctor, tmp_path, name):
    [finding] = doctor(SECRETS[name]).check([tmp_path]).findings
    assert finding.automatic_fix.preview
    assert "plum-tree" not in repr(finding.causes)
