"""Logs as people paste them, and as wrappers retell them."""

import pytest

from tfdoctor.logs import read

PLACE = '  on main.tf line 4, in resource "acme_vm" "web":\n   4:   sise = 1\n'
BOX = "╷\n│ Error: Bad size\n│ \n" + "".join(f"│ {line}\n" for line in PLACE.splitlines()) + "│ \n│ Too big.\n╵\n"
SIZE = [(None, "Bad size", "Too big.", 4)]
STAMP = "2024-03-04T09:12:01.101Z"
PASTES = {
    "line breaks lost in a box": (BOX.replace("\n", " "), SIZE),
    "line breaks lost": ('Error: Bad size on main.tf line 4, in resource "acme_vm" "web": 4: disk { Too big.', SIZE),
    "place wrapped": ("Error: Bad size\n\n  on main.tf\nline 4, in locals:\n   4: a = 1\n\nToo big.\n", SIZE),
    "word Error lost": (f"Bad size\n\n{PLACE}\nToo big.\n", SIZE),
    "headline lost": (f"{PLACE}\nToo big.\n", [(None, "Too big.", "", 4)]),
    "bold": (f"**Error: Bad size\n\n{PLACE}\nToo big.\n", SIZE),
    "GitHub exit codes": (
        f"{BOX}Error: Terraform exited with code 1.\nError: Process completed with exit code 1.\n",
        SIZE,
    ),
    "GitHub command": ("::error::Error: Bad size%0A%0A" + PLACE.replace("\n", "%0A") + "%0AToo big.", SIZE),
    "GitLab": (f"section_start:1:step\r\x1b[0K$ terraform plan\n{BOX}ERROR: Job failed: exit code 1\n", SIZE),
    "Azure DevOps": (f"{BOX}##[error]Terraform command 'plan' failed with exit code '1'.:  Bad size\n", SIZE),
    "Atlantis": (f'running "terraform plan" in "/repo": exit status 1\n{BOX}', SIZE),
    "PowerShell": (
        "terraform : Error: Bad size\nAt line:1 char:1\n+ terraform plan\n+ ~~~~~~\n    + CategoryInfo : NotSpecified\n"
        f"\n{PLACE}\nToo big.\n",
        SIZE,
    ),
    "Terratest": (f"{BOX}    Error:      \tReceived unexpected error:\n    FatalError{{exit status 1; {BOX}", SIZE),
    "npm after it": (f"{BOX}$ npm test\nError: expected 1 to equal 2\n", SIZE),
    "an exit code that is the error": (
        "Error: getting credentials: exec: executable aws failed with exit code 255\n",
        [(None, "getting credentials: exec: executable aws failed with exit code 255", "", None)],
    ),
    "an exit status in the detail": (
        'Error: It broke\n\nerror executing "/tmp/a.sh": Process exited with status 126\n',
        [(None, "It broke", 'error executing "/tmp/a.sh": Process exited with status 126', None)],
    ),
    "a script's own Error line": (
        f"Error: Script failed\n\n{PLACE}\nOutput: starting\n+ helm list\nError: no repo\n",
        [(None, "Script failed", "Output: starting\n+ helm list\nError: no repo", 4)],
    ),
    "nested bullets": (
        "Error applying plan:\n\n2 error(s) occurred:\n\n* module.a.acme_vm.web: 1 error(s) occurred:\n\n"
        "* acme_vm.web: no room\n* acme_ip.b: taken\n\n"
        "Terraform does not automatically rollback in the face of errors.",
        [("module.a.acme_vm.web", "no room", "", None), ("acme_ip.b", "taken", "", None)],
    ),
    "bullets without stars": (
        "Error: Error applying plan:\n\n1 error(s) occurred:\n\n"
        "acme_vm.web: 1 error(s) occurred:\n\nacme_vm.web: no room\n",
        [("acme_vm.web", "no room", "", None)],
    ),
    "old lists": (
        "Warnings:\n\n  * acme_vm.a: old\n\nErrors:\n\n  * acme_vm.b: bad\n",
        [("acme_vm.b", "bad", "", None)],
    ),
    "compact warnings": ("Warnings:\n\n- Deprecated\n  on main.tf line 4\n", []),
    "only an echo": (
        f'{STAMP} [ERROR] vertex "acme_vm.web (expand)" error: no room\n',
        [("acme_vm.web", "no room", "", None)],
    ),
    "one-liner": ("ERRO[0001] /a/terragrunt.hcl:4,2-9: Bad size; Too big.\nERRO[0001] exit status 1\n", SIZE),
    "old Terragrunt": (
        f"[terragrunt] [/live/a] 2019/01/02 10:00:00 Running command: terraform plan\n\nError: Bad size\n\n{PLACE}\n"
        "Too big.\n\n[terragrunt] 2019/01/02 10:00:01 Hit multiple errors:\nexit status 1\n",
        SIZE,
    ),
    "logfmt Terragrunt": (
        f"{BOX}time=2022-01-02T10:00:00Z level=error msg=Module /live/a "
        "has finished with an error: 1 error occurred:\n"
        "\t* exit status 1\n\n prefix=[/live/a] \n"
        "time=2022-01-02T10:00:00Z level=error msg=1 error occurred:\n\t* exit status 1\n",
        SIZE,
    ),
    "cut JSON": (
        '{"@level":"error","diagnostic":{"severity":"error","summary":"Bad size","detail":"Too big.",'
        '"range":{"filename":"main.tf","start":{"line":4,"colu',
        SIZE,
    ),
    "web page of a remote run": (
        'Error: Bad size\nwith acme_vm.web\non main.tf line 4, in resource "acme_vm" "web":\n  sise = 1\nToo big.',
        [("acme_vm.web", "Bad size", "Too big.", 4)],
    ),
    "a value with a plain name": (f"Error: Bad size\n\n{PLACE}    ├────────\n    │ v is null\n\nToo big.\n", SIZE),
    "Terragrunt known late": (
        "ERRO[0001] No luck\nERRO[0001] Unable to determine underlying exit code, so Terragrunt will exit\n",
        [(None, "No luck", "", None)],
    ),
    "old installer": (
        'Provider "a" not available for installation.\n\nError: no provider exists\n',
        [(None, 'Provider "a" not available for installation.', "Error: no provider exists", None)],
    ),
    "Packer": ("Error: Bad size\n\n  on image.pkr.hcl line 4:\n  (source code not available)\n", []),
    "a script's name": ("setup_env.sh: line 3: jq: not found\n", []),
    "an error after success": (
        "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.\nError: 2 tests failed\n",
        [],
    ),
}


