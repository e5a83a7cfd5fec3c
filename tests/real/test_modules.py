"""`check` against a real `plan`, on whole configurations: where it gives an error, the plan must fail."""

import json
import re

import pytest

from tests.real.module_cases import INVALID, VALID, local
from tests.real.random_modules import pairs, uses_of_secrets
from tests.real.test_expressions import ours
from tests.real.test_language import output, variable
from tests.real.toolbox import TERRAFORM, Tool, offline_environment, write_files
from tests.workspace.repository import workspace_of
from tfdoctor.doctor import Doctor
from tfdoctor.semantics.modules.inputs import Inputs


@pytest.fixture(scope="module")
def terraform(tmp_path_factory):
    return Tool(TERRAFORM, offline_environment(tmp_path_factory.mktemp("home"), ["random=3.7.2", "tls=4.1.0"]))


def errors_of_check(folder, files):
    (folder / ".git").mkdir()
    write_files(folder, {"main.tf": files} if isinstance(files, str) else files)
    findings = Doctor(folder).check([folder]).findings
    return [each for each in findings if each.severity == "error"]


def plan(terraform, folder, files):
    if any(word in str(files) for word in ("source", "random_", "tls_")):
        initialised = terraform.run(folder, "init", "-no-color")
        assert initialised.returncode == 0, initialised.stdout
    return terraform.run(folder, "plan", "-no-color", "-lock=false")


@pytest.mark.parametrize("name", VALID)
def test_what_plans_gives_no_error(terraform, tmp_path, name):
    errors = errors_of_check(tmp_path, VALID[name])
    planned = plan(terraform, tmp_path, VALID[name])
    assert planned.returncode == 0, planned.stdout
    assert [each.detail for each in errors] == []


@pytest.mark.parametrize("name", INVALID)
def test_an_error_fails_the_plan(terraform, tmp_path, name):
    errors = errors_of_check(tmp_path, INVALID[name])
    planned = plan(terraform, tmp_path, INVALID[name])
    assert planned.returncode
    assert errors, planned.stdout


def accepted_by_plan(terraform, folder, names):
    """Of the modules in these folders, those that plan. One failure can hide another, so failing ones go in rounds."""

    def call_all():
        (folder / "main.tf").write_text("".join(f'module "{name}" {{ source = "./{name}" }}\n' for name in names))

    call_all()
    terraform.run(folder, "get")
    while names:
        planned = terraform.run(folder, "plan", "-json", "-lock=false")
        if planned.returncode == 0:
            break
        errors = [line for line in planned.stdout.splitlines() if json.loads(line)["@level"] == "error"]
        failing = set(re.findall(r"\bcase\d+", "\n".join(errors)))
        assert failing & names, planned.stdout
        names = names - failing
        call_all()
    return names


@pytest.mark.parametrize("seed", [1])
def test_every_error_in_random_modules_fails_the_plan(terraform, tmp_path, seed):
    cases = {f"case{at}": files for at, files in enumerate(pairs(seed, 150))}
    files = {f"{name}/{path}": text for name, case in cases.items() for path, text in case.items()}
    errors = {each.location.path.relative_to(tmp_path).parts[0]: each for each in errors_of_check(tmp_path, files)}
    assert 30 < len(errors) < 130
    accepted = accepted_by_plan(terraform, tmp_path, set(errors))
    assert [(errors[name].detail, cases[name]) for name in accepted] == []


def is_sensitive(marks):
    return any(mark.kind == "sensitive" for mark in marks)


def test_what_we_call_sensitive_is_so(terraform, tmp_path):
    defaults = {"text": '"b"', "names": '["a", "b"]', "table": '{ a = "a", b = "b" }'}
    declared = "".join(variable(name, "sensitive = true", f"default = {each}") for name, each in defaults.items())
    texts = uses_of_secrets(1, 2000)

    def as_locals(template):
        return declared + local(**{f"e{at}": template.replace("@", text) for at, text in enumerate(texts)})

    # A function that does not take marked values gives its result the marks of all their elements.
    real = as_locals("try([for each in [@] : [issensitive(each), issensitive(jsonencode(each))]][0], null)")
    results = ", ".join(f"local.e{at}" for at in range(len(texts)))
    files = {"main.tf": real + output(f"jsondecode(nonsensitive(jsonencode([{results}])))"), "plain.tpl": "a"}
    workspace = workspace_of(tmp_path, {**files, "ours/main.tf": as_locals("@"), "ours/plain.tpl": "a"})
    applied = terraform.run(tmp_path, "apply", "-auto-approve", "-no-color")
    assert applied.returncode == 0, applied.stdout[-3000:]
    marks = json.loads((tmp_path / "terraform.tfstate").read_text())["outputs"]["result"]["value"]

    module = workspace.module(tmp_path / "ours")
    values = ours(module, range(len(texts)), Inputs(defaults=True, directory=module.directory))
    compared = [(texts[at], value, *marks[at]) for at, value in values.items() if value and marks[at]]
    assert sum(is_sensitive(value.all_marks) for _, value, _, _ in compared) > 500
    wrong = [
        text
        for text, value, outer, deep in compared
        if is_sensitive(value.marks) > outer or is_sensitive(value.all_marks) > deep
    ]
    assert not wrong, "\n".join(sorted(set(wrong), key=len))
