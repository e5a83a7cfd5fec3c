"""Folds findings for people: consequences under their root, and findings with one cause into one."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from tfdoctor.model import Finding, Report


class Group(NamedTuple):
    finding: Finding
    """The one to show in full."""
    alike: tuple[Finding, ...]
    """Others with the same cause, in other places or units."""
    followers: tuple[Finding, ...]
    """Errors that only follow from these."""
    units: tuple[str, ...]
    """The Terragrunt units that fail this way."""


def group(report: Report) -> list[Group]:
    """Errors before warnings, and otherwise in the report's order."""
    members: dict[Hashable, list[Finding]] = {}
    followers: dict[Hashable, list[Finding]] = {}
    for finding in report.findings:
        if finding.follows is None:
            members.setdefault(_likeness(finding), []).append(finding)
        else:
            followers.setdefault(_likeness(report.findings[finding.follows]), []).append(finding)
    groups = []
    for key, findings in members.items():
        units = (report.runs[finding.run].unit for finding in findings if finding.run is not None)
        first, *alike = findings
        groups.append(
            Group(first, tuple(alike), tuple(followers.get(key, ())), tuple(dict.fromkeys(filter(None, units))))
        )
    return sorted(groups, key=lambda each: each.finding.severity != "error")


def without_errors(report: Report) -> str:
    """How to sum up a report that has no error. Only one that looked at Terraform's work says that it found none."""
    if report.inconclusive:
        return "Inconclusive"
    if report.no_sign_of_terraform:
        return "No sign of Terraform, OpenTofu or Terragrunt in this text"
    if any(run.cancelled for run in report.runs):
        return "Cancelled at a prompt, so there is nothing to diagnose"
    return "No errors found"


def _likeness(finding: Finding) -> Hashable:
    if finding.causes:
        return finding.severity, finding.entry, finding.causes[0].id, finding.causes[0].title
    return finding.severity, finding.summary, finding.detail
