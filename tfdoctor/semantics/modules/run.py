"""What the module instances of one evaluation share, and what each offers to the blocks in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Literal

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Frame, Shared
from tfdoctor.evaluator.interpreter import Interpreter
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Attribute, Block, Call, Reference
from tfdoctor.schemas import Schemas
from tfdoctor.semantics.language import Dialect
from tfdoctor.semantics.modules.layouts import Layouts
from tfdoctor.workspace import Module, Toolchain

Mode = Literal["validate", "plan", "explain"]
"""validate  One module alone, as `terraform validate` sees it: variables, resources and other modules are unknown,
          and each block is evaluated once, whatever its `count`.
plan      Every instance, with only what is certain.
explain   Also what is merely usual, since a log will be the judge: a resource gives back the arguments that it was
          given, and its other attributes are not known until apply.
"""


class ModuleRun:
    def __init__(self, shared: Shared, mode: Mode, schemas: Schemas, toolchain: Toolchain, dialect: Dialect) -> None:
        self.shared = shared
        self.mode = mode
        self.spreads_sensitivity = not dialect.predates("output-sensitivity")
        """Whether what is read from a sensitive output, or from a provider's secret, is sensitive in turn."""
        self.failures: list[Failure] = []
        self.layouts = Layouts(schemas, toolchain)


class Container(ABC):
    """A module instance, as the blocks in it see it."""

    run: ModuleRun
    module: Module
    prefix: str
    """What its addresses start with, such as `module.a["x"].`"""
    reached: bool
    """Whether the instance is known to exist."""
    depends_on: Attribute | None
    """Of the nearest call above it that has one."""
    passed_providers: tuple[str, ...]
    """The `providers` of each call above it, as written, or the address of a module that configures its own."""

    @abstractmethod
    def resolve(self, reference: Reference, frame: Frame) -> tuple[Value, int]: ...

    def function(self, name: str) -> Callable[[Frame, Call, list[Value]], Value] | None:
        return None

    def frame(self, name: str, bound: Mapping[str, Value] | None = None, *, reached: bool = True) -> "_Reporting":
        """For a `with` that evaluates what has that address in this module. Its failures go to the run."""
        return _Reporting(self, name, Interpreter(self.run.shared, self, bound, reached=self.reached and reached))


class _Reporting:
    """A class, since one is entered for every argument and `contextmanager` is slower."""

    def __init__(self, container: Container, name: str, frame: Frame) -> None:
        self._container, self._name, self._frame = container, name, frame

    def __enter__(self) -> Frame:
        return self._frame

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        frame = self._frame
        if (frame.failures or frame.latent) and not error:
            run, address = self._container.run, self._container.prefix + self._name
            for failures, is_reached in ((frame.failures, frame.reached), (frame.latent, False)):
                run.failures += [each._replace(reached=is_reached, address=address) for each in failures]


def false_condition(frame: Frame, rule: Block) -> tuple[Value, str] | None:
    """The condition of a `validation` or `precondition` with its error message as written, if it is false."""
    written, message = rule.value("condition"), rule.value("error_message")
    if written is None:
        return None
    condition = frame.require(frame.evaluate(written), types.BOOL, "Invalid condition result", "The condition", written)
    text = (message.string or message.text) if message else ""
    return (condition, text) if condition.data is False else None


def check_preconditions(frame: Frame, holder: Block, summary: str) -> bool:
    """Whether none is known to fail. `validate` evaluates those of a resource, and does not mind if one is false."""
    is_enforced = holder.type == "output" or not frame.shared.validating
    for rule in holder.blocks_of("precondition"):
        if (found := false_condition(frame, rule)) and is_enforced:
            frame.fail("precondition", summary, found[1], rule.attributes["condition"].value, found[0], rule=rule)
            return False
    return True
