"""A check attaches the reason for each rejected name, and a log of the same mistake is given the same reason."""

import pytest

from tfdoctor.schemas import Schemas
from tfdoctor.semantics import conformance
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.rejections import from_log
from tfdoctor.semantics.rejections.inquiry import Clues, Inquiry
from tfdoctor.semantics.rejections.rejection import Rejection
from tfdoctor.workspace import Site, Toolchain, Workspace

CATALOGUE = Schemas()
TOOLCHAIN = Toolchain().assuming({"aws": "6.46.0", "terraform": "1.9.0"})


@pytest.fixture
def only_problem(tmp_path):
    def find(text):
        (tmp_path / "main.tf").write_text(text)
        workspace = Workspace(tmp_path)
        (problem,) = conformance.problems(ModuleSchemas(workspace.root, CATALOGUE, TOOLCHAIN))
        return workspace, problem

    return find


@pytest.mark.parametrize(
    ("resource_type", "line", "complaint", "name", "verdict"),
    [
        ("aws_eip", "vpc = true", "unknown_argument", "vpc", "removed"),
        ("aws_eip", 'domian = "vpc"', "unknown_argument", "domian", "misspelt"),
        ("aws_eip", "tags {}", "unknown_block", "tags", "is-argument"),
        ("aws_eip", 'public_dns = "a"', "setting", "public_dns", "known"),
        ("aws_subnet", "tags = {}", "missing", "vpc_id", "required"),
        ("aws_subnte", "tags = {}", "unknown_type", "aws_subnte", "misspelt"),
        ("aws_eip", "address = aws_eip.b.pubilc_ip", "unknown_attribute", "pubilc_ip", "misspelt"),
    ],
)
def test_a_check_and_a_log_get_one_answer(only_problem, resource_type, line, complaint, name, verdict):
    workspace, problem = only_problem(f'resource "{resource_type}" "a" {{\n  {line}\n}}\nresource "aws_eip" "b" {{}}\n')
    attached = problem.fact(Rejection)
    assert (attached.verdict, attached.name, attached.certain) == (verdict, name, True)

    clues = Clues(indentation=2, source=line, block_type="resource", resource_type=resource_type, provider="aws")
    for site in (Site.at(workspace, problem.location), None):
        inquiry = Inquiry.of_log(workspace, CATALOGUE, TOOLCHAIN, site, clues)
        answer = from_log.why(inquiry, complaint, name)
        assert answer._replace(releases=None) == attached._replace(releases=None)
        assert answer.releases.constraint == attached.releases.constraint


def test_a_name_on_a_later_line_of_ignore_changes_has_its_reason(only_problem):
    _, problem = only_problem('resource "aws_eip" "a" {\n  lifecycle {\n    ignore_changes = [\n      tgas,\n]\n}\n}\n')
    assert (problem.fact(Rejection).verdict, problem.fact(Rejection).suggestion) == ("misspelt", "tags")
