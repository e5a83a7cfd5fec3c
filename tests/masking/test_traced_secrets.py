import json

import pytest

from tests.cli.in_process import invoke
from tests.real.toolbox import write_files

SECRET = "quiet-walrus-7"
PIN = 'variable "pin" {\n  type = number\n  sensitive = true\n}\n'
CALL = 'module "m" {\n  source = "./m"\n  pin = %s\n}\n'
CONVERT = "locals {\n  n = tonumber(%s)\n}\n"
NOT_A_NUMBER = """Error: Invalid function argument

  on main.tf line 2, in locals:
   2:   n = tonumber(%s)

Invalid value for "v" parameter: cannot convert "%s" to number;
given string must be a decimal representation of a number.
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(files, command, log=None):
        write_files(tmp_path, {".git/HEAD": "", **{name: text.replace("@@", SECRET) for name, text in files.items()}})
        monkeypatch.chdir(tmp_path)
        output = invoke([command, "--format", "json"], log).stdout
        assert json.loads(output)["findings"][0]["causes"]
        return output

    return run


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": CALL % 'yamldecode(file("a.yaml")).door', "a.yaml": "door: @@\n", "m/main.tf": PIN},
        {
            "m/main.tf": PIN,
            "u/terragrunt.hcl": 'terraform { source = "../m" }\nlocals {\n  a = "@@"\n}\ninputs = { pin = local.a }\n',
        },
        {
            "main.tf": 'variable "door" {}\n' + CONVERT % "var.door" + CALL % "var.door",
            "m/main.tf": PIN.replace("number", "string"),
            "terraform.tfvars": 'door = "@@"\n',
        },
        {
            "main.tf": 'locals {\n  a = file("keys/${yamldecode(file("a.yaml")).password}.txt")\n}\n',
            "a.yaml": "password: @@\n",
        },
    ],
)
def test_check_hides_a_value_that_is_a_secret_anywhere_on_its_way(run, files):
    assert SECRET not in run(files, "check")


@pytest.mark.parametrize(
    ("use", "called"),
    [
        ("[for each in sensitive([local.word]) : { a = 1 }[each]]", "{}"),
        ("{ a = 1 }[sensitive(lower(local.word))]", "{}"),
        ('cidrhost("10.0.0.0/24", sensitive(local.number))', "{}"),
        ("{ (sensitive(local.word)) = [1] }", "{ type = map(string) }"),
        ("{ (sensitive(local.word)) = 1 }", "{ type = object({ name = string }) }"),
        (
            "{ (sensitive(local.word)) = 1 }",
            "{ type = object({ a = optional(number) }) }\nlocals { a = abs(var.pin.a) }",
        ),
    ],
)
def test_check_hides_what_a_function_made_sensitive(run, use, called):
    files = {
        "main.tf": 'locals {\n  word = "walrus"\n  number = 7391\n}\n' + CALL % use,
        "m/main.tf": f'variable "pin" {called}\n',
    }
    output = run(files, "check")
    assert [each for each in ("walrus", "7391") if each in output] == []


def test_a_functions_complaint_about_a_sensitive_value_is_masked(run):
    read = 'sensitive(yamldecode(file("a.yaml")).size)'
    assert SECRET not in run(
        {"main.tf": CONVERT % read, "a.yaml": "size: @@\n"}, "explain", NOT_A_NUMBER % (read, SECRET)
    )


@pytest.mark.parametrize(
    ("read", "files", "is_shown"),
    [
        ('yamldecode(file("a.yaml")).passwords.ann', {"a.yaml": "passwords:\n  ann: @@\n"}, False),
        ('jsondecode(file("secrets.json")).door', {"secrets.json": '{"door": "@@"}'}, False),
        ('split(":", var.password)[1]', {"v.tf": 'variable "password" {\n  default = "ann:@@"\n}\n'}, False),
        ('yamldecode(file("a.yaml")).secrets.name', {"a.yaml": "secrets:\n  name: @@\n"}, True),
        ('yamldecode(file("a.yaml")).size', {"a.yaml": "size: @@\n"}, True),
    ],
)
def test_a_functions_complaint_is_masked_if_the_trace_leads_to_a_secret(run, read, files, is_shown):
    output = run({"main.tf": CONVERT % read, **files}, "explain", NOT_A_NUMBER % (read, SECRET))
    assert (SECRET in output) == is_shown


@pytest.mark.parametrize("given", ['yamldecode(file("a.yaml")).door', 'trimspace(file("door.txt"))'])
def test_what_was_given_to_a_secret_argument_is_masked_when_a_service_repeats_it(run, given):
    header = 'resource "aws_db_instance" "a"'
    files = {"main.tf": f"{header} {{\n  password = {given}\n}}\n", "a.yaml": "door: @@\n", "door.txt": "@@\n"}
    log = (
        f'Error: creating RDS DB Instance (a): api error InvalidParameterValue: The value "{SECRET}" is not valid.\n\n'
        f"  with aws_db_instance.a,\n  on main.tf line 1, in {header}:\n   1: {header} {{\n"
    )
    assert SECRET not in run(files, "explain", log)
