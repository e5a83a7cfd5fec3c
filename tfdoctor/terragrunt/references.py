"""What `local`, `include`, `dependency`, `feature` and `values` stand for in a file of Terragrunt's."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from tfdoctor.evaluator.expressions.traversal import attribute
from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.values.value import Origin, Value, hidden, object_value, string
from tfdoctor.hcl import Call, Reference, is_forgiven
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.dependencies import dependencies_of
from tfdoctor.terragrunt.exposure import Exposed
from tfdoctor.terragrunt.facts import OutputRead, UnknownLabel
from tfdoctor.terragrunt.functions import function, section_of
from tfdoctor.terragrunt.values_files import values_of

_TERRAFORM_ROOTS = ("var", "module", "data", "locals", "dependencies")
"""Written out of habit or by a slip. Other unknown names are hidden, as a later release may define them."""


class FileNames:
    """The `Names` of one file."""

    def __init__(self, configuration: UnitFile) -> None:
        self._configuration = configuration

    def resolve(self, reference: Reference, frame: Frame) -> tuple[Value, int]:
        return _resolve(self._configuration, reference, frame)

    def function(self, name: str) -> Callable[[Frame, Call, list[Value]], Value] | None:
        return function(self._configuration, name)


def _resolve(configuration: UnitFile, reference: Reference, frame: Frame) -> tuple[Value, int]:
    """The value that the reference starts with, and how many of its steps that takes up."""
    names = _names(reference)
    value, used = None, 0
    if reference.bound:
        return hidden(place=reference), 0  # A part of a loop is being evaluated on its own.
    if reference.root == "local":
        value, used = _local(configuration, names, reference, frame)
    elif reference.root == "include" and section_of(reference) != "include":
        value, used = _include(configuration, names, reference, frame)
    elif reference.root == "dependency" and len(names) > 1:
        value, used = _dependency(configuration, names, reference, frame)
    elif reference.root == "values" and configuration.values_file:
        value = values_of(frame.shared, configuration.values_file)
    elif reference.root in _TERRAFORM_ROOTS:
        detail = f'There is no variable named "{reference.root}".'
        key = string(reference.root, Origin("written", reference))
        return frame.fail("missing-key", "Unknown variable", detail, reference, _keys((), reference), other=key), 0
    if value is None:
        frame.doubts += 1
        # The command line and the environment can set a feature flag.
        return hidden(place=reference, name=".".join(names[:2])), 0
    # One local of another file is evaluated without the rest of them.
    rest = names[used + 1 :]
    if isinstance(value.data, Exposed) and len(rest) > 1 and rest[0] == "locals":
        found = value.data.local(rest[1])
        return (value.take(found), used + 2) if found else (value, used)
    return value, used


def _names(reference: Reference) -> list[str]:
    """The root and the names after it, with `["a"]` counting as `.a`."""
    names = [reference.root]
    for step in reference.steps:
        name = step.key.string if step.key else step.name
        if name is None:
            break
        names.append(name)
    return names


def _keys(names: Iterable[str], reference: Reference) -> Value:
    """An object with these attributes, for a failure to show what there is."""
    return object_value(dict.fromkeys(names, hidden()), Origin("written", reference))


def _local(configuration: UnitFile, names: list[str], reference: Reference, frame: Frame) -> tuple[Value | None, int]:
    if section_of(reference) == "include":
        return None, 0  # Terragrunt reads includes before locals.
    if len(names) > 1 and names[1] in configuration.locals:
        return configuration.local(names[1]), 1
    if not configuration.is_readable:
        return None, 0
    if len(names) > 1:
        return attribute(frame, _keys(configuration.local_keys(), reference), names[1], reference.steps[0]), 1
    values = {key: configuration.local(key) for key in configuration.local_keys()}
    return object_value(values, Origin("written", reference)), 0


def _include(configuration: UnitFile, names: list[str], reference: Reference, frame: Frame) -> tuple[Value | None, int]:
    includes = {each.label: each for each in configuration.includes}
    used = 0 if list(includes) == [""] else 1
    if not includes or len(names) <= used or not configuration.is_readable:
        return None, 0
    include = includes.get(names[1] if used else "")
    if used and (include is None or include.is_exposed is False):
        exposed = _keys((label for label, each in includes.items() if each.is_exposed is not False), reference)
        return attribute(frame, exposed, names[1], reference.steps[0]), 1
    if include and include.is_exposed and include.configuration and include.configuration.is_readable:
        return Exposed(include.configuration, include.block).value, used
    return None, 0


def _dependency(
    configuration: UnitFile, names: list[str], reference: Reference, frame: Frame
) -> tuple[Value | None, int]:
    label, owner = names[1], configuration.includer or configuration
    if section_of(reference) in ("locals", "include", "dependency"):
        if section_of(reference) == "locals":
            detail = "Locals are evaluated before dependencies, and so cannot refer to them."
            frame.fail("missing-key", "Can't evaluate expression", detail, reference, _keys((), reference))
        return None, 0
    dependency = dependencies_of(owner).get(label)
    if dependency is None:
        # Some releases let a file that is read see the dependencies of the one that reads it.
        if owner.is_whole and not owner.is_read and label not in configuration.labelled("dependency"):
            declared = {name: each.block for name, each in dependencies_of(owner).items()}
            reached = frame.reached and not is_forgiven(reference)
            configuration.note(frame, UnknownLabel(label, reference, declared, reached))
        return None, 0
    if names[2:3] != ["outputs"] or not owner.is_whole:
        return None, 0
    if len(names) > 3:
        name, target = names[3], dependency.target
        reached = frame.reached and not is_forgiven(reference) and dependency.needs_real(name)
        is_mocked = dependency.mocks_have(name) is not False
        read = OutputRead(label, name, reference, target and target.path, is_mocked, reached)
        configuration.note(frame, read)
    outputs = dependency.outputs()
    frame.doubts += not outputs.known
    return outputs, 2
