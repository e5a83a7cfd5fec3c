"""Which of the things that look like diagnostics are Terraform's or Terragrunt's."""

import json

import pytest

from tfdoctor.logs import read

PLAN = "Plan: 1 to add, 0 to change, 0 to destroy.\n"
ERROR = "09:12:01.101 ERROR  "


def found(text):
    return [(p.summary, p.detail) for p in read([text]).problems if p.kind != "unmarked"]


@pytest.mark.parametrize("prefix", ["", "2024-03-04T09:12:01.1234567Z ", "09:12:01.101 STDOUT [app] tofu: "])
def test_a_script_in_a_plan_can_say_anything(prefix):
    script = ["Error: no disk", "", "panic: no disk", "$ terraform apply", "Apply complete! Resources: 1"]
    lines = ["      + user_data = <<-EOT", *(f"            {line}" for line in script), "        EOT", "", PLAN]
    runs, problems, *_ = read(["\n".join(prefix + line for line in lines)])
    assert ([(run.command, run.succeeded) for run in runs], problems) == ([("plan", True)], ())


def test_an_output_can_say_anything():
    text = "Apply complete! Resources: 1 added.\n\nOutputs:\n\nhelp = <<EOT\nError: Run terraform again\nEOT\n"
    assert found(text) == []
    assert found(f"{text}$ terraform plan\nError: No\n") == [("No", "")]


def test_a_script_that_was_cut_short_hides_nothing():
    assert found("      + user_data = <<-EOT\n            echo\n\nError: No\n") == [("No", "")]


@pytest.mark.parametrize(
    "text",
    [
        "Warning: Permanently added 'git.example.com' (ED25519) to the list of known hosts.\n",
        "==> Fetching jq\nWarning: jq 1.7 is already installed.\nTo reinstall it, run:\n  brew reinstall jq\n",
        "$ terraform init\nWarning: The runner's disk is nearly full\n",
        'Release "shop" does not exist. Installing it now.\nError: no such chart\n',
        "Usage: shop run [OPTIONS]\nTry 'shop run --help' for help.\n\nError: No such option\n",
        "Error: unknown flag: --fast\nUsage:\n  shop run [flags]\n",
        "Error: Could not load the main class\nCaused by: java.lang.ClassNotFoundException: Shop\n",
        "╭─ Error ───────╮\n│ Error: No way │\n╰───────────────╯\n",
        "    Error: expect(received).toBe(expected)\n",
        "Error: Error response from daemon: no such volume\n",
    ],
)
def test_another_tool_gives_nothing(text):
    assert found(text) == []


@pytest.mark.parametrize("text", ["Warning: Old name\n", f"$ terraform plan\n\nWarning: Old name\n\n{PLAN}"])
def test_a_warning_that_stands_alone_needs_no_detail(text):
    assert found(text) == [("Old name", "")]


def test_a_provider_may_quote_docker():
    summary = "starting container: Error response from daemon: no such volume"
    assert found(f"Error: {summary}\n") == [(summary, "")]


def test_terraforms_exit_status_is_offered_to_entries_only_when_nothing_else_explains():
    status = "Error: Terraform exited with code 3.\n"
    assert [(p.kind, p.summary) for p in read([status]).problems] == [
        (kind, "Terraform exited with code 3.") for kind in ("unmarked", "silent")
    ]
    assert [p.summary for p in read([f"Error: No\n\n{status}"]).problems] == ["No"]


def test_a_plain_error_after_terragrunts_own_init():
    text = "09:12:01.101 INFO   tofu: It has been successfully initialized!\n09:12:02.101 STDERR tofu: Error: No\n"
    assert found(text) == [("No", "")]


def test_terragrunt_spreads_a_diagnostic_over_messages_and_blank_lines():
    parts = ["Error: No\n", "  on ./terragrunt.hcl line 2, in locals:", "   2:  a = b", "", "Since b is\nnot known.\n"]
    (problem,) = read(["".join(f"{ERROR}{part}\n\n" for part in parts)]).problems
    assert (problem.summary, problem.detail, problem.snippet.lines) == ("No", "Since b is not known.", ((2, " a = b"),))


@pytest.mark.parametrize("ending", [", and 2 other diagnostic(s)", "\n  \n  Path: /a"])
def test_terragrunts_list_repeats_a_diagnostic_in_other_words(ending):
    text = "".join(f"{ERROR}{part}\n" for part in ("Error: No", "  on /a/terragrunt.hcl line 2:", "   2: a", "Why."))
    assert found(f"{text}{ERROR}error occurred:\n\n* /a/terragrunt.hcl:2,1-2: No; Why.{ending}\n") == [("No", "Why.")]


def test_terragrunt_names_a_hook_and_an_engine_that_did_not_start():
    hook = 'Hook "lint" (command: false) exited with non-zero exit code 1'
    assert found(f"{ERROR}{hook}\n") == [(hook, "")]
    assert found(f'{ERROR}Failed to execute "tofu -version" in /a\n\nexec: not found\n') == [("exec: not found", "")]


@pytest.mark.parametrize(
    "debug", ["2024-03-04T09:12:01.101Z [DEBUG] walking", '{"@level":"debug","@message":"walking"}']
)
@pytest.mark.parametrize("streamed", [True, False])
def test_json_output_is_no_part_of_the_debug_line_before_it(debug, streamed):
    diagnostic = {"severity": "error", "summary": "No", "detail": "Why."}
    record = {"@level": "error", "@message": "Error: No", "@module": "terraform.ui", "diagnostic": diagnostic}
    document = {"format_version": "1.0", "valid": False, "diagnostics": [diagnostic]}
    output = json.dumps(record) if streamed else json.dumps(document, indent=2)
    assert found(f"{debug}\n{output}\n") == [("No", "Why.")]


@pytest.mark.parametrize("label", ["", "[tofu]: ", "[deploy]: "])
def test_a_place_in_a_module_outweighs_the_traceback_of_the_script_that_ran_it(label):
    lines = ["│   on main.tf line 4:", "│    4: a = 1", "│", "│ The token has expired.", "╵"]
    text = "".join(f"{label}{line}\n" for line in lines) + "Traceback (most recent call last):\n"
    assert found(text) == [("The token has expired.", "")]
