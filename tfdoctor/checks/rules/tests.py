"""Test files: their structure, what they repeat, and references to what the module under test lacks."""

import re
from collections.abc import Iterator

from tfdoctor.checks import additions, fixed_bodies
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import constant_condition, not_static, problem, repeated
from tfdoctor.hcl import Block, Body, File, Reference, Tuple, is_forgiven
from tfdoctor.model import Problem
from tfdoctor.semantics import bodies, evaluated
from tfdoctor.semantics.targets import Target
from tfdoctor.semantics.tested_modules import under_test
from tfdoctor.workspace import Module

_OVERRIDDEN = {"override_resource": "resource", "override_data": "data", "override_module": "module"}
# A variable may come from the test file or the command line.
_NOT_DECLARED_BY_MODULE = ("run", "var", "path", "terraform", "tofu", "check", "self", "each", "count")
_UNDECLARED = {"local": "local value", "output": "output value", "module": "module"}


def check(module: Module, context: Context) -> Iterator[Problem]:
    for file in module.test_files:
        definition = bodies.inside(file, ())
        if definition is None or file.broken:
            continue
        yield from fixed_bodies.problems(file, definition)
        yield from _repeats(file, context)
        runs = [run for run in file.blocks_of("run") if len(run.labels) == 1]
        for holder in (file, *file.blocks_of("mock_provider"), *runs):
            yield from _overrides(holder)
        yield from (each for provider in file.blocks_of("mock_provider") for each in _mocks(provider))
        for run in runs:
            yield from _run(run, {each.labels[0] for each in runs})
            if subject := under_test(module, run):
                yield from _references(subject, context, run)


def _repeats(file: File, context: Context) -> Iterator[Problem]:
    """OpenTofu refuses only a second `mock_provider`. It takes two runs of one name, and two `provider` blocks."""
    engine = "opentofu" if file.path.name.endswith(".tofutest.hcl") else context.toolchain.engine.name
    firsts: dict[tuple[bool, str, str | None], Block] = {}
    for block in file.blocks:
        if block.type not in ("run", "provider", "mock_provider") or not block.labels:
            continue
        name = block.labels[0]
        first = firsts.setdefault((block.type == "run", name, block.string("alias")), block)
        is_certain = engine == "terraform" or first.type == block.type == "mock_provider"
        if first is not block and (is_certain or engine is None):
            summary = 'Duplicate "run" block names' if block.type == "run" else "Duplicate provider block"
            start = f"This test file already has a {first.type} block for {name}, defined"
            yield repeated(summary, start, block, first, "error" if is_certain else "warning")


def _mocks(provider: Block) -> Iterator[Problem]:
    firsts: dict[str, Block] = {}
    for block in provider.blocks:
        if block.type.startswith("mock_") and (first := firsts.setdefault(block.address, block)) is not block:
            start = f"A {block.type} block for {''.join(block.labels)} has already been defined"
            yield repeated(f"Duplicate {block.type} block", start, block, first)


def _overrides(holder: Body) -> Iterator[Problem]:
    firsts: dict[str, Block] = {}
    for block in holder.blocks:
        kind, value = _OVERRIDDEN.get(block.type), block.value("target")
        if not (kind and value):
            continue
        target = Target.of(value)
        if value.string is not None:
            yield not_static(value)
        elif target and target.kind not in (kind, "ephemeral"):
            noun = "data sources" if kind == "data" else f"{kind}s"
            yield problem(
                "Invalid override target", f"You can only target {noun} from {block.type} blocks, not {target}.", value
            )
        elif target and (first := firsts.setdefault(str(target), block)) is not block:
            start = f"An {block.type} block targeting {target} has already been defined"
            yield repeated(f"Duplicate {block.type} block", start, block, first)


def _run(run: Block, names: set[str]) -> Iterator[Problem]:
    if run.labels[0].isascii() and not re.fullmatch(r"[^\W\d][\w-]*", run.labels[0]):
        detail = "A name must start with a letter or underscore and may contain only letters, digits, _ and -."
        yield problem("Invalid run block name", detail, run)
    for rule in run.blocks_of("assert"):
        yield from constant_condition(rule)
    for block in (*run.blocks_of("assert"), *run.blocks_of("variables")):
        for reference in block.references:
            is_unknown = reference.root == "run" and len(reference.names) > 1 and reference.names[1] not in names
            if is_unknown and not (is_forgiven(reference) or evaluated.is_conditional(reference)):
                detail = f'The run block "{reference.names[1]}" does not exist within this test file.'
                yield problem("Reference to unknown run block", detail, reference.prefix_location(2))
    expected = run.value("expect_failures")
    for item in expected.items if isinstance(expected, Tuple) else ():
        if isinstance(item, Reference) and item.root in ("local", "module"):
            yield problem("Invalid `expect_failures` reference", f"You cannot expect failures from {item.text}.", item)


def _references(subject: Module, context: Context, run: Block) -> Iterator[Problem]:
    """A run that is expected to fail may stop before its assertions."""
    for rule in () if "expect_failures" in run.attributes else run.blocks_of("assert"):
        for reference in rule.references:
            length = evaluated.name_length(reference)
            names = reference.names[:length]
            if reference.root in _NOT_DECLARED_BY_MODULE or len(names) < length or subject.declaration(names):
                continue
            if not additions.may_declare(subject, context, names):
                summary = f"Reference to undeclared {_UNDECLARED.get(reference.root, 'resource')}"
                detail = f"{'.'.join(names)} has not been declared in the module under test."
                yield problem(summary, detail, reference.prefix_location(length))
