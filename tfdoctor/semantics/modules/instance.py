"""One instance of a module. Everything in it is evaluated when it is first needed, and once."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.functions import files
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Hop, Mark, Origin, Value, hidden, object_value, string
from tfdoctor.hcl import Attribute, Block, Reference
from tfdoctor.semantics.modules import variables
from tfdoctor.semantics.modules.constants import declared_type, is_set
from tfdoctor.semantics.modules.expansion import Expansion, InstanceKey, expand
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.semantics.modules.resources import ResourceInstance
from tfdoctor.semantics.modules.run import Container, ModuleRun, check_preconditions
from tfdoctor.workspace import Module

_CALL_ARGUMENTS = ("source", "version", "providers", "count", "for_each", "depends_on")
_DEEPEST_CALL = 30
_STEPS_PER_INSTANCE = 30
"""Nested calls multiply, and setting up a module takes far longer than one expression."""


class _Outputs(NamedTuple):
    """The layout of a module's instances."""

    module: Module

    def attribute_type(self, name: str) -> Type | None:
        return types.UNSEEN if name in self.module.outputs or self.module.broken else None


class Caller(NamedTuple):
    instance: "ModuleInstance"
    block: Block
    key: InstanceKey
    reached: bool

    @property
    def name(self) -> str:
        return f"{self.block.address}{self.key}"

    def argument(self, attribute: Attribute) -> Value:
        with self.instance.frame(self.name, self.key.bound, reached=self.reached) as frame:
            value = frame.evaluate(attribute.value)
        return value.through(Hop("argument", f"{self.instance.prefix}{self.name}.var.{attribute.name}", attribute))


