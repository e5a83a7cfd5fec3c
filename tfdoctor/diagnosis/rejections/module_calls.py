"""Inputs and outputs that a called module does not have."""

from __future__ import annotations

from collections.abc import Collection

from tfdoctor import spelling
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import answer
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.hcl import Block
from tfdoctor.model import Related
from tfdoctor.schemas import Form, verdicts
from tfdoctor.workspace import Module


def explain_input(setting: Setting, name: str, form: Form) -> Evidence:
    call_name = setting.inputs["block_name"] or ""
    call, child = _resolve(setting, call_name)
    fields = {"name": name, "form": form, **_about(call_name, call, child)}
    language = setting.language("module")
    if language and (advice := language.item.history.notes.advice(f"{language.item.key}.{name}")):
        return answer.plain({**fields, "verdict": "mistaken", "advice": advice})
    meta = language and language.item.child(name)
    if meta and language and (verdict := verdicts.of_known(meta, form, language.constraint)):
        return answer.build(setting, setting.engine, verdict, fields)
    if form != "argument":
        declared = child is None or name in child.variables
        return answer.plain({**fields, "verdict": "module-block", "declared": "yes" if declared else "no"})
    given = call.attributes if call else ()
    offered = [each for each in child.variables if each not in given] if child else []
    names = [*offered, *(language.offers(form) if language else ())]
    evidence = _undeclared(setting, "module-input", fields, names, offered)
    if child and name in child.variables:
        # The module that ran is not the one on disk, or it has been mended since.
        return answer.plain({**fields, "verdict": "module-input", "path": None}, certain=False)
    return evidence if child else evidence._replace(ceiling="likely")


def explain_output(setting: Setting, call_name: str, name: str, *, keyed: bool) -> Evidence | None:
    """None if the call has instances and the reference names none, so that `name` was read as a key."""
    call, child = _resolve(setting, call_name)
    if call and not keyed and ("count" in call.attributes or "for_each" in call.attributes):
        return None
    fields = {"name": name, "address": f"module.{call_name}", **_about(call_name, call, child)}
    if child is None or name in child.outputs:
        return answer.plain({**fields, "verdict": "module-output", "path": None}, certain=False)
    return _undeclared(setting, "module-output", fields, list(child.outputs), list(child.outputs))


def explain_missing(setting: Setting, name: str) -> Evidence:
    call_name = setting.inputs["block_name"] or ""
    call, child = _resolve(setting, call_name)
    variable = child.variables.get(name) if child else None
    kind = variable and variable.value("type")
    fields = {"name": name, "verdict": "module-input", **_about(call_name, call, child)}
    evidence = answer.plain({**fields, "type": " ".join(kind.text.split()) if kind else None})
    related = (Related("declared here, with no default", variable.header_location),) if variable else ()
    return evidence._replace(related=related)


def _resolve(setting: Setting, call_name: str) -> tuple[Block | None, Module | None]:
    module = setting.site.module if setting.site else None
    return (module.calls.get(call_name), module.child(call_name)) if module else (None, None)


def _about(call_name: str, call: Block | None, child: Module | None) -> dict[str, str | None]:
    fields = {"module": call_name, "owner": f"module `{call_name}`"}
    if call is None or child is None:
        return {**fields}
    local = (call.string("source") or "").startswith(".")
    return {**fields, "path": child.workspace.name(child.directory), "local": "yes" if local else "no"}


def _undeclared(
    setting: Setting, verdict: str, fields: dict[str, str | None], names: Collection[str], own: list[str]
) -> Evidence:
    name = fields["name"] or ""
    match = spelling.nearest(name, names)
    # A plural in the last word names another kind of value; anywhere else it is only another way to say the same.
    if match and not spelling.differ_in_number(name, match.name):
        return answer.plain({**fields, "verdict": "misspelt", "suggestion": match.name}, certain=match.slip)
    closest = [match.name] if match else spelling.lookalikes(name, own) or spelling.related(name, own)
    more = {"similar": answer.listing(closest), "offered": None if closest else answer.listing(sorted(own))}
    hint = setting.inputs["hint"]
    hint = hint if hint and spelling.nearest(name, [hint]) else None
    return answer.plain({**fields, **more, "verdict": verdict, "suggestion": hint})
