import pytest

from tests.workspace.repository import workspace_of
from tfdoctor import placing
from tfdoctor.model import Location, Problem, Run, Snippet


def place(workspace, problem, run, **hints):
    return placing.place(placing.RunPaths(workspace, run), problem, **hints)


QUEUE = """\
resource "aws_sqs_queue" "jobs" {
  name = var.title
  /* é */ delay_secs = 5
  redrive {
    max_count = 1
  }
}
"""
ROOT = """\
terraform {
  backend "s3" {
    bucket = "state"
  }
}
provider "aws" {}
provider "aws" {
  alias = "eu"
}
module "queue" {
  source = "../../modules/queue"
}
module "net" {
  source = "acme/net/aws"
}
"""
FILES = {"envs/prod/main.tf": ROOT, "modules/queue/main.tf": QUEUE}
SNIPPET = Snippet('resource "aws_sqs_queue" "jobs"', ((3, "/* é */ delay_secs = 5"),))


def unsupported(path, snippet=SNIPPET):
    detail = 'An argument named "delay_secs" is not expected here. Did you mean "name"?'
    return Problem("Unsupported argument", detail, location=Location(path, 3), snippet=snippet)


def where(location, root):
    return location.path and (location.path.relative_to(root).as_posix(), location.line, location.column)


@pytest.fixture
def workspace(tmp_path):
    return workspace_of(tmp_path, FILES, "envs/prod")


@pytest.mark.parametrize(
    "path",
    [
        "../../modules/queue/main.tf",
        "..\\..\\modules\\queue\\main.tf",
        "/builds/acme/infra/modules/queue/main.tf",
        "C:\\src\\infra\\modules\\queue\\main.tf",
    ],
)
def test_paths(workspace, tmp_path, path):
    placement = place(workspace, unsupported(path), None)
    assert where(placement.location, tmp_path) == ("modules/queue/main.tf", 3, 11)
    assert (placement.location.reported_path, placement.location.end_column) == (path, 21)
    assert placement.address == "module.queue.aws_sqs_queue.jobs"
    assert placement.site.attribute.name == "delay_secs"


def test_the_folder_of_chdir(tmp_path):
    placement = place(
        workspace_of(tmp_path, FILES), unsupported("../../modules/queue/main.tf"), Run(directory="envs/prod")
    )
    assert placement.address == "module.queue.aws_sqs_queue.jobs"


def test_a_run_in_an_unknown_folder_is_placed_only_if_one_file_fits(tmp_path):
    assert place(workspace_of(tmp_path, FILES), unsupported("main.tf"), None).site.file.name == "modules/queue/main.tf"
    assert place(workspace_of(tmp_path, {"copy/main.tf": QUEUE}), unsupported("main.tf"), None).site is None


@pytest.mark.parametrize(
    ("path", "run"),
    [
        ("main.tf", Run(unit="queue")),
        ("main.tf", Run(directory="/ci/live/queue/.terragrunt-cache/x/y/queue")),
        ("/ci/live/queue/.terragrunt-cache/x/y/queue/main.tf", None),
    ],
)
def test_terragrunt_copies_lead_to_the_source(tmp_path, path, run):
    unit = 'terraform {\n  source = "../../modules//queue"\n}\n'
    files = FILES | {"live/queue/terragrunt.hcl": unit, "live/queue/.terragrunt-cache/x/y/queue/main.tf": QUEUE}
    placement = place(workspace_of(tmp_path, files, "live"), unsupported(path), run)
    assert placement.location.path == tmp_path / "modules/queue/main.tf"


def test_moved_lines_are_followed_within_their_block(tmp_path):
    text = QUEUE.replace("jobs", "other") + QUEUE
    placement = place(workspace_of(tmp_path, {"main.tf": text}), unsupported("main.tf"), None)
    assert placement.location.line == 10
    assert placement.notes == ("The file has changed since the run: this was line 3.",)


def test_a_mended_line_is_not_looked_for_in_a_copy(tmp_path):
    files = {"main.tf": QUEUE.replace("delay_secs", "delay_seconds"), "copy/main.tf": QUEUE}
    placement = place(workspace_of(tmp_path, files), unsupported("main.tf"), None)
    assert (placement.site, placement.excerpt) == (None, SNIPPET.lines)
    assert "no longer matches" in placement.notes[0]