@pytest.mark.parametrize(("text", "wanted"), PASTES.values(), ids=PASTES)
def test_errors_in_a_paste(text, wanted):
    errors = [p for p in read([text]).problems if p.severity == "error" and p.kind != "unmarked"]
    assert [(p.address, p.summary, p.detail, p.location and p.location.line) for p in errors] == wanted
    assert all(error.occurrences == 1 for error in errors)


def test_like_errors_are_counted():
    assert [(p.occurrences, p.log_line) for p in read([BOX * 3]).problems] == [(3, 2)]


def test_loose_text_is_only_a_candidate():
    (problem,) = read(["$ terraform plan\nbash: terraform: command not found\n"]).problems
    assert (problem.kind, problem.summary) == ("unmarked", "bash: terraform: command not found")


def test_control_characters_never_pass():
    (problem,) = read(["Error: a\x1b]0;title\x07b\u202ec\x00d\x9be\n"]).problems
    assert problem.summary == "abcde"


def test_units_with_a_folder_prefix_are_read_apart():
    lines = "".join(f"[live/a] {line}\n[live/b] {line}\n" for line in BOX.splitlines())
    runs, problems, *_ = read([f"$ terragrunt run-all plan\n{lines}"])
    assert [(runs[p.run].unit, p.detail) for p in problems] == [("live/a", "Too big."), ("live/b", "Too big.")]


@pytest.mark.parametrize("text", ["Error: No\n\n  on main.tf line 0:\n", "Error: main.tf:0,0-0: No; Never"])
def test_there_is_no_line_zero(text):
    assert [problem.location for problem in read([text]).problems] == [None]


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("Error detaching Volume: IncorrectState: Volume is in the available state", True),
        ("error creating Glue Job: InvalidInputException: no such role", True),
        ("creating KMS Alias: operation error KMS: CreateAlias, https response error StatusCode: 400", True),
        ("fetching Zone records: googleapi: Error 403: Forbidden", True),
        ("Error running command './seed.sh': exit status 2. Output: no seeds", True),
        ("error creating container storage: the name is already in use", False),
        ("Error parsing reference: not a valid repository/tag", False),
        ("creating Docker network: orders", False),
    ],
)
def test_a_providers_framing_stands_in_for_a_lost_marker(text, is_read):
    assert any(problem.kind == "diagnostic" for problem in read([text + "\n"]).problems) is is_read
