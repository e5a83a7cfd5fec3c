"""The files that `generate` writes into the module before Terraform runs."""

from collections.abc import Mapping
from typing import NamedTuple

from tfdoctor.evaluator.values.value import Value, hidden
from tfdoctor.hcl import Node
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.settings import truth
from tfdoctor.terragrunt.texts import UNKNOWN, possible_texts


class GeneratedFile(NamedTuple):
    node: Node
    """The `generate` block or attribute."""
    path: str | None
    """None if it is hidden."""
    contents: Value
    texts: list[str]
    """Each text that `contents` may have, with `UNKNOWN` for what is hidden."""
    if_exists: str | None
    if_disabled: str | None
    is_disabled: bool | None
    """None if it is hidden."""


def generated_files(unit: UnitFile) -> list[GeneratedFile]:
    """Of the files that could be read. A `generate` attribute that is hidden counts as one file of any name."""
    found: dict[str | Node, GeneratedFile] = {}
    for layer in unit.layers:
        for label, block in layer.labelled("generate").items():
            settings = {name: layer.value(attribute) for name, attribute in block.attributes.items()}
            found[label] = _generated(unit, block, settings)
        attribute = layer.file.attributes.get("generate")
        if attribute is None or (value := layer.value(attribute)).is_null:
            continue
        for key, each in (value.data if isinstance(value.data, dict) else {attribute: hidden()}).items():
            found[key] = _generated(unit, attribute, each.data if isinstance(each.data, dict) else {})
    return list(found.values())


def _generated(unit: UnitFile, node: Node, settings: Mapping[str, Value]) -> GeneratedFile:
    def text(name: str) -> str | None:
        return data if name in settings and isinstance(data := settings[name].data, str) else None

    contents = settings.get("contents") or hidden(place=node)
    texts = possible_texts(unit, contents) if settings else [UNKNOWN]
    is_disabled = truth(settings["disable"]) if "disable" in settings else (False if settings else None)
    return GeneratedFile(node, text("path"), contents, texts, text("if_exists"), text("if_disabled"), is_disabled)
