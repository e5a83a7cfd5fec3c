"""A provider that the log shows installed under another namespace than the one that was not found."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

INPUTS = {"namespace": "That of the provider that was not found", "name": "Its type"}
FIELDS = {"source": "The `namespace/type` of the provider of that type that the run did install"}


def gather(case: Case, namespace: str | None, name: str | None) -> Evidence:
    for source, line in case.run.provider_lines.items() if case.run else ():
        if source.rpartition("/")[2] == name and source != f"{namespace}/{name}":
            return Evidence({"source": source}, notes=(f"Log line {line} shows {source} installed.",))
    return Evidence()
