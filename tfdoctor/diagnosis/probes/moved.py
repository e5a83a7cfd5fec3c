"""The `moved` block that an undeclared resource or module needs if it was renamed.

Mending the reference is enough for `validate`. But the state still has the old address, so the next plan destroys
the object and makes another.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from tfdoctor import spelling
from tfdoctor.address import Address
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.schemas import core
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module

BUILDS_ON = ("reference",)
FIELDS = {
    "from": "The address that is not declared, if it is that of a managed resource or a module call",
    "to": "The address that it has now if it was renamed, or else one that ends in `NEW_NAME`",
    "evident": "`yes` if it looks more like a rename than a slip, and a `moved` block can be added without a clash",
}

_LOCAL_STATES = ("terraform.tfstate", "terraform.tfstate.d/*/terraform.tfstate")


def gather(case: Case, reference: Evidence) -> Evidence:
    old, verdict = reference.fields.get("written") or "", reference.fields.get("verdict")
    kind, _, label = old.partition(".")
    address = Address.parse(old)
    if not (address.calls or address.is_managed_resource) or verdict not in (None, "misspelt", "only-one"):
        return Evidence()
    new = reference.fields.get("meant") or f"{kind}.NEW_NAME"
    module = case.site.module if case.site else None
    if not new.startswith(f"{kind}.") or (module and (module.downloaded or old in _moves(module, "from"))):
        return Evidence()
    fields = {"from": old, "to": new}
    if module and reference.fields.get("replacement") and _can_be_moved(case, module, old, new):
        new_label = new.partition(".")[2]
        match = spelling.nearest(label, [new_label])
        # Changing `web-node` to `web_node` is a common rename, and a state that is kept elsewhere cannot be asked.
        restyled = match and (not match.slip or spelling.same_letters(label, new_label))
        if (
            not match
            or (restyled and any(root.backend for root in module.roots()))
            or _is_in_local_state(module, address)
        ):
            fields["evident"] = "yes"
    return Evidence(fields)


def _moves(module: Module, side: str) -> list[str]:
    """The `from` or `to` addresses of the module's `moved` and `removed` blocks."""
    return [value.text for block in module.blocks_of("moved", "removed") if (value := block.value(side))]


def _can_be_moved(case: Case, module: Module, old: str, new: str) -> bool:
    """Terraform rejects two moves to one address, and before 1.1 it rejects any."""
    kind = old.partition(".")[0]
    used = {each.names[:2] for *_, each in evaluated.module_references(module) if each.root == kind}
    has_rival = sum(module.declaration(names) is None for names in used) > 1
    declared = module.declaration(new.split("."))
    if declared is None or declared.file.is_json or has_rival or new in _moves(module, "to"):
        return False
    record = case.schemas.core("terraform").record(f"{core.FILE}.moved")
    return record is not None and not case.toolchain.engine.is_before(min(record.shapes), (module, *module.roots()))


def _is_in_local_state(module: Module, address: Address) -> bool:
    states = (path for root in module.roots() for pattern in _LOCAL_STATES for path in root.directory.glob(pattern))
    stored = (Address.parse(each) for path in states if module.workspace.contains(path) for each in _addresses(path))
    return any(address.calls[0] in each.calls if address.calls else address.names == each.names for each in stored)


def _addresses(state: Path) -> Iterator[str]:
    """The addresses of the managed resources in a state file, and nothing else of it. A damaged one has none."""
    try:
        for resource in json.loads(state.read_bytes())["resources"]:
            if resource["mode"] == "managed":
                yield f"{resource.get('module', '')}.{resource['type']}.{resource['name']}".removeprefix(".")
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return
