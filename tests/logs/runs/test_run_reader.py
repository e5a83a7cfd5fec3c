"""The facts of each run."""

import pytest

from tfdoctor.logs import read
from tfdoctor.model import Crash, Reply

DEBUG = "2024-03-04T09:12:01.101Z [DEBUG] "
PLUGIN = f"{DEBUG}provider.terraform-provider-acme_v1.2.3_x5: "
INIT = (
    "Initializing the backend...\n- Installed acme/acme v1.2.3 (signed)\nTerraform has been successfully initialized!\n"
)
PLAN = "Plan: 1 to add, 0 to change, 0 to destroy.\n"
PANIC = (
    "Stack trace from the terraform-provider-acme_v1.2.3 plugin:\n\npanic: nil map\n\ngoroutine 7 [running]:\n"
    "runtime.gopanic(0x1)\n\t/go/panic.go:1\nexample.com/acme/vm.(*Client).Create(0x0)\n\t/src/vm.go:9\n\n"
    "Error: The terraform-provider-acme_v1.2.3 plugin crashed!\n"
)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (INIT + PLAN, [("init", True), ("plan", True)]),
        (INIT + "Error: No\n", [("init", True), (None, False)]),
        (PLAN + "Error: No\n", [("plan", False)]),
        (PLAN + "a_b.c: Creating...\n", [("apply", False)]),
        ("$ terraform apply\n" + PLAN, [("apply", False)]),
        ("PS C:\\infra> tofu -chdir=a plan\n" + PLAN, [("plan", True)]),
        ("terraform init\nterraform plan\n" + INIT + PLAN, [("init", False), ("init", True), ("plan", True)]),
        ('{\n  "format_version": "1.0",\n  "valid": true,\n  "diagnostics": []\n}\n', [("validate", True)]),
        ("$ terraform plan\nError: No\n$ terraform plan\n" + PLAN, [("plan", False), ("plan", True)]),
        ('$ terraform apply\n  + note = "Apply complete! Resources: 1"\n', [("apply", False)]),
    ],
)
def test_command_and_success(text, wanted):
    assert [(run.command, run.succeeded) for run in read([text]).runs] == wanted


def test_facts_do_not_leak():
    start = "2024-03-04T09:12:01.101Z [INFO]  Terraform version: "
    text = f"{start}1.5.7\n{PLUGIN}retrying soon\n^C\n{start}1.6.0\nError: No\n"
    first, second = read([text], ["retrying"]).runs
    assert (first.version, first.providers, first.retries, first.interrupted) == (
        "1.5.7",
        {"hashicorp/acme": "1.2.3"},
        1,
        True,
    )
    assert [number for number, _ in first.watched_lines] == [2]
    assert (second.version, second.providers, second.retries, second.interrupted, second.watched_lines) == (
        "1.6.0",
        {},
        0,
        False,
        (),
    )


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (
            f"{PLUGIN}HTTP Response Received: rpc.service=Q rpc.method=Make http.status_code=403 "
            'http.response.body="no"\n' * 2,
            Reply(403, "no", 1, 2, "Q/Make"),
        ),
        (
            f"{PLUGIN}HTTP Response Received: rpc.service=Q\n  http.response.body=\n  | slow\n  | down\n"
            "   rpc.method=Make http.status_code=429\n",
            Reply(429, "slow down", 1, 1, "Q/Make"),
        ),
        (
            f"{PLUGIN}2024/03/04 09:12:01 [DEBUG] DEBUG: Response q/Make Details:\n---[ RESPONSE ]---\n"
            f'HTTP/1.1 503 Busy\nServer: x\n\n{{"why": "later"}}\n{"-" * 40}\n',
            Reply(503, '{"why": "later"}', 3, 1, "q/Make"),
        ),
        (
            f"{DEBUG}GET http://a.test/s (status: 503): retrying in 1s\n{PLUGIN}x\n",
            Reply(503, "", 1, 1, "GET http://a.test/s"),
        ),
    ],
)
def test_failed_replies(text, reply):
    assert read([text]).runs[0].replies == (reply,)


def test_a_panic_is_a_problem_only_when_no_diagnostic_tells_of_it():
    (run,), problems, *_ = read([PANIC])
    assert run.crash == Crash("panic: nil map", 3, "acme", "1.2.3", "example.com/acme/vm.(*Client).Create")
    assert [(problem.kind, problem.summary) for problem in problems] == [("panic", "panic: nil map")]
    assert [p.summary for p in read([f"Error: Plugin did not respond\n\n{PANIC}"]).problems] == [
        "Plugin did not respond"
    ]


def test_an_interrupted_poll_is_a_stall_unless_it_finished():
    poll = f"a_b.c: Creating...\n{PLUGIN}Waiting for state to become: [up]\n{PLUGIN}Waiting 3s before next try\n"
    (stall,) = read([poll + "Interrupt received.\n"]).problems
    assert (stall.kind, stall.address, stall.detail) == ("stall", "a_b.c", "Waiting 3s before next try")
    finished = read([poll + "a_b.c: Creation complete after 3s\nInterrupt received.\n"])
    assert [problem.kind for problem in finished.problems] == ["silent"]


@pytest.mark.parametrize(
    ("frame", "crashed"),
    [("github.com/hashicorp/terraform/internal/logging.PanicHandler()", True), ("example.com/terraform/x.Y()", False)],
)
def test_a_stack_with_no_banner_is_a_crash_only_if_its_frames_show_a_panic(frame, crashed):
    text = f"value is marked\ngoroutine 9 [running]:\nruntime/debug.Stack()\n\t/go/stack.go:24\n{frame}\n\t/a.go:5\n"
    panics = [problem.summary for problem in read([text]).problems if problem.kind == "panic"]
    assert panics == ["panic: value is marked"] * crashed


def test_a_run_says_whether_it_completed_its_plan():
    totals, error = "Plan: 1 to add, 0 to change, 0 to destroy.\n", "\nError: Odd\n"
    partial = "Terraform planned the following actions, but then encountered a problem:\n"
    texts = (error, partial + totals + error, totals, "terraform_data.a: Creating...\n" + error)
    assert [read([text]).runs[0].planned for text in texts] == [False, False, True, True]
