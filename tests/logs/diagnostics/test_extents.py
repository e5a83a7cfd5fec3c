"""Where one problem ends and the next begins, and what a log that stops leaves behind."""

import pytest

from tfdoctor.logs import read

PLACED = "Error: Program failed\n\n  on main.tf line 3:\n   3: a = 1\n\n"
ECHO = ["Connecting to remote host via SSH...", "Host:", "User: root", "Private key: false"]
CONNECTING = "".join(f"acme_vm.web[0] (remote-exec): {line}\n" for line in ECHO)


def words(text):
    return [(p.summary, p.detail) for p in read([text]).problems]


def test_a_line_after_a_colon_goes_on_though_it_starts_with_error():
    text = 'Could not download module "a" (main.tf:6) from\n"https://example.com/a":\nError opening it: EOF.\n'
    assert ["Error opening it: EOF." in " ".join(found) for found in words(text)] == [True]


def test_an_error_line_in_a_plain_detail():
    detail = "Program: a.sh\nError: fork/exec a.sh: no such file"
    assert words(f"{PLACED}{detail}\n\nError: Second\n") == [("Program failed", detail), ("Second", "")]


@pytest.mark.parametrize("text", [f"{PLACED}It failed.\n", PLACED.removesuffix("\n")])
def test_a_headline_that_lost_the_blank_line_before_it(text):
    assert [summary for summary, _ in words(f"{text}Error: Second\n")] == ["Program failed", "Second"]


def test_terragrunts_heading_items_and_conclusion_are_one_error():
    messages = ["Some are missing:", "\t- a", "\t- b", "Could not go on.", "Unable to determine underlying exit code"]
    (found,) = words("$ terragrunt plan\n" + "".join(f"ERRO[0000] {message}\n" for message in messages))
    assert " ".join(found).split() == ["Some", "are", "missing:", "-", "a", "-", "b", "Could", "not", "go", "on."]


def test_each_line_of_an_old_modules_bullet_is_an_error():
    text = "1 error(s) occurred:\n\n* module root:\n    module net: a is wrong\n    module net: b is not set\n"
    assert words(text) == [("module net: a is wrong", ""), ("module net: b is not set", "")]


def test_a_providers_own_list_stays_in_its_error():
    own = "* 12:01 (e-1) : No profile.\n* 12:02 (e-1) : Not launched."
    text = "".join(f"{lead} error(s) occurred:\n\n" for lead in ("1", "* a_b.c: 1", "* a_b.c: Waiting: 2")) + own
    assert words(text) == [("Waiting: 2 error(s) occurred:", own)]


def test_usage_goes_with_the_reason_above_it():
    assert words("Too many.\n\nUsage: terraform init [options]\n") == [("Too many.", "Usage: terraform init [options]")]


def test_a_repeat_that_was_cut_in_its_detail_adds_nothing():
    start = "╷\n│ Error: creating VM (Group: a\n│ Name: "
    assert len(words(f"{start}web): no image\n╵\n{start}we")) == 1
    assert len(words(f"{start}web): no image\n╵\n{start}db")) == 2


@pytest.mark.parametrize("link", ["[main.tf](http://main.tf/)", "<http://main.tf|main.tf>"])
def test_a_file_name_that_a_chat_program_made_a_link(link):
    (problem,) = read([PLACED.replace("main.tf", f"net/{link}")]).problems
    assert problem.location.reported_path == "net/main.tf"


def test_a_log_that_stops_while_a_provisioner_connects():
    (stall,) = read([CONNECTING * 2]).problems
    assert (stall.kind, stall.address, stall.detail) == ("stall", "acme_vm.web[0]", "\n".join(ECHO))
    assert stall.fields == {"waiting": "connection", "operation": "creating"}


@pytest.mark.parametrize("ending", [" (remote-exec): Connected!", ": Creation complete after 9s"])
def test_a_connection_that_was_made_is_no_stall(ending):
    assert words(f"{CONNECTING}acme_vm.web[0]{ending}\n") == []


def test_a_debug_log_that_stops_at_a_request_with_no_reply():
    stamp = "2024-03-04T09:12:01.101Z [DEBUG] provider.terraform-provider-acme_v1.0.0: 2024/03/04 09:12:01 "
    failed = f"{stamp}[ERR] GET https://api.example.com/a request failed: no such host\n"
    assert [(p.kind, p.detail.endswith("no such host")) for p in read([failed]).problems] == [("stall", True)]
    assert words(failed + f"{stamp}[DEBUG] reading\n" * 5) == []
