"""Which command on a line an error belongs to."""

import pytest

from tests.lsp.samples import FAULT, LOG, MAIN, PLANNED, queue
from tfdoctor import logs
from tfdoctor.lsp.attribution import SeenCommand, attribute
from tfdoctor.lsp.run_folder import Candidates

INITIALISED = "Initializing the backend...\n\nTerraform has been successfully initialized!\n\n"
UNCHANGED = "No changes. Your infrastructure matches the configuration.\n\n"
APPLIED = PLANNED + "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.\n\n"
ODD_LOG = LOG.replace("orders", "odd")
LOST = "Error: Lost\n\n"


@pytest.mark.parametrize(
    ("line", "text", "outcomes", "undecided"),
    [
        ("a plan && b plan", LOG, ["a plan failed"], 0),
        ("a plan && b plan", LOST + LOG, ["a plan failed"], 0),
        ("a plan && b plan", PLANNED + LOG, ["a plan passed", "b plan failed"], 0),
        ("a plan && b plan && c plan", UNCHANGED * 2 + LOST, ["a plan passed", "b plan passed", "c plan failed"], 0),
        ("a apply && b plan", PLANNED + LOG, ["a apply failed"], 0),
        ("a apply && b apply", APPLIED + LOG, ["a apply passed", "b apply failed"], 0),
        ("a init && a plan", "Initializing the backend...\n\n" + LOST, ["a init failed"], 0),
        ("a fmt && a init && a plan", INITIALISED + LOG, ["a fmt passed", "a init passed", "a plan failed"], 0),
        ("a plan ; b plan ; c plan", PLANNED + LOG + PLANNED, ["a plan passed", "b plan failed", "c plan passed"], 0),
        ("a plan ; b plan ; c apply", LOG + ODD_LOG + APPLIED, ["a plan failed", "c apply passed"], 1),
        ("a plan ; odd plan", LOG + ODD_LOG, ["a plan failed", "odd plan failed"], 0),
        ("a plan ; b plan", PLANNED * 2, ["a plan passed", "b plan passed"], 0),
        ("a plan >out && b plan", LOG, [], 1),
        ("odd plan >out && b plan", LOG, ["b plan failed"], 0),
        ("? plan", ODD_LOG, ["odd plan failed"], 0),
        ("? plan", LOG, [], 1),
        ("? plan", "bash: cd: nowhere: No such file or directory\n", [], 0),
    ],
)
def test_an_error_goes_to_its_own_command_or_to_none(tmp_path, line, text, outcomes, undecided):
    """The folders a, b and c have the same source, and odd has its own."""
    for name in ("a", "b", "c", "odd"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "main.tf").write_text(MAIN.replace("orders", "odd") if name == "odd" else MAIN, "utf-8")
    commands = [each.split() for each in line.replace("&&", ";").split(";")]
    invocations = [
        SeenCommand(["terraform", command], None if folder == "?" else tmp_path / folder, uncertain=bool(rest))
        for folder, command, *rest in commands
    ]
    found = attribute(text, logs.read([text]), invocations, Candidates([tmp_path]), stops_at_failure="&&" in line)
    told = [f"{s.folder.name} {s.invocation.subcommand} {'failed' if s.problems else 'passed'}" for s in found.shares]
    assert (told, found.undecided) == (outcomes, undecided)


async def test_the_failure_of_the_first_command_marks_its_own_folder(launch):
    editor = await launch()
    queue(editor, "a")
    queue(editor, "b")
    commands = [{"command": ["terraform", f"-chdir={name}", "plan"], "cwd": str(editor.root)} for name in "ab"]
    for text, expected in ((LOG, ([FAULT], [])), (PLANNED + LOG, ([], [FAULT]))):
        await editor.command("explainTerminal", {"text": text, "commands": commands, "stopsAtFailure": True})
        assert (editor.underlined("a/main.tf"), editor.underlined("b/main.tf")) == expected


async def test_an_error_from_an_unknown_folder_waits_for_the_users_choice(launch):
    editor = await launch()
    queue(editor, "a")
    queue(editor, "b")
    request = {"text": LOG, "commands": [{"command": ["terraform", "plan"], "cwd": str(editor.root / "$D")}]}
    answer = await editor.command("explainTerminal", request)
    choices = [{"folder": str(editor.root / name), "kind": "fits"} for name in "ab"]
    assert (answer, editor.errors) == ({"undecided": 1, "choices": choices}, 0)
    await editor.command("explainTerminal", request | {"cwd": str(editor.root / "b")})
    assert (editor.underlined("a/main.tf"), editor.underlined("b/main.tf")) == ([], [FAULT])


async def test_a_retry_that_succeeds_leaves_nothing(launch):
    editor = await launch()
    queue(editor)
    commands = [{"command": ["terraform", "apply"], "cwd": str(editor.root), "uncertain": True}]
    await editor.command("explainTerminal", {"text": LOG + APPLIED, "commands": commands})
    assert editor.errors == 0
