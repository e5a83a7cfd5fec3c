"""Takes secrets, and on request identities, out of text. Lines are never added or removed."""

from tfdoctor.masking.credentials import mask_secrets
from tfdoctor.model import Location, Report

__all__ = ["anonymise", "mask_names", "mask_secrets"]


def mask_names(report: Report) -> Report:
    """Masks the names of logs, units and files. That comes last, since a diagnosis needs them to find the files."""
    runs = tuple(
        run._replace(
            log=run.log and mask_secrets(run.log),
            unit=run.unit and mask_secrets(run.unit),
            directory=run.directory and mask_secrets(run.directory),
            arguments=tuple(mask_secrets(" ".join(run.arguments)).split()),
        )
        for run in report.runs
    )
    findings = tuple(
        finding._replace(
            location=finding.location and _masked_place(finding.location),
            notes=tuple(map(mask_secrets, finding.notes)),
        )
        for finding in report.findings
    )
    return Report(runs, findings, tuple(map(mask_secrets, report.notices)), tuple(map(mask_secrets, report.not_judged)))


def _masked_place(location: Location) -> Location:
    return location._replace(reported_path=mask_secrets(location.reported_path))


def anonymise(text: str) -> str:
    """Masks credentials, and replaces accounts, people, addresses and hosts with consistent stand-ins."""
    from tfdoctor.masking.redaction import Redaction

    return "".join(Redaction().stream([text]))
