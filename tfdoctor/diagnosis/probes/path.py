"""Where a file that a function could not find really is."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence

INPUTS = {"path": "The path that was not found"}
FIELDS = {"verdict": "`beside-module` if the path exists when taken from the module's own folder"}


def gather(case: Case, path: str | None) -> Evidence:
    site, workspace = case.site, case.workspace
    if site is None or path is None or site.module is workspace.root:
        return Evidence()
    beside = site.module.directory / path
    found = workspace.contains(beside) and workspace.files.is_file(beside)
    missing = found and not workspace.files.is_file(workspace.root.directory / path)
    return Evidence({"verdict": "beside-module"} if missing else {})
