"""A file as another one sees it, through `read_terragrunt_config` or an exposed include."""

from __future__ import annotations

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import Origin, Value, hidden, null, object_value
from tfdoctor.hcl import Node
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.dependencies import dependencies_of
from tfdoctor.terragrunt.inputs import inputs_of
from tfdoctor.terragrunt.json_form import through_json

# What some release exposes, besides what is worked out here and names that start with `terra`, `iam_` or `retry`.
_OTHER_SETTINGS = (
    "catalog", "dependencies", "download_dir", "engine", "errors", "exclude", "feature", "generate",
    "prevent_destroy", "remote_state", "skip",
)  # fmt: skip


class Exposed:
    """A record, so that only what is read of the file is evaluated."""

    def __init__(self, configuration: UnitFile, place: Node) -> None:
        self.configuration, self._place = configuration, place
        self.address = configuration.file.name

    @property
    def value(self) -> Value:
        return Value(types.RECORD, self, Origin("written", self._place))

    def local(self, name: str) -> Value | None:
        configuration = self.configuration
        if name not in configuration.locals:
            return None
        return configuration.once(("exposed", name), lambda: through_json(configuration.local(name)))

    def attribute(self, name: str) -> Value | None:
        configuration = self.configuration
        if name in ("locals", "inputs", "dependency"):
            return configuration.once(name, lambda: self._part(name))
        if name == "terraform" and configuration.source:
            return Value(types.RECORD, _Terraform(configuration), Origin("written", self._place))
        # `local.env.region` for `local.env.locals.region` is the one name that is certain to be missing.
        is_setting = name in _OTHER_SETTINGS or name.startswith(("terra", "iam_", "retry"))
        return None if name in configuration.locals and not is_setting else hidden(place=self._place)

    def _part(self, name: str) -> Value:
        configuration, file = self.configuration, self.configuration.file
        if name == "locals":
            origin = Origin("written", next(iter(file.blocks_of("locals")), self._place))
            values = {key: value for key in configuration.local_keys() if (value := self.local(key))}
            if values:
                return object_value(values, origin)
            return hidden(place=self._place) if file.blocks_of("locals") else null(origin)
        if not configuration.is_whole:
            return hidden(place=self._place)
        if name == "dependency":
            found = dependencies_of(configuration)
            records = {label: Value(types.RECORD, each, Origin("written", each.block)) for label, each in found.items()}
            return object_value(records, Origin("written", self._place)) if records else hidden(place=self._place)
        if not any("inputs" in layer.file.attributes for layer in configuration.layers):
            return hidden(place=self._place) if configuration.includes else null(Origin("written", self._place))
        inputs = inputs_of(configuration)
        return inputs.as_value(file.attributes.get("inputs")) if inputs.values else hidden(place=self._place)


class _Terraform:
    """The `terraform` block, of which only the source is worked out."""

    address = "terraform"

    def __init__(self, configuration: UnitFile) -> None:
        self._configuration = configuration

    def attribute(self, name: str) -> Value:
        source = self._configuration.source if name == "source" else None
        return source[1] if source else hidden(name=f"terraform.{name}")
