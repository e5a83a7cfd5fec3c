"""What the run was doing to the object that failed, from its progress lines."""

import re

from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import ObjectWork

INPUTS = built_in("address", "message", "service_reason", "resource_type")
FIELDS = {
    "operation": "`creating`, `modifying`, `destroying` or `reading`",
    "deposed": "The resource's address, if the object is the old one of a replacement with `create_before_destroy`",
    "named": "`yes` if the service's sentence is about that object, and not about another that it refers to",
}


def gather(
    case: Case, address: str | None, message: str | None, service_reason: str | None, resource_type: str | None
) -> Evidence:
    started = case.run.unfinished if case.run else ()
    # An error in destroying an object has no address, but quotes the ID.
    own = [each for each in started if (each.address == address if address else _quotes(message or "", each))]
    if len(own) != 1:
        return Evidence()
    operation, reason = own[0], service_reason or ""
    named = _quotes(reason, operation) or _names_only_kind(reason, resource_type or "")
    fields = {
        "operation": operation.verb,
        "deposed": operation.address if operation.deposed else None,
        "named": "yes" if named else "no",
    }
    subject = f"a deposed object of {operation.address}" if operation.deposed else operation.address
    return Evidence(fields, notes=(f"Log line {operation.log_line}: the run was {operation.verb} {subject}.",))


def _quotes(text: str, operation: ObjectWork) -> bool:
    """Of an ID that is a path, services often give only the end, such as `networks/main`."""
    end = "/".join((operation.object_id or "").split("/")[-2:])
    return bool(end and re.search(rf"(?<![\w-]){re.escape(end)}(?![\w/-])", text))


def _names_only_kind(sentence: str, resource_type: str) -> bool:
    """As "The specified log group does not exist" does for `aws_cloudwatch_log_group`: the kind, and no name or ID."""
    words = resource_type.split("_")[1:]
    kind = " ".join(words[1:] or words)
    return bool(
        kind and re.fullmatch(r"[A-Za-z ]+\.?", sentence) and re.search(rf"\b{re.escape(kind)}\b", sentence, re.I)
    )
