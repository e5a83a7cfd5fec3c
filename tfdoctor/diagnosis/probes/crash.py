"""The Go panic or fatal runtime error in the same run."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

FIELDS = {
    "message": "The first line of the panic",
    "frame": "The topmost function outside the Go runtime",
    "plugin": "The type of the provider that crashed; no value if the tool itself did",
    "version": "That provider's release",
}


def gather(case: Case) -> Evidence:
    crash = case.run.crash if case.run else None
    if crash is None:
        return Evidence()
    fields = {"message": crash.message, "frame": crash.frame, "plugin": crash.plugin, "version": crash.plugin_version}
    return Evidence(fields, notes=(f"Log line {crash.log_line}: {crash.message}",))
