"""The fields and edits that every entry may use."""

from __future__ import annotations

from tfdoctor.diagnosis import builtin_fields, probes
from tfdoctor.edits import arguments, planning
from tfdoctor.knowledge.base import KnowledgeBase


def fields(knowledge: KnowledgeBase) -> dict[str, str]:
    """What each means, by name."""
    described = dict(builtin_fields.FIELDS)
    for namespace, shared in knowledge.shared.items():
        described |= {f"{namespace}.{name}": meaning for name, meaning in shared.fields.items()}
    for namespace in probes.names():
        if probe := probes.load(namespace):
            described |= {f"{namespace}.{name}": meaning for name, meaning in probe.fields.items()}
    return described


def probe_inputs() -> dict[str, str]:
    """What each probe reads, by its name: captures that the entry must name so, built-in fields, and other probes."""
    described = {}
    for name in probes.names():
        if (probe := probes.load(name)) and (probe.inputs or probe.builds_on):
            texts = [
                f"`{each}`." if meaning == builtin_fields.FIELDS.get(each) else f"`{each}` (a capture): {meaning}."
                for each, meaning in probe.inputs.items()
            ]
            described[name] = " ".join([*texts, *(f"The answer of `{each}`." for each in probe.builds_on)])
    return described


def edits() -> dict[str, str]:
    """What each does, and what it takes under `with`, by name."""
    described = {}
    for name in planning.names():
        required, optional = edit_keys(name)
        sentences = [(planning.load(name).__doc__ or "").partition("\n\n")[0]]
        sentences += [
            f"{start}: {', '.join(keys)}." for start, keys in (("With", required), ("Optional", optional)) if keys
        ]
        described[name] = " ".join(sentences)
    return described


def edit_keys(name: str) -> tuple[list[str], list[str]]:
    """What an entry must write under `with`, and what it may. A probe can supply anything that is not plain text."""
    parameters = arguments.parameters(planning.load(name).plan)
    required = [each.name for each in parameters if each.kind is str and each.required]
    return required, [key for each in parameters for key in each.keys if key not in required]
