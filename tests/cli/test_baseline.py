"""Adopting `check` in a repository that already has findings."""

import json

import pytest

OLD = 'output "zone" {\n  value = var.zone\n}\n'
NEW = 'output "size" {\n  value = var.size\n}\n'
RECORD = {"file": "main.tf", "at": "output.zone", "entry": "unrecognised", "severity": "error"}
UNUSED_VALUE = {"main.tf": 'variable "zone" {}\n', "terraform.tfvars": 'zone = "a"\nretired = "b"\n'}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def reported(done):
    return [each["location"]["line"] for each in json.loads(done.out)["findings"]]


@pytest.fixture
def accepted(tfdoctor, tmp_path):
    """Runs `check` with a baseline that has the fault in `OLD`."""
    write(tmp_path, {"main.tf": OLD})
    assert tfdoctor("check", "--write-baseline", "base.json").returncode == 0
    return lambda *options: tfdoctor("check", "--baseline", "base.json", *options)


def test_an_accepted_finding_may_move_and_be_reformatted(accepted, tmp_path):
    write(tmp_path, {"main.tf": '# Zones.\n\noutput "zone" { value = upper(var.zone) }\r\n'})
    done = accepted()
    assert (done.returncode, done.out) == (0, "No new errors, 1 more in the baseline\n")


@pytest.mark.parametrize(
    ("source", "lines"),
    [(NEW + OLD, [2]), (OLD.replace("var.zone", "[\nvar.other,\nvar.zone]"), [3]), (OLD.replace('"zone"', '"b"'), [2])],
    ids=["another block", "another name in one argument", "renamed block"],
)
def test_a_new_finding_is_reported(accepted, tmp_path, source, lines):
    write(tmp_path, {"main.tf": source})
    done = accepted("--format", "json")
    assert (done.returncode, reported(done)) == (1, lines)


def test_the_settings_name_it_for_every_folder(accepted, tfdoctor, tmp_path):
    write(tmp_path, {".tfdoctor.yaml": "baseline: base.json\n", "docs/notes.txt": ""})
    assert tfdoctor("check", "..", cwd=tmp_path / "docs").returncode == 0
    assert tfdoctor("check", "--no-baseline").returncode == 1


def test_the_repository_may_be_reached_through_a_link(accepted, tfdoctor, tmp_path, tmp_path_factory):
    link = tmp_path_factory.mktemp("elsewhere") / "link"
    link.symlink_to(tmp_path)
    assert accepted(link).returncode == 0
    assert tfdoctor("check", "--baseline", link / "base.json").returncode == 0
    write(tmp_path, {"main.tf": NEW})
    tfdoctor("check", link, "--write-baseline", "base.json")
    assert [each["file"] for each in json.loads((tmp_path / "base.json").read_text())["accepted"]] == ["main.tf"]


def test_writing_a_part_keeps_the_rest(tfdoctor, tmp_path):
    write(tmp_path, {"a/main.tf": OLD, "b/main.tf": NEW})
    tfdoctor("check", "--write-baseline", "base.json")
    write(tmp_path, {"a/main.tf": 'variable "zone" {}\n'})
    tfdoctor("check", "a", "--write-baseline", "base.json")
    assert [each["file"] for each in json.loads((tmp_path / "base.json").read_text())["accepted"]] == ["b/main.tf"]


def test_writing_a_file_keeps_the_folders_below_it(tfdoctor, tmp_path):
    write(tmp_path, {"main.tf": OLD, "outputs.tf": NEW, "below/main.tf": NEW})
    tfdoctor("check", "--write-baseline", "base.json")
    write(tmp_path, {"outputs.tf": ""})
    assert (
        tfdoctor("check", "main.tf", "--write-baseline", "base.json").err == "tfdoctor: base.json accepts 2 findings.\n"
    )
    assert tfdoctor("check", "--baseline", "base.json").returncode == 0


@pytest.fixture
def two_callers(tfdoctor, tmp_path):
    """Each of the roots `a` and `b` causes a fault of its own in one module, and the baseline has both."""
    call = 'module "disk" {{\n  source = "../disk"\n  disk   = {{ {} = 1 }}\n}}\n'.format
    reads = 'variable "disk" {}\noutput "size" { value = var.disk.size }\noutput "iops" { value = var.disk.iops }\n'
    write(tmp_path, {"a/main.tf": call("size"), "b/main.tf": call("iops"), "disk/main.tf": reads})
    assert "accepts 2 findings" in tfdoctor("check", "--write-baseline", "base.json").err