class ModuleInstance(Container):
    def __init__(self, run: ModuleRun, module: Module, given: Inputs | Caller) -> None:
        self.run, self.module = run, module
        self.caller = given if isinstance(given, Caller) else None
        self._inputs = given if isinstance(given, Inputs) else Inputs()
        self.prefix, self.reached, self.depends_on = "", True, None
        self.passed_providers = ()
        if caller := self.caller:
            passed = caller.block.value("providers")
            own = f"{caller.instance.prefix}{caller.name}" if module.blocks_of("provider") else ""
            self.passed_providers = (*caller.instance.passed_providers, own or (passed.text if passed else ""))
            self.prefix = f"{caller.instance.prefix}{caller.name}."
            self.reached = caller.instance.reached and caller.reached
            self.depends_on = caller.block.attributes.get("depends_on") or caller.instance.depends_on
        self.address = self.prefix.removesuffix(".")
        self._values: dict[str, Value | None] = {}
        """None for one that is being worked out, which only a cycle meets."""
        self._invalid: set[Block] = set()
        self._expansions: dict[str, Expansion] = {}
        self._resources: dict[str, list[ResourceInstance]] = {}
        self._children: dict[str, list[ModuleInstance]] = {}

    def _once(self, name: str, compute: Callable[[], Value]) -> Value:
        if name not in self._values:
            self._values[name] = None
            self._values[name] = compute()
        return self._values[name] or hidden(name=name)

    # References

    def resolve(self, reference: Reference, frame: Frame) -> tuple[Value, int]:
        names = reference.names
        if names[0] == "path" and len(names) > 1:
            return self._path(names[1], reference), 1
        if names[:2] in (("terraform", "workspace"), ("tofu", "workspace")):
            return hidden(types.STRING, reference, "the workspace"), 1
        declared = None if names[0] in ("output", "action") else self.module.declaration(names)
        if declared is None:
            frame.doubts += 1
            return hidden(place=reference), 0
        if isinstance(declared, Attribute):
            return self.local(declared), 1
        if declared.type == "variable":
            value = self.variable(declared)
            # Terraform evaluates nothing that depends on a variable which is not valid.
            return variables.unset(frame.shared, declared) if declared in self._invalid and frame.reached else value, 1
        used = declared.address.count(".") + (names[0] == "resource")
        return self._once(declared.address, lambda: self._repeated(declared)), used

    def _path(self, name: str, reference: Reference) -> Value:
        root = self.run.shared.directory
        if name == "module":
            path = Path(os.path.relpath(self.module.directory, root)) if root else self.module.directory
            text = string(path.as_posix(), Origin("written", reference))
            return text if root or self.run.mode == "explain" else files.hidden_path(text)
        if root and name in ("root", "cwd") and (name == "root" or self.run.mode == "explain"):
            return string("." if name == "root" else root.as_posix(), Origin("written", reference))
        return hidden(types.STRING, reference)

    def _repeated(self, block: Block) -> Value:
        """What a reference to a resource or module call gives."""
        if self.run.mode == "validate":
            return hidden(place=block, name=block.address)
        if block.type != "module":
            instances = [each.value for each in self.resources(block)]
            layout = self.run.layouts.of(self.module, block)
            return self.expansion(block).value(instances, layout.type if layout else types.RECORD, block)
        child, expansion = self._child(block), self.expansion(block)
        type_ = Type("record", layout=_Outputs(child) if child else None)
        if child is None:
            return expansion.value([hidden(type_, block, block.address) for _ in expansion.keys], type_, block)
        return expansion.value(
            [Value(type_, each, Origin("written", block)) for each in self.children(block)], type_, block
        )

    # Named values

    def local(self, attribute: Attribute) -> Value:
        name = f"local.{attribute.name}"
        return self._values.get(name) or self._once(name, lambda: self._local(name, attribute))

    def _local(self, name: str, attribute: Attribute) -> Value:
        with self.frame(name) as frame:
            return frame.evaluate(attribute.value).through(Hop("local", self.prefix + name, attribute))

    def variable(self, block: Block) -> Value:
        return self._values.get(block.address) or self._once(block.address, lambda: self._variable(block))

    def _variable(self, block: Block) -> Value:
        name, shared = block.labels[0], self.run.shared
        if self.caller is None:
            given, takes_default = self._inputs.value(shared, name), self._inputs.defaults
        else:
            call = self.caller.block
            argument = call.attributes.get(name)
            given = self.caller.argument(argument) if argument else None
            takes_default = not call.broken and not call.blocks
        with self.frame(block.address) as frame:
            if given:
                value = variables.accept(frame, block, given)
            else:
                value = (variables.default(frame, block) if takes_default else None) or variables.unset(shared, block)
            self._values[block.address] = value  # The validations refer to it.
            if not variables.validate(frame, block, value):
                self._invalid.add(block)
            return value

    def attribute(self, name: str) -> Value | None:
        """An output, as the caller reads it."""
        block = self.module.outputs.get(name)
        return self.output(block) if block else hidden() if self.module.broken else None

    def output(self, block: Block) -> Value:
        return self._once(block.address, lambda: self._output(block))

    def _output(self, block: Block) -> Value:
        written = block.attributes.get("value")
        with self.frame(block.address) as frame:
            if (
                not written
                or block.broken
                or not check_preconditions(frame, block, "Module output value precondition failed")
            ):
                return hidden(place=block)
            value = frame.evaluate(written.value)
            try:
                value = frame.convert(value, declared_type(frame.shared, block))
            except MismatchError as error:
                detail = f"The value expression does not match this output value's type constraint: {error}."
                return frame.fail(
                    "wrong-type", "Invalid output value", detail, written.value, value, mismatch=error, rule=block
                )
            is_secret = any(mark.kind == "sensitive" for mark in value.all_marks)
            is_marked = "sensitive" in block.attributes and not is_set(block, "sensitive", to=False)
            if is_secret and not is_marked and self.caller is None and self._inputs.directory:
                detail = "Any root module output containing sensitive data must be explicitly marked as sensitive."
                frame.fail("sensitive", "Output refers to sensitive values", detail, block, value)
        name = self.prefix + (block.labels[0] if self.caller else block.address)
        is_sensitive = is_set(block, "sensitive") and self.run.spreads_sensitivity
        marks = (Mark("sensitive", name, block),) if is_sensitive else ()
        return value.marked(marks).through(Hop("output", name, written))

    # Blocks with instances

    def expansion(self, block: Block) -> Expansion:
        if block.address not in self._expansions:
            # For a `count` that needs its own block.
            self._expansions[block.address] = Expansion("enabled", [InstanceKey(None, {})], hidden(place=block))
            with self.frame(block.address) as frame:
                expansion = expand(frame, block, needs_known=self.run.mode == "explain")
            if self.run.mode == "validate" and expansion.kind != "single":
                expansion = Expansion(expansion.kind, [InstanceKey(None, _any_key(block))])
            self._expansions[block.address] = expansion
        return self._expansions[block.address]

    def resources(self, block: Block) -> list[ResourceInstance]:
        if block.address not in self._resources:
            expansion = self.expansion(block)
            instances = [ResourceInstance(self, block, key, reached=not expansion.undecided) for key in expansion.keys]
            self._resources[block.address] = instances
        return self._resources[block.address]

    def callers(self, block: Block) -> list[Caller]:
        """One for each instance of a `module` block."""
        expansion = self.expansion(block)
        return [Caller(self, block, key, not expansion.undecided) for key in expansion.keys]

    def children(self, block: Block) -> list["ModuleInstance"]:
        """The instances of a `module` block; none if its source cannot be read."""
        if block.address not in self._children:
            child = self._child(block)
            self.run.shared.budget.spend(_STEPS_PER_INSTANCE * len(self.expansion(block).keys) if child else 0)
            instances = [ModuleInstance(self.run, child, each) for each in self.callers(block)] if child else []
            self._children[block.address] = instances
        return self._children[block.address]

    def _child(self, block: Block) -> Module | None:
        child, lineage = self.module.child(block.labels[0]), list(self.lineage())
        return None if len(lineage) > _DEEPEST_CALL or any(each.module is child for each in lineage) else child

    def lineage(self) -> Iterator["ModuleInstance"]:
        """Itself, and then each instance above it."""
        yield self
        if self.caller:
            yield from self.caller.instance.lineage()

    @staticmethod
    def inputs_of(call: Block) -> Iterator[Attribute]:
        return (attribute for name, attribute in call.attributes.items() if name not in _CALL_ARGUMENTS)


def _any_key(block: Block) -> Mapping[str, Value]:
    origin = Origin("hidden", block)
    return {
        "count": object_value({"index": hidden(types.NUMBER, block)}, origin),
        "each": object_value({"key": hidden(types.STRING, block), "value": hidden(place=block)}, origin),
    }
