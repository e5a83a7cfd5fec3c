"""`dependency` and `dependencies` blocks. Real outputs are in the state, and so are hidden."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, reduce
from pathlib import Path
from typing import Literal, NamedTuple

from tfdoctor.evaluator.values.value import Hop, TooLargeError, Value, hidden
from tfdoctor.hcl import Attribute, Block, Node
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.facts import MissingPath
from tfdoctor.terragrunt.json_form import through_json
from tfdoctor.terragrunt.merging import deep_merge
from tfdoctor.terragrunt.settings import strings, truth

_NOT_DEEP_MERGED = ("mock_outputs_merge_strategy_with_state", "mock_outputs_merge_with_state")
"""A deep merge keeps these as the included file has them."""


class DependencyPath(NamedTuple):
    """A path that should lead to another unit."""

    kind: Literal["dependency", "dependencies"]
    node: Node
    value: Value
    path: Path | None
    """The unit's file, which need not exist. None if it is hidden, or outside the repository."""
    reached: bool
    """Whether Terragrunt is certain to follow it."""


class Dependency:
    """The block with one label, or the blocks that a deep merge makes one, the included file's first."""

    def __init__(self, owner: UnitFile, parts: list[tuple[UnitFile, Block]]) -> None:
        self._owner, self.parts = owner, parts
        self.block = parts[-1][1]
        self.label = self.block.labels[0]

    def _settings(self, name: str) -> list[tuple[Attribute, Value]]:
        parts = self.parts[:1] if name in _NOT_DEEP_MERGED else self.parts
        found = ((configuration, block.attributes.get(name)) for configuration, block in parts)
        values = ((attribute, configuration.value(attribute)) for configuration, attribute in found if attribute)
        return [(attribute, value) for attribute, value in values if not value.is_null]

    def _flag(self, name: str, default: bool) -> bool | None:
        settings = self._settings(name)
        return truth(settings[-1][1]) if settings else default

    @property
    def enabled(self) -> bool | None:
        """None if it is hidden. So it is in a block with blocks inside, which may repeat it any number of times."""
        return None if any(block.blocks for _, block in self.parts) else self._flag("enabled", default=True)

    @property
    def skips_outputs(self) -> bool | None:
        return self._flag("skip_outputs", default=False)

    @cached_property
    def target(self) -> DependencyPath | None:
        """None if it is switched off, or has no `config_path`."""
        settings = [each for each in self._settings("config_path") if each[1].data != ""]
        if not settings or self.enabled is False:
            return None
        attribute, value = settings[-1]
        return _target(self._owner, "dependency", attribute.value, value, reached=self.enabled is True)

    @cached_property
    def mocks(self) -> Value | None:
        """`mock_outputs`. Each has a `mock` hop when it is taken out."""
        settings = self._settings("mock_outputs")
        if not settings:
            return None
        values = [value for _, value in settings]
        merged = hidden(place=self.block)
        with suppress(TooLargeError):
            values = values if len(values) == 1 else [through_json(each) for each in values]
            merged = reduce(lambda under, over: deep_merge(under, over, self.block), values)
        return merged.through(Hop("mock", f"dependency.{self.label}.mock_outputs", settings[-1][0]))

    def allows_mocks(self, command: str | None) -> bool | None:
        """None if it depends on something hidden, or on a command that is not known."""
        lists = [strings(value) for _, value in self._settings("mock_outputs_allowed_terraform_commands")]
        allowed = [name for names in lists for name in names or ()]
        if command in allowed:
            return True
        return None if None in lists or (allowed and command is None) else not allowed

    def mocks_have(self, name: str) -> bool | None:
        if self.mocks is None or not isinstance(self.mocks.data, dict):
            return None if self.mocks else False
        return name in self.mocks.data

    def needs_real(self, name: str) -> bool:
        """Whether the other unit must have that output. Mocks that are merged with its state may fill the gap."""
        if self.enabled is not True or self.skips_outputs is not False:
            return False
        strategy = self._settings("mock_outputs_merge_strategy_with_state")
        if strategy:
            may_merge = strategy[-1][1].data != "no_merge"
        else:
            may_merge = self._flag("mock_outputs_merge_with_state", default=False) is not False
        return not may_merge or self.mocks_have(name) is False

    def outputs(self) -> Value:
        run = self._owner.run
        has_none = self.skips_outputs or self.label in run.mocked
        # A log that shows mocks at work shows that its command allows them.
        is_allowed = self.allows_mocks(run.command)
        if has_none and (is_allowed or (is_allowed is None and self.label in run.mocked)) and self.mocks:
            return self.mocks
        if self.enabled is False and self.mocks:
            return self.mocks
        return hidden(place=self.block, name=f"dependency.{self.label}.outputs")

    def attribute(self, name: str) -> Value:
        """As another file reads it, through `read_terragrunt_config` or an exposed include."""
        if name == "outputs":
            return self.outputs()
        settings = self._settings(name) if name == "config_path" else []
        return settings[-1][1] if settings else hidden(place=self.block)

    @property
    def address(self) -> str:
        return f"dependency.{self.label}"


def dependencies_of(configuration: UnitFile) -> dict[str, Dependency]:
    """By label, with those of the files that it includes. Nothing in the blocks is evaluated yet."""
    return configuration.kept(_merged)


def _merged(configuration: UnitFile) -> dict[str, Dependency]:
    parts = {label: [(configuration, block)] for label, block in configuration.labelled("dependency").items()}
    for include in reversed(configuration.includes):
        if (included := include.configuration) and include.strategy != "no_merge":
            for label, block in included.labelled("dependency").items():
                if label not in parts or include.strategy == "deep":
                    parts[label] = [(included, block), *parts.get(label, ())]
    return {label: Dependency(configuration, each) for label, each in parts.items()}


def ordering_targets(configuration: UnitFile) -> Iterator[DependencyPath]:
    """The paths of `dependencies` blocks, which only order the units."""
    for layer in configuration.layers:
        for block in layer.file.blocks_of("dependencies"):
            attribute = block.attributes.get("paths")
            if attribute and isinstance((paths := layer.value(attribute)).data, list):
                for path in paths.elements():
                    place = path.origin.place
                    is_inside = isinstance(place, Node) and place.parent is attribute.value
                    node = place if isinstance(place, Node) and is_inside else attribute.value
                    yield _target(configuration, "dependencies", node, path, reached=True)


def _target(
    owner: UnitFile, kind: Literal["dependency", "dependencies"], node: Node, value: Value, *, reached: bool
) -> DependencyPath:
    path = owner.run.locate(owner.directory, value.data) if isinstance(value.data, str) else None
    return DependencyPath(kind, node, value, path and owner.run.configuration_path(path), reached)


def missing_units(configuration: UnitFile) -> Iterator[MissingPath]:
    run = configuration.run
    # Recent releases let a wrong path pass where they need no outputs from it.
    targets = [(each.target, each.skips_outputs is False) for each in dependencies_of(configuration).values()]
    for target, is_needed in (*targets, *((each, True) for each in ordering_targets(configuration))):
        if target and target.path and not run.exists(target.path) and ".terragrunt-stack" not in target.path.parts:
            path = run.locate(configuration.directory, target.value.data)
            yield MissingPath(target.kind, target.node, target.value, path, target.reached and is_needed)
