"""Reading changelogs, and what is said of a bug that only may be the same."""

import subprocess

import pytest

import tfdoctor
from tfdoctor.schemas import Schemas, fixed_bugs
from tfdoctor.schemas.building import changelogs
from tfdoctor.schemas.building.fix_commits import FixCommits
from tfdoctor.schemas.fixed_bugs import FixedBug
from tfdoctor.storage import folders
from tfdoctor.versions import Version


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "* resource/rota_team: Stop a panic if `shifts.0.zone` is empty ([#12](https://example.com/issues/12))",
            [FixedBug("rota_team", "1.4.0", "crash", ("shifts.zone",), issue=12)],
        ),
        (
            "* data-source/rota_team: No crash on reading, a regression in v1.3.0",
            [FixedBug("data.rota_team", "1.4.0", "crash", operation="read", since="1.3.0")],
        ),
        (
            "* teams: mended an inconsistent final plan for `rota_team.lead`",
            [FixedBug("rota_team", "1.4.0", "plan", ("lead",))],
        ),
        ("* `rota_team`:\n  * deleting one no longer hangs", [FixedBug("rota_team", "1.4.0", "hang", (), "delete")]),
        ("* **team:** inconsistent result for time_zone", [FixedBug("rota_team", "1.4.0", "result", ("time_zone",))]),
        (
            "* `rota_team`: the lead field gave an unexpected new value",
            [FixedBug("rota_team", "1.4.0", "result", ("lead",))],
        ),
        ("* provider: no panic without a token (#9)", [FixedBug("provider", "1.4.0", "crash", issue=9)]),
        ("* list-resource/rota_team: Listing no longer hangs", []),
        ("* resource/rota_team: Add `crash_reporting`, and change the default", []),
        ("* `rota_team` - the API spells the id inconsistently", []),
    ],
)
def test_the_facts_of_a_line(line, expected):
    text = f"## 1.5.0 (Unreleased)\n{line}\n## 1.4.0 (May 2, 2025)\n{line}\n## 1.4.0-beta1\n{line}\n"
    assert list(changelogs.bugs_in(text, "rota")) == expected


def test_a_regression_is_not_in_the_releases_before_it():
    bug = FixedBug("rota_team", "1.4.0", "crash", since="1.3.0")
    assert [bug.is_in(Version(1, minor)) for minor in (2, 3, 4)] == [False, True, False]


@pytest.mark.parametrize(
    "path", sorted((folders.built_in_kb() / "_providers" / "bugs").iterdir()), ids=lambda p: p.stem
)
def test_every_shipped_bug_is_of_a_known_type(path):
    known = fixed_bugs.of_provider(path.stem)
    subjects = set(Schemas().provider(known.source).subjects)
    spans = [(Version.parse(first), Version.parse(last)) for first, last in known.releases]
    assert known.bugs and spans and all(first <= last for first, last in spans)
    assert [bug for bug in known.bugs if bug.type not in subjects or not Version.parse(bug.fixed)] == []


def test_without_a_release_the_bug_is_only_a_hint(tmp_path):
    log = (
        "Error: Provider produced inconsistent final plan\n\nWhen expanding the plan for aws_sfn_state_machine.b"
        ' to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an'
        " invalid new value for .publish: was null, but now cty.False.\n"
    )
    (finding,) = tfdoctor.explain_text(log, directory=tmp_path).findings
    assert finding.entry == "crash/inconsistent-plan"
    assert "aws 5.11.0 fixed an inconsistent plan" in finding.causes[0].evidence[0]


def test_a_fix_names_the_functions_that_it_changed_but_not_those_around_a_new_one(tmp_path):
    def commit(subject, tag, *functions):
        (tmp_path / "teams" / "team.go").write_text("package teams\n\n" + "\n".join(functions))
        for arguments in (("add", "."), ("commit", "-m", subject), ("tag", tag)):
            identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
            subprocess.run(["git", *identity, *arguments], cwd=tmp_path, check=True, capture_output=True)

    (tmp_path / "teams").mkdir()
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    untouched, read = "func expandZone() {\n\tzone()\n}\n", "func (r *team) Read() {\n\t%s\n}\n"
    commit("Start", "v1.0.0", untouched, read % "lead()")
    added = "func guard() {\n\tcheck()\n}\n"
    commit("Stop a panic in rota_team (#7)", "v1.1.0", untouched, added, read % "guard()")

    commits = FixCommits(tmp_path)
    assert (commits.functions(7), commits.functions(8)) == (("teams.team.Read",), ())
    assert list(changelogs.bugs_in(commits.as_changelog(), "rota")) == [
        FixedBug("rota_team", "1.1.0", "crash", issue=7)
    ]


