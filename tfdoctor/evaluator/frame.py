"""The state of evaluating one expression, and what it shares with the others of a run."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol

from tfdoctor.evaluator.failure import Failure, FailureKind
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import Value, hidden, unknown
from tfdoctor.hcl import Call, Expression, File, Node, Reference

MAX_STEPS = 200_000
MAX_NESTING = 120
_STEPS_PER_FAILURE = 5


class Budget:
    """Bounds the work of a run. Once it is spent, everything else is hidden."""

    def __init__(self, steps: int = MAX_STEPS) -> None:
        self.steps = steps
        self.nesting = 0
        self.exceeded: str | None = None
        """The limit that hid something, for a notice."""

    def spend(self, steps: int) -> bool:
        """Whether any are left afterwards."""
        self.steps -= steps
        if self.steps <= 0:
            self.exceeded = f"it takes more than {MAX_STEPS:,} steps"
        return self.steps > 0


class Repository(Protocol):
    """The files that evaluation may read."""

    def contains(self, path: Path) -> bool: ...

    def file(self, path: Path) -> File | None: ...

    def name(self, path: Path) -> str:
        """As Terraform would print it."""

    def file_names(self, directory: Path) -> list[str]: ...


class Shared:
    """What all the expressions of one run have in common."""

    def __init__(
        self,
        repository: Repository,
        directory: Path | None,
        *,
        budget: Budget | None = None,
        short_circuits: bool | None = None,
        has_every_file: bool = True,
        validating: bool = False,
    ) -> None:
        self.repository = repository
        self.directory = directory
        """Where relative paths start. None when a module's caller is not known."""
        self.budget = budget or Budget()
        self.short_circuits = short_circuits
        """Whether `false && x` forgives a failure in `x`, as in recent releases. None if the release is not known."""
        self.has_every_file = has_every_file
        """False under Terragrunt, which copies and generates files, so that one which is missing may yet be there."""
        self.validating = validating
        """As in `terraform validate`, which does not know the hidden values either."""
        self.entered: set[Node] = set()
        """Each branch, loop body and `content` block that the run is known to come to."""
        self.watched: dict[Node, list[Value]] = {}
        """For each step that is listed here, the values that it has read from."""
        self.parsed: dict[tuple[str, Path | None], Value] = {}
        """Data files by decoder and path, so that each is decoded once."""
        self.declared: dict[tuple[Callable[..., Any], Node], Any] = {}
        """What follows from a declaration alone, such as a variable's type, by the function that works it out."""


class Names(Protocol):
    """What the references of a module, a Terragrunt file or a template stand for."""

    def resolve(self, reference: Reference, frame: "Frame") -> tuple[Value, int]:
        """The value that the reference starts with, and how many of its steps that takes up."""

    def function(self, name: str) -> Callable[["Frame", Call, list[Value]], Value] | None:
        """A function beyond Terraform's own, or one that works differently here."""


class NoNames:
    """For text that can refer to nothing outside itself: a template, a file of values or a variable's default."""

    def resolve(self, reference: Reference, frame: "Frame") -> tuple[Value, int]:
        return hidden(place=reference), 0

    def function(self, name: str) -> None:
        return None


class Frame(ABC):
    """Evaluation goes on after a failure, with a hidden value in place of the result, as it does in Terraform."""

    def __init__(
        self, shared: Shared, names: Names, bound: Mapping[str, Value] | None = None, *, reached: bool = True
    ) -> None:
        self.shared = shared
        self.names = names
        self.bound: Mapping[str, Value] = bound or {}
        """`each`, `count`, and the variables of the enclosing loops and `dynamic` blocks."""
        self.reached = reached
        self.failures: list[Failure] = []
        self.latent: list[Failure] = []
        """Those in a branch that is not taken, or in a loop over what may be empty."""
        self.doubts = 0
        """How often something was done to an unknown value. Each of those might fail, which `try` must know."""

    @abstractmethod
    def evaluate(self, expression: Expression) -> Value: ...

    @abstractmethod
    def start_of(self, reference: Reference, steps: int) -> Value:
        """The value of a reference with only its first steps."""

    def enter(self, expression: Expression) -> Value:
        """Evaluate a branch or a loop's body, which the run is known to come to if it comes to this frame."""
        if self.reached:
            self.shared.entered.add(expression)
        return self.evaluate(expression)

    def suppose(self, expression: Expression) -> tuple[Value, bool]:
        """Evaluate what the run may not come to, and say whether it failed. Its failures go to `latent`."""
        outer, self.reached = self.reached, False
        count = len(self.failures)
        value = self.evaluate(expression)
        self.reached = outer
        failed = self.take_failures(count)
        self.latent += failed
        return value, bool(failed)

    def take_failures(self, count: int) -> list[Failure]:
        """Remove and return those after the first `count`."""
        taken = self.failures[count:]
        del self.failures[count:]
        return taken

    def fail(self, kind: FailureKind, summary: str, detail: str, node: Node, value: Value, **facts: Any) -> Value:
        self.shared.budget.spend(_STEPS_PER_FAILURE)
        if (mismatch := facts.get("mismatch")) and mismatch.needs_an_instance:
            facts["needs"] = "instance"
        moment = type(self)(self.shared, self.names, dict(self.bound), reached=False)
        self.failures.append(Failure(kind, summary, detail, node, value, moment=moment, **facts))
        return hidden(place=node)

    def suspect(self, kind: FailureKind, summary: str, detail: str, node: Node, value: Value, **facts: Any) -> None:
        """Note a failure that may or may not happen here, for a log to confirm."""
        self.fail(kind, summary, detail, node, value, **facts)
        self.latent.append(self.failures.pop())

    def doubt(self, type_: Type, node: Node, *inputs: Value) -> Value:
        """The result of an operation on `inputs` that cannot be worked out, and so might fail."""
        self.doubts += 1
        return unknown(type_, node, *inputs)

    def convert(self, value: Value, wanted: Type) -> Value:
        """Charges the budget, since one large value may be converted for each of many instances."""
        if value.depth and wanted.kind != "any":
            self.shared.budget.spend(value.size)
        return convert(value, wanted)

    def require(self, value: Value, wanted: Type, summary: str, subject: str, node: Node) -> Value:
        """`value` as a `wanted` that is not null. `subject` starts the detail, such as `The condition`."""
        if value.is_null:
            self.fail("null", summary, f"{subject} must not be null.", node, value)
            return hidden(wanted, node)
        self.doubts += not value.known
        try:
            return convert(value, wanted)
        except MismatchError as error:
            self.fail("wrong-type", summary, f"{subject} is unsuitable: {error}.", node, value, mismatch=error)
            return hidden(wanted, node)
