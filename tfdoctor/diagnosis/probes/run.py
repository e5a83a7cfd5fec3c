"""What the rest of the log shows about the run."""

from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Reply

INPUTS = built_in("resource_type")
FIELDS = {
    "arguments": "The command line after the program's name",
    "engine": "`terraform` or `opentofu`, also under Terragrunt",
    "interrupted": "`yes` if the run got an interrupt, otherwise `no`",
    "platform": "Such as `darwin_arm64`, or only `windows`",
    "replies": "Status, request and body of each failed HTTP exchange that may belong to this error",
    "reply": "The start of the body of the most repeated of them",
    "reply_count": "How often that one came",
    "reply_request": "Its method and URL, or its service and operation",
    "reply_status": "Its status code",
    "retries": "How many retries the log shows; no value if none",
    "shell": "`posix`, `powershell` or `windows-powershell`, where that is known",
    "unit": "The Terragrunt unit",
}

_QUOTED = 160


def gather(case: Case, resource_type: str | None) -> Evidence:
    run = case.run
    if run is None:
        return Evidence()
    fields = {
        "arguments": " ".join(run.arguments),
        "engine": run.engine,
        "interrupted": "yes" if run.interrupted else "no",
        "platform": run.platform,
        "retries": run.retries,
        "shell": run.shell,
        "unit": run.unit,
    }
    notes = {"interrupted": "The run was interrupted."} if run.interrupted else {}
    replies = [reply for reply in run.replies if not resource_type or reply.resource_type in (None, resource_type)]
    if replies:
        main = max(replies, key=lambda reply: (reply.times, reply.log_line))
        fields |= {
            "replies": " ".join(f"{reply.status or ''} {reply.request} {reply.text}" for reply in replies),
            "reply": main.text,
            "reply_count": main.times,
            "reply_request": main.request,
            "reply_status": main.status,
        }
        notes |= dict.fromkeys(
            ("replies", "reply", "reply_count", "reply_status"), _described(main._replace(text=case.quote(main.text)))
        )
    return Evidence({name: str(value) for name, value in fields.items() if value}, field_notes=notes)


def _described(reply: Reply) -> str:
    outcome = f"got HTTP {reply.status}" if reply.status else "got no reply"
    times = f" {reply.times} times" if reply.times > 1 else ""
    quoted = f": {reply.text[:_QUOTED]}" if reply.text else "."
    return f"{reply.request or 'A request'} {outcome}{times} (log line {reply.log_line}){quoted}"
