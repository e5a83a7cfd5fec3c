"""Evaluates a configuration from one module down: all of it, or only what one block needs."""

from collections.abc import Iterator
from contextlib import suppress

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Budget, Shared
from tfdoctor.evaluator.values.value import TooLargeError
from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block
from tfdoctor.schemas import Schemas
from tfdoctor.semantics.language import Dialect
from tfdoctor.semantics.modules import imports, variables
from tfdoctor.semantics.modules.expansion import InstanceKey
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.semantics.modules.instance import ModuleInstance
from tfdoctor.semantics.modules.resources import ResourceInstance
from tfdoctor.semantics.modules.run import Mode, ModuleRun
from tfdoctor.workspace import Module, Toolchain


class Evaluation:
    """It runs nothing, and reads only the repository."""

    def __init__(
        self,
        module: Module,
        inputs: Inputs,
        mode: Mode,
        schemas: Schemas,
        toolchain: Toolchain,
        *,
        budget: Budget | None = None,
    ) -> None:
        self.inputs = inputs
        self.resources: list[ResourceInstance] = []
        """Those that have been evaluated whole."""
        dialect = Dialect(module, toolchain.engine)
        self.shared = Shared(
            module.workspace,
            inputs.directory,
            budget=budget,
            short_circuits=not dialect.lacks_feature("short-circuit") if toolchain.engine.release else None,
            has_every_file=inputs.has_every_file,
            validating=mode == "validate",
        )
        self._run = ModuleRun(self.shared, mode, schemas, toolchain, dialect)
        self.root = ModuleInstance(self._run, module, Inputs() if mode == "validate" else inputs)
        self._validated: ModuleInstance | None = None
        """The root, if `validate` has evaluated it and its variables are as unknown here as there."""

    def build_on(self, validation: "Evaluation") -> None:
        """Take from a `validate` of the same source all that does not depend on the inputs."""
        self.shared.parsed, self.shared.declared = validation.shared.parsed, validation.shared.declared
        self._run.layouts = validation._run.layouts
        if validation.root.module is self.root.module and self.inputs.give_no_value:
            self._validated = self.root

    @property
    def failures(self) -> list[Failure]:
        """Of all that has been evaluated so far."""
        return self._run.failures

    def evaluate_all(self, module: Module) -> list[Failure]:
        """Everything in each instance of one module, and in the downloaded modules that those call."""
        pending = list(self.instances(module))
        for instance in pending:
            own = instance.module
            for block in own.variables.values():
                self.evaluate(instance, block)
            for attribute in own.locals.values():
                self.evaluate(instance, attribute)
            for blocks in (own.resources.values(), own.calls.values(), own.outputs.values(), own.blocks_of("provider")):
                for block in blocks:
                    self.evaluate(instance, block)
            for name, call in () if self._run.mode == "validate" else own.calls.items():
                if (child := own.child(name)) and child.downloaded and self.shared.budget.steps > 0:
                    pending += instance.children(call)
        if module is self.root.module:
            self.evaluate_imports()
        return self.failures

    def evaluate_imports(self) -> None:
        """Those of the root module, which only a plan evaluates."""
        for block in () if self._run.mode == "validate" else self.root.module.blocks_of("import"):
            with suppress(TooLargeError):
                imports.evaluate(self.root, block)

    def instances(self, of: Module | None = None) -> Iterator[ModuleInstance]:
        """The root and all below it, or only the instances `of` one module. Under `validate` there is only the root."""
        root, leading = self.root.module, None
        if of and of is not root:
            root.workspace.read_calls(root)
            leading = of.ancestry()
        pending = [self.root]
        for instance in pending:
            module = instance.module
            if of is None or module is of:
                yield instance
            if self._run.mode == "validate" or module is of:
                continue
            for name, call in module.calls.items():
                child = module.child(name)
                if child and (leading is None or child in leading) and self.shared.budget.spend(10):
                    pending += instance.children(call)

    def evaluate(self, instance: ModuleInstance, declared: Block | Attribute) -> None:
        """A local value or a top-level block, with all that it needs. What fails is added to `failures`."""
        if self.shared.budget.steps <= 0 or (isinstance(declared, Block) and (declared.broken or not declared.labels)):
            return
        with suppress(TooLargeError):
            if isinstance(declared, Attribute):
                instance.local(declared)
            elif declared.type in RESOURCE_BLOCKS:
                # A data source inside a `check` block can only warn.
                for resource in () if declared.parent else instance.resources(declared):
                    self._resource(resource)
            elif declared.type == "variable":
                self._variable(instance, declared)
            elif declared.type == "output":
                instance.output(declared)
            elif declared.type == "module":
                self._call(instance, declared)
            elif declared.type == "provider":
                is_used = _serves_a_resource(instance.module, declared)
                _ = ResourceInstance(instance, declared, InstanceKey(None, {}), reached=is_used).settings

    def _resource(self, resource: ResourceInstance) -> None:
        if resource.reached or resource.block.blocks or resource.container is not self._validated:
            _ = resource.settings
            self.resources.append(resource)
            return
        # It stands for any instance, as in `validate`, so only what reads more than variables can fail anew.
        for name, attribute in resource.block.attributes.items():
            if any(each.root not in ("var", "count") for each in attribute.references):
                resource.argument(name)

    def _variable(self, instance: ModuleInstance, block: Block) -> None:
        instance.variable(block)
        if self._run.mode == "validate":
            with instance.frame(block.address) as frame:
                variables.default(frame, block)

    def _call(self, instance: ModuleInstance, call: Block) -> None:
        child = instance.module.child(call.labels[0])
        if child and self._run.mode != "validate":
            for each in instance.children(call):
                for variable in child.variables.values():
                    each.variable(variable)
            return
        for caller in instance.callers(call):
            for attribute in instance.inputs_of(call):
                value = caller.argument(attribute)
                if child and (declared := child.variables.get(attribute.name)):
                    with instance.frame(f"{caller.name}.{declared.address}", reached=caller.reached) as frame:
                        variables.accept(frame, declared, value)


def _serves_a_resource(module: Module, provider: Block) -> bool:
    """Terraform does not evaluate a `provider` block that nothing uses, though another of its aliases is in use."""
    alias = provider.value("alias")
    name = f"{provider.labels[0]}.{alias.string}" if alias else provider.labels[0]
    return any((each.provider or module.provider_name(each)) == name for each in module.resources.values())
