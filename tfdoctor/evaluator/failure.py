"""An error that Terraform would raise in evaluation, with the values that cause it."""

from typing import Literal, NamedTuple, Protocol

from tfdoctor.evaluator.values.conversion import MismatchError
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Call, Expression, Node, Reference

FailureKind = Literal[
    "null",  # `value` is null.
    "missing-key",  # The map, object or record `value` lacks the key or attribute `other`.
    "out-of-range",  # The list `value` has no element at the index `other`, if there is one; it may be empty.
    "wrong-type",  # `value` is not of a type that can be used here. `mismatch` may say more.
    "inconsistent",  # `value` and `other`, the results of a conditional, have no type in common.
    "duplicate-key",  # `value` is a key that `other` was before.
    "bad-value",  # `value` has the right type, but a function, an index or `count` refuses it.
    "argument-count",  # A function is given too few or too many arguments.
    "missing-file",  # No file has the path `value`.
    "validation",  # `value` is the false condition of the `rule`, and `other` the variable's value.
    "precondition",  # `value` is the false condition of the `rule`.
    "sensitive",  # `value` is sensitive or ephemeral, where that is not allowed.
    "unknown",  # `value` is not known until apply, where a plan needs it.
]


class Moment(Protocol):
    """The names and loop variables as they were when something failed."""

    def evaluate(self, expression: Expression) -> Value: ...

    def start_of(self, reference: Reference, steps: int) -> Value:
        """The value of a reference with only its first steps."""


class Failure(NamedTuple):
    kind: FailureKind
    summary: str
    """As Terraform words it."""
    detail: str
    """Close to Terraform's words. It quotes names that are written in the code, and no value."""
    node: Node
    """What Terraform would underline."""
    value: Value
    other: Value | None = None
    mismatch: MismatchError | None = None
    function: str = ""
    """The function that was being called."""
    call: Call | None = None
    """Its call, if it got as far as having arguments."""
    arguments: tuple[Value, ...] = ()
    """Those of `call`, with a final `...` spread out."""
    rule: Node | None = None
    """The `validation` or `precondition` block, or the variable whose type refuses the value."""
    inner: Node | None = None
    """For a failure inside a template file or a `try`, the place in it. `node` is then the call around it."""
    moment: Moment | None = None
    reached: bool = True
    """False in a branch, loop or instance that this run is not known to come to."""
    needs: Literal["provisioner", "instance"] | None = None
    """Terraform meets it only when a provisioner runs, or, since `validate` passes over it, only in an instance."""
    address: str = ""
    """The instance that was being evaluated, such as `module.a["x"].local.names`."""

    def within(self, outer: Call, why: str) -> "Failure":
        """As the failure of the call that was evaluating it."""
        detail = f'Call to function "{outer.name.removeprefix("core::")}" failed: {why}'
        return self._replace(summary="Error in function call", detail=detail, node=outer, inner=self.inner or self.node)
