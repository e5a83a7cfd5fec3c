"""Turns a verdict into the fields that entries test and quote."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import upgrade
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.schemas import NameRecord, core
from tfdoctor.schemas.definition import Definition
from tfdoctor.schemas.verdicts import Verdict
from tfdoctor.semantics.releases import Releases

_BY_RELEASE = ("added-later", "newer-form", "removed", "renamed", "became-argument", "became-block", "unknown")
"""The verdicts for which it matters how the release is known."""
_DROPPED = ("removed", "renamed", "became-argument", "became-block")


def describe(item: NameRecord) -> str:
    """A block as a reader would name it."""
    top = item.key.removesuffix("".join(f".{name}" for name in item.path))
    if top == core.FILE:
        return f"the `{item.name}` block" if item.path else "the top level of a file"
    mode, _, name = top.rpartition(".")
    subject = {"provider": f"the {item.history.name} provider block", "dynamic": "the `dynamic` block"}.get(top)
    subject = subject or (f"data source {name}" if mode == "data" else name)
    return f"`{'.'.join(item.path)}` in {subject}" if item.path else subject


def listing(names: Sequence[str], most: int = 6, last: str = "and") -> str:
    quoted = [f"`{name}`" for name in names[:most]]
    if len(names) > most:
        return f"{', '.join(quoted)} and {len(names) - most} more"
    return f" {last} ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def plain(fields: Mapping[str, str | None], *, certain: bool = True) -> Evidence:
    """An answer that rests on no history."""
    known = {name: value for name, value in fields.items() if value}
    return Evidence(known, ceiling="confirmed" if certain else "likely")


def build(setting: Setting, releases: Releases, verdict: Verdict, fields: Mapping[str, str | None]) -> Evidence:
    """`fields` add to, and win over, what the verdict gives."""
    history, item, kind = releases.history, verdict.item, verdict.kind
    is_core = bool(history and history.is_core)
    version = setting.toolchain.engine.release if is_core else releases.constraint.exact
    found: dict[str, str | None] = {
        "verdict": "tool-too-old" if is_core and kind == "added-later" else kind,
        "provider": releases.selection.name,
        "source": releases.selection.source,
        "version": str(version) if version else None,
        "change": str(verdict.change) if verdict.change else None,
        "release": str(verdict.release) if verdict.release else None,
        "key": item.key if item else None,
        "advice" if kind == "mistaken" else "suggestion": verdict.suggestion,
    }
    if setting.site and "/" in setting.site.file.name:
        found["file"] = setting.site.file.name
    if history and not is_core:
        found["indexed"] = f"{history.releases[0]} to {history.releases[-1]}"
        found["beta"] = history.notes.beta_source
        found["open"] = "yes" if history.window(releases.constraint).open else "no"
    if item:
        found |= _of_item(item, verdict)
    if verdict.change and not is_core:
        found |= upgrade.back(item, verdict.change) if kind in _DROPPED else {}
        found |= upgrade.forward(setting, releases, verdict.change) if kind in ("added-later", "newer-form") else {}
    notes, related = (
        setting.provenance(releases) if kind in _BY_RELEASE and (verdict.change or not is_core) else ([], [])
    )
    certain = verdict.certain and not (kind in _BY_RELEASE and setting.may_be_sibling(releases))
    return plain({**found, **fields}, certain=certain)._replace(
        notes=tuple(notes),
        related=tuple(related) if verdict.change else (),
        facts=(Definition(item, verdict.release), history),
    )


def _of_item(item: NameRecord, verdict: Verdict) -> dict[str, str | None]:
    facts = item.history.notes
    shape = (verdict.release and item.shapes.get(verdict.release)) or item.latest
    replacement = facts.replacement(item.key)
    fields = {
        "type": None if shape.block else shape.type,
        "opening": "{ ... }" if shape.type.startswith(("map", "object")) else None,
        "replacement": listing(replacement.names) if replacement else None,
        "advice": facts.advice(item.key),
    }
    if replacement and replacement.flattened:
        fields["flattened"] = "yes"
    elif replacement and replacement.inverts:
        fields["inverted"] = replacement.names[0]
    elif replacement:
        fields["values"] = ", ".join(f"`{new}` for `{old}`" for old, new in replacement.values.items())
    if shape.type.startswith(("list", "set")) and not shape.block:
        fields["opening"] = "[{ ... }]" if item.names else "[ ... ]"
    if verdict.kind in ("wrong-level", "unknown", "other-mode"):
        fields["place"] = describe(item.parent or item)
    return fields
