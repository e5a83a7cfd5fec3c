"""Which .tfvars files set a root module's variable."""

import re

from tfdoctor import spelling
from tfdoctor.diagnosis.builtin_fields import built_in
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related
from tfdoctor.workspace.names import loads_by_itself

INPUTS = {
    "name": "The variable; without it, the one that the error quotes",
    **built_in("block_type", "block_name", "source", "values"),
}
FIELDS = {
    "name": "The variable",
    "winner": "The automatically loaded file whose value counts",
    "overridden": "An earlier such file that sets it too",
    "unloaded": "A file that sets it, and is read only when named with -var-file",
    "misspelt": "A slip for its name, in a file that loads by itself, where no file sets the name itself",
    "misspelt_in": "That file",
}


def gather(case: Case, name: str | None, **inputs: str | None) -> Evidence:
    name = name or _quoted_name(**inputs)
    if name is None:
        return Evidence()
    fields = {"name": name}
    root, site = case.workspace.root, case.site
    if site is None or site.module is not root or (site.blocks and site.blocks[0].type != "variable"):
        return Evidence(fields)
    setting = [file for file in root.value_files if name in file.attributes]
    automatic = (file for file in setting if loads_by_itself(file.path.name))
    for file in () if setting else [each for each in root.value_files if loads_by_itself(each.path.name)]:
        match = spelling.misspelling(name, [each for each in file.attributes if each not in root.variables])
        if match and match.slip:
            fields |= {"misspelt": match.name, "misspelt_in": file.name}
    loaded = sorted(automatic, key=lambda file: ".auto." in file.path.name)
    if unloaded := [file for file in setting if file not in loaded]:
        fields["unloaded"] = unloaded[0].name
    if not loaded or (site.file in root.value_files and site.file is not loaded[-1]):
        return Evidence(fields)
    fields["winner"] = loaded[-1].name
    if len(loaded) > 1:
        fields["overridden"] = loaded[-2].name
    related = tuple(
        Related("it is set here", file.attributes[name].location) for file in loaded if file is not site.file
    )
    # Unless the error names the file, an option that the log does not show may have overridden it.
    return Evidence(fields, related=related, ceiling="confirmed" if site.file is loaded[-1] else "likely")


def _quoted_name(block_type: str | None, block_name: str | None, source: str | None, values: str | None) -> str | None:
    if block_type == "variable":
        return block_name
    found = re.match(r'variable "([\w-]+)"|([\w-]+) ?=', source or "") or re.search(r"var\.([\w-]+)", values or "")
    return found[found.lastindex or 0] if found else None
