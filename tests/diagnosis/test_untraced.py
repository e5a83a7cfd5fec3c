"""An error that no value can cause does not load the evaluator, unless it has an edit to try."""

import subprocess
import sys

import pytest

from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.knowledge.entry import covers_id
from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb

HEADER = 'resource "aws_sqs_queue" "jobs"'
ERRORS = {
    "schema": ("Unsupported argument", '  tint = "jobs"', 'An argument named "tint" is not expected here.'),
    "syntax": ("Invalid expression", "  name = *", "Expected the start of an expression, but found an invalid token."),
    "credentials": (
        "creating SQS Queue (jobs): operation error SQS: CreateQueue, https response error StatusCode: 403, "
        "api error ExpiredToken: The security token included in the request is expired",
        '  name = "jobs"',
        "",
    ),
}


@pytest.mark.parametrize("kind", ERRORS)
def test_the_evaluator_is_not_loaded(tmp_path, kind):
    summary, line, detail = ERRORS[kind]
    (tmp_path / "main.tf").write_text(f"{HEADER} {{\n{line}\n}}\n")
    (tmp_path / "run.log").write_text(
        f"Error: {summary}\n\n  on main.tf line 2, in {HEADER}:\n   2: {line}\n\n{detail}\n"
    )
    script = (
        "import sys, tfdoctor; [found] = tfdoctor.explain_file('run.log').findings; "
        "print(bool(found.entry and found.location.path), 'tfdoctor.evaluator.interpreter' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout == "True False\n", ran.stderr


def test_each_pattern_names_an_entry():
    ids = KnowledgeBase([]).ids
    patterns = shipped.load(built_in_kb() / "_language" / "untraced.yaml")["entries"]
    assert [pattern for pattern in patterns if not any(covers_id(pattern, each) for each in ids)] == []
