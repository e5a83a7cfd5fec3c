"""Compares a block, or a test file, with its definition in kb/_language/bodies.yaml."""

from collections.abc import Iterator

from tfdoctor.checks.problems import problem, repeated
from tfdoctor.hcl import Attribute, Block, Body
from tfdoctor.model import Problem
from tfdoctor.semantics.bodies import FixedBody

_MAY_BE_QUOTED = ("when", "on_failure")


def problems(body: Body, definition: FixedBody) -> Iterator[Problem]:
    firsts: dict[str, Block] = {}
    strangers = [name for name in body.attributes if not definition.open and name not in definition.argument_names]
    for name, attribute in body.attributes.items():
        if name in strangers:
            yield problem("Unsupported argument", f'An argument named "{name}" is not expected here.', attribute)
        elif name in definition.keywords:
            yield from _keyword(attribute, definition)
    for block in body.blocks:
        nested = definition.nested(block.type)
        if definition.open:
            yield problem(f'Unexpected "{block.type}" block', "Blocks are not allowed here.", block.type_location)
        elif block.type not in definition.blocks:
            detail = f'Blocks of type "{block.type}" are not expected here.'
            yield problem("Unsupported block type", detail, block.type_location)
        elif nested and not block.broken:
            if nested.once and firsts.setdefault(block.type, block) is not block:
                start = f"There is already a {block.type} block defined"
                yield repeated(f'Multiple "{block.type}" blocks', start, block, firsts[block.type])
            yield from _labels(block, nested)
            yield from problems(block, nested)
    # A stranger is as a rule the missing argument, misspelt. An escaping block, `_`, may hold it too.
    if isinstance(body, Block) and not strangers and not body.blocks_of("_"):
        for name in definition.required:
            if name not in body.attributes:
                detail = f'The argument "{name}" is required, but no definition was found.'
                yield problem("Missing required argument", detail, body)


def _keyword(attribute: Attribute, definition: FixedBody) -> Iterator[Problem]:
    name, value, words = attribute.name, attribute.value, definition.keywords[attribute.name]
    if value.text not in words and not (name in _MAY_BE_QUOTED and value.string in words):
        detail = f'The "{name}" argument requires one of the following keywords without quotes: {" or ".join(words)}.'
        summary = f"Invalid {name} value" if name == "override_during" else f'Invalid "{name}" keyword'
        yield problem(summary, detail, value)


def _labels(block: Block, definition: FixedBody) -> Iterator[Problem]:
    kind = block.type
    if len(block.labels) < definition.labels:
        yield problem(f"Missing name for {kind}", f"All {kind} blocks must have 1 labels (name).", block)
    elif len(block.labels) > definition.labels:
        allowed = "Only 1 labels (name)" if definition.labels else "No labels"
        yield problem(f"Extraneous label for {kind}", f"{allowed} are expected for {kind} blocks.", block)
