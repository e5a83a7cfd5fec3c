"""An attribute that an expression reads from a resource, a data source, a module or an object."""

from __future__ import annotations

import re

from tfdoctor import spelling
from tfdoctor.checks import reading
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import answer, module_calls, placed
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.hcl import Reference
from tfdoctor.schemas.verdicts import Scope
from tfdoctor.semantics import origins

_NOT_RESOURCES = ("var", "local", "each", "count", "path", "self", "terraform", "dependency", "include")
_STEP = r"(?:\.[\w*-]+|\[[^\[\]]*\])"


def explain(setting: Setting, name: str) -> Evidence | None:
    """None if what it is read from cannot be told."""
    target = locate(setting, name)
    if target is None:
        return _of_object(setting, name)
    words, scope = target
    if words[0] == "module":
        keyed = f"module.{words[1]}.{name}" not in (setting.inputs["source"] or "")
        return module_calls.explain_output(setting, words[1], name, keyed=keyed) if len(words) == 2 else None
    length = 3 if words[0] in ("data", "ephemeral") else 2
    address, rest = ".".join(words[:length]), words[length:]
    fields = {"name": name, "address": address}
    if scope and scope.item.history.is_core and scope.item.child("outputs"):
        return answer.plain({**fields, "verdict": "state-output" if rest else "state-without-outputs"})
    holder = scope and scope.item.find(rest)
    if scope and holder and holder.names:
        evidence = placed.in_scopes(setting, [Scope(holder, scope.constraint)], name, "reference")
        return evidence and evidence._replace(fields={**evidence.fields, **fields})
    if rest:
        return None
    provider = words[length - 2].partition("_")[0]
    return answer.plain(
        {**fields, "verdict": "not-indexed", "owner": words[length - 2], "provider": provider}, certain=False
    )


def locate(setting: Setting, name: str) -> tuple[list[str], Scope | None] | None:
    """The names that lead to the attribute, less indexes, and the definition of the resource that they start with."""
    site, levels = setting.site, setting.levels
    for reference in site.find(Reference) if site and levels else ():
        found = levels and reading.read(levels, reference)
        names = [step.name for step in found.steps if step.name] if found else []
        if levels and found and name in names:
            words = found.block.address.split(".") + names[: names.index(name)]
            return words, levels.of(found.block)
    text = setting.inputs["source"] or ""
    for chain in re.finditer(rf"(?<![\w.-])[a-z]\w*{_STEP}+", text):
        words = [
            word for word in re.sub(r"\[[^\[\]]*\]", "", chain[0]).split(".") if word != "*" and not word.isdigit()
        ]
        length = 3 if words[0] in ("data", "ephemeral") else 2
        is_resource = words[0] == "module" or (len(words) > length and "_" in words[length - 2])
        if name in words[length:] and is_resource and words[0] not in _NOT_RESOURCES:
            words = words[: words.index(name, length)]
            return words, None if words[0] == "module" else _by_type(setting, words[: length - 1])
    if setting.subject and setting.provider and re.search(rf"(self\.|ignore_changes\b.*\b){re.escape(name)}\b", text):
        return [*setting.subject.split("."), setting.inputs["block_name"] or ""], setting.provider.scope(
            setting.subject
        )
    return None


def _of_object(setting: Setting, name: str) -> Evidence | None:
    """An object whose attributes a variable's type or a literal gives."""
    site = setting.site
    for reference in site.find(Reference) if site else ():
        if origins.skips_value(reference) and reference.names[1] == name:
            match = spelling.nearest(name, origins.OF_ITERATOR)
            meant = match.name if match else f"value.{name}"
            return answer.plain(
                {"name": name, "verdict": "not-in-iterator", "address": reference.root, "suggestion": meant}
            )
        origin = site and origins.of(site.module, reference)
        names = origins.names(origin.value) if origin and origin.steps and origin.steps[0].name == name else None
        if origin and names:
            owner = reference.segment.data[reference.start : origin.steps[0].start].decode()
            fields = {"name": name, "owner": f"`{owner}`", "address": owner}
            if (match := spelling.nearest(name, names)) and match.slip:
                return answer.plain({**fields, "verdict": "misspelt", "suggestion": match.name})
            verdict = "not-in-type" if isinstance(origin.value, origins.Typed) else "not-in-object"
            return answer.plain({**fields, "verdict": verdict, "offered": answer.listing(names, 8)})
    return None


def _by_type(setting: Setting, words: list[str]) -> Scope | None:
    return setting.named(words[-1].partition("_")[0]).scope(".".join(words))
