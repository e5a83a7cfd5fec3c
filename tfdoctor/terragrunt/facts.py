"""What evaluation finds out about the wiring of units, for a check to put into words.

As in a `Failure`, `reached` is false where Terragrunt is not certain to stumble on it.
"""

from pathlib import Path
from typing import Literal, NamedTuple

from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Block, Node, Reference


class UnknownLabel(NamedTuple):
    """`dependency.LABEL`, where no block has that label."""

    label: str
    node: Reference
    declared: dict[str, Block]
    """The blocks that there are, by label."""
    reached: bool


class MissingPath(NamedTuple):
    """An include that is not found, or a dependency on a place that holds no unit."""

    kind: Literal["include", "dependency", "dependencies"]
    node: Node
    value: Value
    """The path as it was given, or the name that `find_in_parent_folders` looked for."""
    path: Path | None
    """None after `find_in_parent_folders`."""
    reached: bool


class OutputRead(NamedTuple):
    """`dependency.LABEL.outputs.NAME`."""

    label: str
    name: str
    node: Reference
    target: Path | None
    """The terragrunt.hcl of the unit that should have the output, if that is known."""
    is_mocked: bool
    """Whether `mock_outputs` may have the name, so that a plan passes until that unit is applied."""
    reached: bool
    """Whether the run needs a real output of that name: not under `try`, `skip_outputs` or mocks that fill gaps."""


class Link(NamedTuple):
    """One unit waits for another. Both are given by their terragrunt.hcl."""

    unit: Path
    target: Path
    node: Node
    """The `config_path`, or the `paths` of a `dependencies` block."""


Fact = UnknownLabel | MissingPath | OutputRead
