"""How long a run's finding stands, as the marks, the status bar's count and the last report show it."""

import re

from tests.lsp.samples import CREATING, FAULT, LOG, PLANNED, queue

PROVIDER = 'provider "aws" {\n  region = "eu-west-1"\n}\n\nresource "aws_sqs_queue" "jobs" {}\n'
EXPIRED = (
    "Error: {}: operation error {}, https response error StatusCode: 403, RequestID: 1, api error ExpiredToken: "
    "The security token included in the request is expired\n\n  with {},\n  on main.tf line {}\n\n"
)
EXPIRED_AT_START = EXPIRED.format(
    "Retrieving AWS account details: validating provider credentials",
    "STS: GetCallerIdentity",
    'provider["registry.terraform.io/hashicorp/aws"]',
    '1, in provider "aws":\n   1: provider "aws" {',
)
EXPIRED_MIDWAY = "aws_sqs_queue.jobs: Creating...\n\n" + EXPIRED.format(
    "creating SQS Queue (jobs)",
    "SQS: CreateQueue",
    "aws_sqs_queue.jobs",
    '5, in resource "aws_sqs_queue" "jobs":\n   5: resource "aws_sqs_queue" "jobs" {}',
)
ADVISING = """format: 1
title: Something is out of step
match:
  message: 'out of step'
causes:
  - id: stale
    confidence: confirmed
    title: Something is out of step
    explanation: It must be brought up to date.
    fixes:
      - description: Look, then mend.
        commands: [terraform providers, terraform init -upgrade, 'terraform import {address} ID']
examples:
  - log: 'Error: out of step'
    cause: stale
"""


async def test_a_first_success_says_nothing(launch):
    editor = await launch()
    assert await editor.ran("terraform init") == 0
    report = await editor.explain("", command=["terraform", "plan"], status=0)
    assert (report["notices"], editor.client.messages) == ([], [])


async def test_a_good_plan_ends_expired_credentials_whenever_the_apply_met_them(launch):
    editor = await launch()
    editor.write("main.tf", PROVIDER)
    for log in (EXPIRED_AT_START, EXPIRED_MIDWAY):
        assert await editor.ran("terraform apply", log) == 1
        assert [each.code for each in editor.shown("main.tf")] == ["aws/expired-token"]
        assert await editor.ran("terraform validate") == 1
        assert await editor.ran("terraform plan") == 0
        assert editor.shown("main.tf") == []


async def test_a_good_plan_ends_only_what_an_apply_met_while_it_planned(launch):
    editor = await launch()
    queue(editor)
    await editor.ran("terraform apply", LOG)
    assert await editor.ran("terraform plan") == 0
    await editor.ran("terraform apply", PLANNED + CREATING + LOG)
    assert await editor.ran("terraform plan") == 1


async def test_ctrl_c_at_the_prompt_is_no_error_and_shows_that_the_plan_is_good(launch):
    editor = await launch()
    queue(editor)
    await editor.ran("terraform plan", LOG)
    interrupted = (
        f"{PLANNED}Do you want to perform these actions?\n  Only 'yes' will be accepted to approve.\n\n"
        "  Enter a value: ^C\nInterrupt received.\nPlease wait for Terraform to exit or data loss may occur.\n"
        "Gracefully shutting down...\n\n╷\n│ Error: error asking for approval: interrupted\n│ \n│ \n╵\n"
    )
    assert await editor.ran("terraform apply", interrupted) == 0
    assert await editor.ran("terraform apply", "^C", status=130) == 0
    assert (editor.shown("main.tf"), editor.client.messages) == ([], [])


async def test_the_advised_command_ends_a_finding_and_a_near_miss_does_not(launch):
    editor = await launch()
    queue(editor)
    editor.write(".tfdoctor/kb/team/step.yaml", ADVISING)
    log = LOG.replace("queue name orders is taken", "out of step")
    await editor.ran("terraform plan", log)
    for line in ("terraform providers", "terraform init", "terraform import terraform_data.other 7"):
        assert await editor.ran(line) == 1
    assert await editor.ran("terraform init -input=false -upgrade") == 0
    await editor.ran("terraform plan", log)
    assert await editor.ran("terraform import terraform_data.queue 7") == 0


async def test_a_failed_look_at_the_state_is_told_but_not_kept(launch):
    editor = await launch()
    queue(editor)
    assert await editor.ran("terraform state show a.b", "Error: queue name b is taken\n") == 0
    await editor.told("Another team owns b")
    assert "Another team owns b" in await editor.command("lastReport")
    # With a line to mark, it stays until the configuration is next shown to be sound.
    assert await editor.ran("terraform console", LOG) == await editor.ran("terraform fmt") == 1
    assert await editor.ran("terraform plan") == 0


async def test_an_error_counts_once_however_often_it_is_explained(launch):
    editor = await launch()
    queue(editor)
    log = CREATING + LOG + "Error: Odd\n"
    assert await editor.ran("terraform destroy", log) == 2
    for text in (log, log, LOG):
        await editor.explain(text)
        assert (editor.errors, editor.underlined("main.tf")) == (2, [FAULT])


async def test_the_report_follows_the_runs_and_says_when_it_changes(launch):
    editor = await launch()
    queue(editor, "a")
    queue(editor, "b")

    async def owned():
        return len(editor.client.report_changes), re.findall(r"owns (\w+)\s", await editor.command("lastReport"))[:1]

    await editor.ran("terraform plan", LOG, "a")
    await editor.ran("terraform plan", LOG.replace("name orders", "name bills"), "b")
    assert await owned() == (2, ["bills"])
    await editor.ran("terraform fmt", "", "b")
    assert await owned() == (2, ["bills"])
    await editor.ran("terraform plan", "", "b")
    assert await owned() == (3, ["orders"])
    await editor.explain(PLANNED, "b")
    assert await owned() == (4, [])
    await editor.ran("terraform plan", "", "a")
    assert await owned() == (5, [])


async def test_units_that_fail_on_one_line_are_named_and_go_one_by_one(launch):
    editor = await launch()
    queue(editor, "modules/queue")
    log = ""
    for unit, name in (("eu", "orders"), ("us", "orders"), ("test", "trial")):
        editor.write(f"live/{unit}/terragrunt.hcl", 'terraform {\n  source = "../../modules/queue"\n}\n')
        lines = LOG.replace("name orders", f"name {name}").splitlines()
        log += "".join(f"10:00:00.000 STDERR [{unit}] tofu: {line}\n" for line in lines)

    def headlines():
        return sorted(each.message.splitlines()[0] for each in editor.shown("modules/queue/main.tf"))

    assert await editor.ran("terragrunt run --all plan", log, "live") == 3
    assert headlines() == ["In live/eu, live/us: Another team owns orders", "In live/test: Another team owns trial"]
    assert await editor.ran("terragrunt plan", "", "live/eu") == 2
    assert headlines() == ["In live/test: Another team owns trial", "In live/us: Another team owns orders"]