def advice(log, directory):
    (finding,) = tfdoctor.explain_text(log, directory=directory).findings
    return " ".join((finding.causes[0].title, *finding.causes[0].evidence))


@pytest.mark.parametrize(
    ("release", "function", "fixed"),
    [
        # The changelog names `country_codes`, which the function's name does not hold.
        ("azurerm_v2.99.0", "cdn.expandCdnEndpointGeoFilters", "3.0.2"),
        ("azurerm_v3.0.2", "cdn.expandCdnEndpointGeoFilters", None),
        # The type has a later fix, in another function.
        ("azurerm_v2.99.0", "cdn.expandSomethingElse", None),
        # The changelog names no type.
        ("google_v4.43.0", "google.GetCurrentUserEmail", "4.44.0"),
        ("google_v4.43.0", "google.providerConfigure", None),
        # The function moved to a package of its own before the fix.
        ("google_v4.50.0", "google.flattenAppEngineFlexibleAppVersionDeployment", "5.24.0"),
        # A fix three majors on, and one for another operation.
        ("aws_v3.42.0", "aws.resourceAwsAutoscalingGroupRead", None),
        ("aws_v5.60.0", "gamelift.resourceGameServerGroupDelete", None),
        # The function tells the type, and the resource that reports the crash was only in flight.
        ("aws_v5.60.0", "gamelift.resourceGameServerGroupRead", "5.65.0"),
        ("aws_v5.60.0", "ecs.resourceServiceCreate", "5.63.0"),
    ],
)
def test_a_crash_is_matched_by_its_function(tmp_path, release, function, fixed):
    name = release.partition("_")[0]
    bystander = {"azurerm": "azurerm_cdn_endpoint", "aws": "aws_vpc", "google": "google_project"}[name]
    log = (
        f"Error: Plugin did not respond\n\n  with {bystander}.main,\n\n"
        f"Stack trace from the terraform-provider-{release}_x5 plugin:\n\npanic: interface conversion\n\n"
        f"goroutine 7 [running]:\ngithub.com/hashicorp/terraform-provider-{name}/internal/{function}(0x1)\n"
    )
    said = advice(log, tmp_path)
    assert f"{fixed} fixed" in said if fixed else " fixed " not in said


def test_the_same_operation_alone_is_not_likely(tmp_path):
    log = (
        "Stack trace from the terraform-provider-aws_v3.55.0_x5 plugin:\n\npanic: interface conversion\n\n"
        "goroutine 7 [running]:\ngithub.com/hashicorp/terraform-provider-aws/aws.resourceAwsInstanceRead(0x1)\n"
    )
    (finding,) = tfdoctor.explain_text(log, directory=tmp_path).findings
    assert finding.entry == "crash/provider-died"


@pytest.mark.parametrize(("attribute", "is_named"), [("account_region", True), ("glossary_terms", False)])
def test_the_attribute_is_read_after_an_address(tmp_path, attribute, is_named):
    log = (
        "+ provider registry.terraform.io/hashicorp/aws v6.10.0\n"
        "Error: Provider returned invalid result object after apply\n\n"
        '  with module.account_region["a.b"].aws_datazone_environment.main,\n\n'
        "After the apply operation, the provider still indicated an unknown value for"
        f' module.account_region["a.b"].aws_datazone_environment.main.{attribute}. All values must be known.\n'
    )
    assert ("aws 6.16.0 fixed" in advice(log, tmp_path)) == is_named


@pytest.mark.parametrize("name", ["../aws", "a" * 300], ids=["a path", "too long for a file"])
def test_a_name_from_a_log_that_is_no_provider_s_has_no_bugs(name):
    assert fixed_bugs.of_provider(name) is None