@pytest.mark.usefixtures("two_callers")
def test_what_the_whole_has_accepted_is_not_new_in_a_part(tfdoctor):
    assert [tfdoctor("check", part, "--baseline", "base.json").returncode for part in "ab"] == [0, 0]


@pytest.mark.usefixtures("two_callers")
def test_writing_one_caller_keeps_the_findings_of_another(tfdoctor):
    assert tfdoctor("check", "a", "--write-baseline", "base.json").err == "tfdoctor: base.json accepts 2 findings.\n"
    assert tfdoctor("check", "--baseline", "base.json").returncode == 0


@pytest.mark.usefixtures("two_callers")
@pytest.mark.parametrize("part", ["disk", "disk/main.tf"])
def test_writing_a_shared_module_keeps_what_its_callers_cause(tfdoctor, part):
    assert tfdoctor("check", part, "--write-baseline", "base.json").err == "tfdoctor: base.json accepts 2 findings.\n"
    assert tfdoctor("check", "--baseline", "base.json").returncode == 0


@pytest.mark.usefixtures("two_callers")
def test_writing_a_module_with_all_its_callers_drops_what_is_mended(tfdoctor, tmp_path):
    write(tmp_path, {"disk/main.tf": 'variable "disk" {}\n', "other/main.tf": ""})
    assert "accepts 0 findings" in tfdoctor("check", "a", "b", "disk", "--write-baseline", "base.json").err


def test_writing_an_included_file_keeps_what_its_units_cause(tfdoctor, tmp_path):
    unit = 'include "base" {\n  path = "../shared/base.hcl"\n}\n'
    write(tmp_path, {"shared/base.hcl": "inputs = { zone = local.zone }\n", "app/terragrunt.hcl": unit})
    for part in (".", "shared/base.hcl"):
        assert "accepts 1 finding" in tfdoctor("check", part, "--write-baseline", "base.json").err


def test_it_holds_no_value(tfdoctor, tmp_path):
    source = 'variable "word" {}\nvariable "port" {\n  type    = number\n  default = "tulip-harbour"\n}\n'
    write(tmp_path, {"main.tf": source, "terraform.tfvars": "word = marigold.seven\n"})
    tfdoctor("check", "--write-baseline", "base.json")
    text = (tmp_path / "base.json").read_text()
    assert len(json.loads(text)["accepted"]) == 2
    assert "tulip" not in text
    assert "marigold" not in text


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("<<<<<<< HEAD\n", "merge conflict"),
        ('{"version": 4}', "not a baseline"),
        (json.dumps({"format_version": 1, "accepted": [RECORD | {"at": None}]}), "not a baseline"),
        (json.dumps({"format_version": 1, "accepted": [RECORD | {"count": float("inf")}]}), "not a baseline"),
        ('{"format_version": 2, "accepted": []}', "upgrade tfdoctor"),
    ],
)
def test_another_file_is_neither_read_nor_overwritten(tfdoctor, tmp_path, content, says):
    write(tmp_path, {"main.tf": OLD, "base.json": content})
    for option in ("--baseline", "--write-baseline"):
        done = tfdoctor("check", option, "base.json")
        assert (done.returncode, says in done.err) == (2, True)
    assert (tmp_path / "base.json").read_text() == content


def test_a_warning_fails_only_on_request(tfdoctor, tmp_path):
    write(tmp_path, UNUSED_VALUE)
    assert [tfdoctor("check", *options).returncode for options in ((), ("--fail-on", "warning"))] == [0, 1]
    write(tmp_path, {".tfdoctor.yaml": "fail-on: warning\n"})
    assert [tfdoctor("check", *options).returncode for options in ((), ("--fail-on", "error"))] == [1, 0]


def test_many_findings_with_one_cause_are_shown_once(tfdoctor, tmp_path):
    write(tmp_path, {"main.tf": "".join(f'output "o{n}" {{\n  value = var.v{n}\n}}\n' for n in range(6))})
    out = tfdoctor("check").out
    assert out.count("error: ") == 1
    assert all(f"main.tf:{2 + 3 * n}:" in out and f"v{n}" in out for n in range(6))
