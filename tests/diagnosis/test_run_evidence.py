"""What the rest of a run proves: its release, its progress lines and its other errors."""

import pytest

from tfdoctor.authoring.claims import unproved

ERROR = "Error: The widget is jammed\n"
MATCH = {"summary": "widget is jammed"}
BEFORE = {"terraform": "1.12", "opentofu": "1.10"}


@pytest.mark.parametrize(
    ("start", "leads"),
    [
        ("Terraform v1.11.4\n$ terraform plan\n", ("old", "confirmed")),
        ("Terraform v1.12.0\n$ terraform plan\n", ("other", "possible")),
        ("OpenTofu v1.9.1\n$ tofu plan\n", ("old", "confirmed")),
        ("OpenTofu v1.10.0\n$ tofu plan\n", ("other", "possible")),
        ("$ terraform plan\n", ("old", "likely")),
    ],
)
def test_a_cause_of_old_releases_is_confirmed_only_on_one(explain, start, leads):
    causes = [{"id": "old", "confidence": "confirmed", "before": BEFORE}, {"id": "other", "confidence": "possible"}]
    (finding,) = explain(start + ERROR, jam={"match": MATCH, "causes": causes})
    assert (finding.causes[0].id, finding.causes[0].confidence) == leads


@pytest.mark.parametrize(("start", "fixes"), [("Terraform v1.15.5\n", ["Oil it."]), ("", ["Upgrade.", "Oil it."])])
def test_only_the_log_rules_out_an_upgrade(explain, tmp_path, start, fixes):
    (tmp_path / ".terraform-version").write_text("1.15.5\n")
    cause = {"id": "only", "fixes": [{"description": "Upgrade.", "before": BEFORE}, {"description": "Oil it."}]}
    (finding,) = explain(f"{start}$ terraform plan\n{ERROR}", jam={"match": MATCH, "causes": [cause]})
    assert [fix.description for fix in finding.causes[0].fixes] == fixes


@pytest.mark.parametrize(
    ("later", "title"),
    [
        ("", "acme_widget.a"),
        ("acme_widget.a: Still destroying... [id=w-1, 10s elapsed]\n", "acme_widget.a"),
        ("acme_widget.a: Destruction complete after 1s\n", "none"),
    ],
)
def test_an_error_without_an_address_finds_its_deposed_object_by_id(explain, later, title):
    log = (
        "acme_widget.a (deposed object 0a1b2c3d): Destroying... [id=w-1]\n"
        f"acme_widget.b: Destroying... [id=w-12]\n{later}\nError: The widget is jammed (w-1)\n"
    )
    (finding,) = explain(log, jam={"match": MATCH, "causes": [{"id": "only", "title": "{progress.deposed|none}"}]})
    assert finding.causes[0].title == title


def test_the_lint_asks_for_the_release_that_an_upgrade_leads_to():
    cause = {"title": "Old", "explanation": "Why.", "fixes": [{"description": "Upgrade to Terraform 1.9 or later."}]}
    assert [place for place, _ in unproved(cause)] == [["fixes", 0]]
    assert not list(unproved(cause | {"before": {"terraform": "1.9"}}))


def test_the_lint_refuses_a_confirmed_claim_about_the_state():
    title = "It already exists, but is not in this state"
    cause = {"title": title, "explanation": "Why.", "confidence": "confirmed", "fixes": [{"description": "Import it."}]}
    assert [place for place, _ in unproved(cause)] == [["title"]]
    assert not list(unproved(cause | {"confidence": "likely"}))
