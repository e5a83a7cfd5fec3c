"""The rules about structure: the range, the first cause and the edit of each fault, and silence on what is valid."""

import pytest

import tfdoctor
from tests.checks.structure_cases import CASES, EAST, JOB, OLD, PET, SIZE, block, call, imports, moved, resource
from tests.cli.in_process import invoke
from tests.real.toolbox import write_files

RELEASES = {"terraform": "1.15.5", "opentofu": "1.11.5"}


def findings(folder, files, **assume):
    (folder / ".git").mkdir(exist_ok=True)
    write_files(folder, files)
    return tfdoctor.check(folder, assume=assume).findings


@pytest.mark.parametrize("name", CASES)
def test_case(name, tmp_path):
    case = CASES[name]
    assume = {case.engine: RELEASES[case.engine]} if case.engine else {}
    errors = [each for each in findings(tmp_path, case.plain, **assume) if each.severity == "error"]
    if case.cause is None:
        assert errors == []
        return
    (error,) = errors
    assert case.cause in (error.entry, *(f"{error.entry}:{cause.id}" for cause in error.causes[:1]))
    path, text = next((tmp_path / path, text) for path, text in case.marked.items() if "«" in text)
    before, marked = text.partition("»")[0].split("«")
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    assert error.location[1:] == (line, column, line, column + len(marked), path)
    assert bool(error.automatic_fix) == bool(case.fixed)
    if case.fixed:
        invoke(["check", str(tmp_path), "--fix", "--unsafe-fixes"])
        assert case.fixed in path.read_text()
        assert findings(tmp_path, {}) == ()


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": block(PET, "provider = random.east")},
        {"main.tf": imports(JOB)},
        {"main.tf": block('module "disk"', 'source = "parts/aws/disk"'), "parts/aws/disk/main.tf": SIZE},
        {"main.tf": call(), "part/main.tf": resource("job") + imports(JOB)},
        {"main.tf": call("count = 0"), "part/main.tf": resource("old") + moved(OLD, JOB)},
        {
            "main.tf": call("count = 0"),
            "part/main.tf": call(),
            "part/part/main.tf": resource("old") + moved(OLD, JOB),
        },
        {"main.tf": block("removed", f"from = {OLD}", block('provisioner "local-exec"', "when = destroy"))},
        {"main.tf": SIZE, "terraform.tfvars": "size = max(1)", "late.auto.tfvars": "size = 2"},
        {"main.tf": SIZE, "size.tftest.hcl": block('run "plain"') * 2},
        {"main.tf": SIZE, "prod.tfvars": block("size")},
    ],
)
def test_what_some_run_accepts_is_a_warning(files, tmp_path):
    assert [each.severity for each in findings(tmp_path, files)] == ["warning"]


def test_a_value_for_no_variable_is_never_evaluated(tmp_path):
    found = findings(tmp_path, {"main.tf": SIZE, "terraform.tfvars": "retired = var.size"})
    assert {each.severity for each in found} == {"warning"}


GENERATE = block('generate "extra"', 'path = "extra.tf"', 'if_exists = "overwrite"', "contents = <<-EOT", "%s", "EOT")


@pytest.mark.parametrize(
    "files",
    [
        {
            "main.tf": EAST + block(PET, "provider = random.west"),
            "terragrunt.hcl": GENERATE % EAST.replace("east", "west"),
        },
        {"main.tf": resource("job"), "override.tf": SIZE, "terragrunt.hcl": GENERATE % SIZE},
        {"override.tf": SIZE},
        {"main.tf": block("terraform", 'required_version = "< 0.12"') + SIZE, "terraform.tfvars": block("size")},
        {
            "main.tf": block(
                "terraform", 'required_version = "~> 0.12.0"', block("required_providers", 'random = "v2.3.0"')
            )
        },
        {"main.tf": SIZE, "tests/unit/size.tftest.hcl": block('run "plain"', block("variables", "size = local.other"))},
    ],
)
def test_silent_on_generated_old_or_borrowed_code(files, tmp_path):
    assert findings(tmp_path, files) == ()


def test_a_log_leads_to_the_provider_block_of_the_module(tmp_path):
    write_files(tmp_path, CASES["own-provider-counted"].plain)
    log = (
        "Error: Module is incompatible with count, for_each, and depends_on\n\n"
        '  on main.tf line 3, in module "part":\n   3:   count = 2\n'
    )
    (finding,) = tfdoctor.explain_text(log, directory=tmp_path).findings
    assert [(each.location.path, each.location.line) for each in finding.related] == [(tmp_path / "part/main.tf", 1)]
