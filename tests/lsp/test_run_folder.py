"""Finding the folder that a log came from."""

import pytest

from tests.lsp.samples import LOG, MAIN, lock
from tfdoctor import logs
from tfdoctor.lsp.run_folder import Candidates

CALL = 'module "queue" {\n  source = "../../modules/queue"\n}\n'
UNIT = 'terraform {\n  source = "../../../modules/queue"\n}\n'
FILES = {
    ".git/HEAD": "",
    "envs/dev/.terraform.lock.hcl": lock("3.3.0"),
    "envs/dev/main.tf": MAIN.replace("orders", "trial"),
    "envs/prod/main.tf": MAIN + 'resource "terraform_data" "ledger" {}\n',
    "envs/prod/queue.tf": CALL,
    "envs/stage/main.tf": "# The same lines, further down.\n" + MAIN,
    "modules/queue/main.tf": MAIN.replace("orders", "shared"),
    "live/eu/app/terragrunt.hcl": UNIT,
    "live/eu/db/terragrunt.hcl": UNIT,
    "live/us/app/terragrunt.hcl": UNIT,
}
SHARED = LOG.replace("orders", "shared")


def in_units(*units):
    return "".join(f"10:00:00.000 STDERR [{unit}] tofu: {line}\n" for unit in units for line in SHARED.splitlines())


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (LOG, ["envs/prod"]),
        (LOG.replace("\n", "\r\n"), ["envs/prod"]),
        (LOG.replace("orders", "trial"), ["envs/dev"]),
        (LOG.replace("line 6", "line 9").replace(" 6:", " 9:"), ["envs/prod", "envs/stage"]),
        (LOG.replace("orders", "mended since"), []),
        (SHARED.replace("main.tf", "../../modules/queue/main.tf"), ["envs/prod"]),
        (SHARED.replace("main.tf", "..\\..\\modules\\queue\\main.tf"), ["envs/prod"]),
        ("$ terraform -chdir=envs/stage plan\n" + LOG, ["envs/stage"]),
        (LOG.replace("main.tf", "/builds/team/repo/envs/stage/main.tf"), ["envs/stage"]),
        ("Error: Odd\n\n  with terraform_data.ledger,\n\n", ["envs/prod"]),
        ("Error: Odd\n", []),
        (in_units("app", "db"), ["live/eu"]),
        (in_units("app"), ["live/eu", "live/us"]),
        (in_units("us/app"), ["live"]),
        (in_units("/builds/repo/live/us/app"), ["."]),
    ],
)
def test_the_logs_own_paths_and_lines_point_to_the_folder(tmp_path, log, expected):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    transcript = logs.read([log])
    assert Candidates([tmp_path]).fitting(transcript.runs, transcript.problems) == [
        tmp_path / each for each in expected
    ]


async def test_a_lock_file_decides_nothing_and_every_root_is_offered(launch):
    editor = await launch()
    for name, text in FILES.items():
        if not name.startswith("live"):
            editor.write(name, text)
    assert (await editor.command("findFolder", {"text": LOG}))["folder"] == str(editor.root / "envs/prod")
    kinds = {"envs/dev": "root", "envs/prod": "root", "envs/stage": "root", "modules/queue": "module"}
    assert await editor.command("findFolder", {"text": "Error: Odd\n"}) == {
        "folder": None,
        "choices": [{"folder": str(editor.root / name), "kind": kind} for name, kind in kinds.items()],
    }


async def test_the_logs_own_folder_counts_unless_the_log_says_otherwise(launch):
    editor = await launch()
    for name, text in FILES.items():
        editor.write(name, text)
    near = str(editor.root / "envs/dev")
    assert (await editor.command("findFolder", {"text": "Error: Odd\n", "near": near}))["folder"] == near
    assert (await editor.command("findFolder", {"text": LOG, "near": near}))["folder"] == str(editor.root / "envs/prod")


async def test_the_only_root_needs_no_question(launch):
    editor = await launch()
    editor.write("envs/prod/queue.tf", CALL)
    editor.write("modules/queue/main.tf", MAIN)
    assert (await editor.command("findFolder", {"text": "Error: Odd\n"}))["folder"] == str(editor.root / "envs/prod")
