"""The fields and edits that every entry may use."""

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
    """What each capture means, under `PROBE: CAPTURE`; and under `PROBE`, what else the probe reads."""
    described: dict[str, str] = {}
    for name, probe in ((name, probe) for name in probes.names() if (probe := probes.load(name))):
        built_in = [each for each, meaning in probe.inputs.items() if meaning == builtin_fields.FIELDS.get(each)]
        described |= {f"{name}: {each}": meaning for each, meaning in probe.inputs.items() if each not in built_in}
        if others := [*built_in, *(f"{each}.*" for each in probe.builds_on)]:
            described[name] = f"The fields {', '.join(others)}, which need no capture"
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
    """What an entry must write under `with`, and what it may."""
    parameters = arguments.parameters(planning.load(name).plan)
    required = [each.name for each in parameters if each.required and each.name in each.keys]
    return required, [key for each in parameters for key in each.keys if key not in required]
