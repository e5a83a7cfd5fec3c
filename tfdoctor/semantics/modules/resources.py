"""One instance of a resource, data source or `provider` block."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from tfdoctor.evaluator.expressions.loops import sample_entry
from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import HIDDEN, UNTIL_APPLY, Hop, Mark, Origin, Value, hidden, object_value
from tfdoctor.hcl import Attribute, Block, Expression
from tfdoctor.semantics.evaluated import META_BLOCKS
from tfdoctor.semantics.language import language
from tfdoctor.semantics.modules.expansion import InstanceKey
from tfdoctor.semantics.modules.layouts import BlockLayout
from tfdoctor.semantics.modules.run import Container, check_preconditions

_META_ARGUMENTS = ("count", "for_each", "provider", "depends_on")
_OF_PROVIDER_BLOCK = ("alias", "version", "for_each")


class Setting(NamedTuple):
    """An argument at any depth, with the value that the provider gets."""

    path: tuple[str, ...]
    attribute: Attribute
    value: Value


class ResourceInstance:
    def __init__(self, container: Container, block: Block, key: InstanceKey, *, reached: bool) -> None:
        self.container = container
        self.block = block
        self.name = f"{block.address}{key}"
        self.address = container.prefix + self.name
        self.reached = reached
        self.layout = container.run.layouts.of(container.module, block)
        self._bound = key.bound
        self._arguments: dict[str, Value | None] = {}
        """None for one that is being worked out, which it meets if it needs itself."""

    @property
    def value(self) -> Value:
        return Value(self.layout.type if self.layout else types.RECORD, self, Origin("written", self.block))

    def argument(self, name: str) -> Value | None:
        """What the block itself is given under that name."""
        attribute = self.block.attributes.get(name)
        if attribute is None or name in (_OF_PROVIDER_BLOCK if self.block.type == "provider" else _META_ARGUMENTS):
            return None
        if name not in self._arguments:
            self._arguments[name] = None
            with self.container.frame(self.name, self._bound, reached=self.reached) as frame:
                self._arguments[name] = self._typed(frame, attribute, self.layout)
        return self._arguments[name] or hidden(place=attribute)

    def attribute(self, name: str) -> Value | None:
        """What a reference reads."""
        type_ = self.layout.attribute_type(name) if self.layout else types.UNSEEN
        if type_ is None:
            return None
        address, given = f"{self.address}.{name}", self.argument(name)
        if given and not given.is_null:
            # A provider may rewrite what it is given, as azurerm does a location, so only a log can confirm it.
            is_exact = self.block.labels[0] == "terraform_data" and not self.block.blocks_of("lifecycle")
            if (is_exact or self.container.run.mode == "explain") and not type_.holds("record"):
                return given.through(Hop("attribute", address, self.block.attributes[name]))
            return hidden(type_, self.block.attributes[name], address).marked(given.marks)
        value = self._computed(type_, address)
        secrets = language().sensitive_attributes.get(self.block.labels[0], ()) if self.block.type == "resource" else ()
        is_secret = name in secrets and self.container.run.spreads_sensitivity
        return value.marked((Mark("sensitive", address, self.block),)) if is_secret else value

    def _computed(self, type_: Type, address: str) -> Value:
        if self.container.run.mode != "explain":
            return hidden(type_, self.block, address)
        if self.block.type == "resource":
            return Value(type_, UNTIL_APPLY, Origin("attribute", self.block, (), address))
        arguments = filter(None, map(self.argument, self.block.attributes))
        waiting = tuple(each for each in arguments if each.waits_for_apply)
        depends_on = self.block.attributes.get("depends_on") or self.container.depends_on
        if waiting or depends_on:
            return Value(
                type_, UNTIL_APPLY, Origin("deferred", self.block if waiting else depends_on, waiting, address)
            )
        return Value(type_, HIDDEN, Origin("hidden", self.block, (), address))

    @cached_property
    def settings(self) -> list[Setting]:
        """Evaluates the whole block."""
        for lifecycle in self.block.blocks_of("lifecycle"):
            with self.container.frame(self.name, self._bound, reached=self.reached) as frame:
                if not check_preconditions(frame, lifecycle, "Resource precondition failed"):
                    return []
        found = [
            Setting((name,), attribute, value)
            for name, attribute in self.block.attributes.items()
            if (value := self.argument(name))
        ]
        for block in self.block.blocks:
            if block.type not in META_BLOCKS:
                found += self._nested(block, (), self.layout, self._bound, self.reached)
            else:
                self._with_self(block)
        return found

    def _with_self(self, outer: Block) -> None:
        """A provisioner, a connection or the postconditions of a `lifecycle`, which read the resource as `self`."""
        blocks = outer.blocks_of("postcondition") if outer.type == "lifecycle" else [outer]
        with self.container.frame(self.name, {**self._bound, "self": self.value}, reached=self.reached) as frame:
            for attribute in (each for block in blocks for each in block.all_attributes):
                if attribute.name not in ("when", "on_failure") and not attribute.iterators:
                    frame.evaluate(attribute.value)
            if outer.type != "lifecycle" and not frame.shared.validating:
                frame.failures = [each._replace(needs="provisioner") for each in frame.failures]

    def _nested(
        self, block: Block, path: tuple[str, ...], outer: BlockLayout | None, bound: Mapping[str, Value], reached: bool
    ) -> list[Setting]:
        layout, path = outer and outer.nested(block.name), (*path, block.name)
        if not block.iterator:
            return self._body(block, path, layout, bound, reached)
        for_each, found = block.value("for_each"), []
        if for_each is None:
            return []
        with self.container.frame(self.name, bound, reached=reached) as frame:
            collection = _dynamic_collection(frame, for_each)
        has_elements = isinstance(collection.data, list | dict) and bool(collection.data)
        for key, element in collection.entries() if has_elements else [sample_entry(collection)]:
            if self.container.run.shared.budget.steps <= 0:
                break
            iterator = object_value({"key": key, "value": element}, Origin("computed", for_each, (collection,)))
            for content in block.blocks_of("content"):
                if has_elements and frame.reached:
                    frame.shared.entered.add(content)
                found += self._body(
                    content, path, layout, {**bound, block.iterator: iterator}, reached and has_elements
                )
        return found if has_elements else []

    def _body(
        self, block: Block, path: tuple[str, ...], layout: BlockLayout | None, bound: Mapping[str, Value], reached: bool
    ) -> list[Setting]:
        self.container.run.shared.budget.spend(3)
        with self.container.frame(self.name, bound, reached=reached) as frame:
            found = [
                Setting((*path, name), each, self._typed(frame, each, layout))
                for name, each in block.attributes.items()
            ]
        for inner in block.blocks:
            found += self._nested(inner, path, layout, bound, reached)
        return found

    def _typed(self, frame: Frame, attribute: Attribute, layout: BlockLayout | None) -> Value:
        value, name = frame.evaluate(attribute.value), attribute.name
        wanted = layout and layout.argument(name)
        # In JSON, a list of objects may be written as blocks are.
        if not wanted or (attribute.file.is_json and wanted.type.holds("record")):
            return value
        if value.is_null and wanted.required and self.block.type != "provider":
            detail = f'The argument "{name}" is required, but its value is null.'
            return frame.fail("null", "Missing required argument", detail, attribute.value, value)
        try:
            converted = frame.convert(value, wanted.type)
        except MismatchError as error:
            summary, detail = "Incorrect attribute value type", f'Inappropriate value for attribute "{name}": {error}.'
            return frame.fail("wrong-type", summary, detail, attribute.value, value, mismatch=error)
        return value if wanted.type.holds("record", "unseen") else converted


def _dynamic_collection(frame: Frame, written: Expression) -> Value:
    value, summary = frame.evaluate(written), "Invalid dynamic for_each value"
    if value.is_null:
        return frame.fail("null", summary, "Cannot use a null value in for_each.", written, value)
    if value.type.kind in types.PRIMITIVES:
        detail = f"Cannot use a {value.type} value in for_each. An iterable collection is required."
        return frame.fail("wrong-type", summary, detail, written, value)
    return value
