"""The report as SARIF 2.1.0, with what GitHub code scanning asks for beyond the schema."""

from __future__ import annotations

from pathlib import Path
from typing import Any
from urllib.parse import quote

from tfdoctor import __version__
from tfdoctor.model import Fix, Location, Related, Report
from tfdoctor.reports.annotations import Annotation, annotate, as_json, notices, repository_path, shortened

Json = dict[str, Any]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_MOST_RELATED = 100


def render(report: Report, root: Path) -> str:
    found = annotate(report, root)
    rules = {each.rule: _rule(each) for each in found}
    indexes = {rule: index for index, rule in enumerate(rules)}
    run = {
        "tool": {"driver": {"name": "tfdoctor", "version": __version__, "rules": list(rules.values())}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, indexes[each.rule], root) for each in found],
    }
    if report.notices:
        said = [
            {"level": "warning" if each.not_judged else "note", "message": _message(each.text)}
            for each in notices(report)
        ]
        run["invocations"] = [{"executionSuccessful": not report.inconclusive, "toolExecutionNotifications": said}]
    return as_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(annotation: Annotation) -> Json:
    """A rule outlives the run and is shared by its results, so it quotes nothing from the log."""
    entry = annotation.finding.entry
    if entry is None:
        name, advice = "An error that tfdoctor does not recognise", "Draft an entry with: tfdoctor kb new --from LOG"
    else:
        area, _, words = entry.rpartition("/")
        name = shortened(f"{area}: {words}".lstrip(": ").replace("-", " "), 200)
        advice = f"For all its causes and fixes, run: tfdoctor kb show {entry}"
    return {
        "id": annotation.rule,
        "shortDescription": {"text": name},
        "fullDescription": {"text": shortened(f"{name}. {advice}", 1024)},
        "help": {"text": advice},
    }


def _result(annotation: Annotation, rule_index: int, root: Path) -> Json:
    finding = annotation.finding
    location = _location(annotation.path, annotation.source or Location("", annotation.line))
    related = [
        {"id": number, **place}
        for number, each in enumerate(finding.related[:_MOST_RELATED], 1)
        if (place := _related(each, root))
    ]
    result = {
        "ruleId": annotation.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": _message("\n".join((annotation.title, *annotation.lines))),
        "locations": [location],
        "partialFingerprints": {"tfdoctor/v1": annotation.fingerprint},
    }
    if related:
        result["relatedLocations"] = related
    if steps := [place for step in finding.trace if (place := _related(step, root))]:
        path = [*steps, location | {"message": _message(shortened(finding.summary, 500))}]
        result["codeFlows"] = [{"threadFlows": [{"locations": [{"location": step} for step in path]}]}]
    if finding.automatic_fix and (fix := _fix(finding.automatic_fix, root)):
        result["fixes"] = [fix]
    return result


def _related(related: Related, root: Path) -> Json | None:
    """None for a file that is not the repository's own."""
    path = repository_path(related.location, root)
    return _location(path, related.location) | {"message": _message(shortened(related.message, 500))} if path else None


def _fix(fix: Fix, root: Path) -> Json | None:
    if fix.edits_withheld:
        return None
    replacements: dict[str, list[Json]] = {}
    for edit in fix.edits:
        path = repository_path(edit.location, root)
        if path is None:
            return None
        replacement = {"deletedRegion": _region(edit.location), "insertedContent": {"text": edit.new_text}}
        replacements.setdefault(path, []).append(replacement)
    changes = [{"artifactLocation": _artifact(path), "replacements": each} for path, each in replacements.items()]
    return {"description": _message(shortened(fix.description, 500)), "artifactChanges": changes}


def _location(path: str, location: Location) -> Json:
    return {"physicalLocation": {"artifactLocation": _artifact(path), "region": _region(location)}}


def _artifact(path: str) -> Json:
    return {"uri": quote(path), "uriBaseId": "%SRCROOT%"}


def _region(location: Location) -> Json:
    region = {
        "startLine": max(location.line, 1),
        "startColumn": location.column,
        "endLine": location.end_line,
        "endColumn": location.end_column,
    }
    return {name: value for name, value in region.items() if value}


def _message(text: str) -> Json:
    """Even in a plain-text message, `[text](target)` is a link and `{0}` is a placeholder."""
    return {"text": text.replace("](", "] (").replace("{", "{{").replace("}", "}}")}