@pytest.mark.parametrize("lines", [((3, "/* é */ delay_secs = ***"),), ((2, ""), *SNIPPET.lines)])
def test_masked_and_blank_lines_still_match(tmp_path, lines):
    problem = unsupported("main.tf", Snippet(SNIPPET.context, lines))
    assert place(workspace_of(tmp_path, {"main.tf": QUEUE}), problem, None).site.location.line == 3


@pytest.mark.parametrize("path", ["../private.tf", "ABSOLUTE", "link.tf", "notes.txt", "a\0.tf", "x" * 5000 + ".tf"])
def test_a_log_cannot_make_us_read_other_files(tmp_path, path):
    (tmp_path / "private.tf").write_text(QUEUE, encoding="utf-8")
    workspace = workspace_of(tmp_path / "repo", {"notes.txt": QUEUE})
    (tmp_path / "repo/link.tf").symlink_to(tmp_path / "private.tf")
    placement = place(workspace, unsupported(path.replace("ABSOLUTE", str(tmp_path / "private.tf")), None), None)
    assert (placement.location.path, placement.excerpt) == (None, ())


@pytest.mark.parametrize(
    ("address", "summary", "expected"),
    [
        ('module.queue["a.b"].aws_sqs_queue.jobs[0]', "timeout", ("modules/queue/main.tf", 1, 1)),
        ("module.queue.aws_sqs_queue.jobs.0", "expected max_count to be over 1", ("modules/queue/main.tf", 5, 5)),
        ("module.queue.aws_sqs_queue.jobs", "Invalid MaxCount", ("modules/queue/main.tf", 5, 5)),
        ("module.queue.aws_sqs_queue.jobs", "no such name", ("modules/queue/main.tf", 1, 1)),
        (None, "module.queue.aws_sqs_queue.jobs: unknown variable 'title'", ("modules/queue/main.tf", 2, 10)),
        ('provider["registry.terraform.io/hashicorp/aws"].eu', "expired", ("envs/prod/main.tf", 7, 1)),
        ("provider.aws", "expired", ("envs/prod/main.tf", 6, 1)),
        ("module.net.aws_vpc.this", "limit", ("envs/prod/main.tf", 13, 1)),
    ],
)
def test_addresses(workspace, tmp_path, address, summary, expected):
    assert where(place(workspace, Problem(summary, address=address), None).location, tmp_path) == expected


@pytest.mark.parametrize(
    ("hints", "line"),
    [({"block": "provider"}, 6), ({"block": "backend"}, 2), ({"block": "backend", "argument": "bucket"}, 3)],
)
def test_hints(workspace, hints, line):
    assert place(workspace, Problem("no credentials"), None, **hints).location.line == line


def test_a_hint_does_not_move_the_line_that_the_log_gives(workspace):
    placement = place(workspace, unsupported("../../modules/queue/main.tf"), None, argument="redrive.0.max_count")
    assert (placement.location.line, [each.location.line for each in placement.related]) == (3, [5])


def test_a_downloaded_module_points_at_its_call_even_before_init(workspace):
    placement = place(workspace, unsupported(".terraform/modules/net.subnets/main.tf"), None)
    assert placement.location.path is None
    assert [(each.location.reported_path, each.location.line) for each in placement.related] == [("main.tf", 13)]


@pytest.mark.parametrize(
    ("line", "quoted", "highlight", "expected"),
    [(1, 'resource "aws_sqs_queue" "jobs" {', "{", (1, 32)), (2, "name = var.title", "var.title", (10, 19))],
)
def test_what_was_underlined(tmp_path, line, quoted, highlight, expected):
    snippet = Snippet(SNIPPET.context, ((line, quoted),), highlight)
    problem = Problem("Failed", location=Location("main.tf", line), snippet=snippet)
    location = place(workspace_of(tmp_path, {"main.tf": QUEUE}), problem, None).location
    assert (location.column, location.end_column) == expected
