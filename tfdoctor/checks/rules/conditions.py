"""Conditions that check nothing or refer to their own resource, and `check` blocks with the wrong parts."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import constant_condition, problem, repeated
from tfdoctor.hcl import RESOURCE_BLOCKS, Block
from tfdoctor.model import Problem
from tfdoctor.workspace import Module

_CONDITIONS = ("validation", "precondition", "postcondition", "assert")


def check(module: Module, context: Context) -> Iterator[Problem]:
    for block in module.blocks:
        if not (block.blocks or block.type == "check") or block.broken or block.file.is_json:
            continue
        if block.type == "check":
            yield from _parts(block)
        for rule in _rules(block):
            if block.type == "variable":
                yield from _validation(block, rule)
            else:
                yield from constant_condition(rule)
                yield from _self_references(block, rule)


def _rules(block: Block) -> list[Block]:
    if block.type in RESOURCE_BLOCKS:
        holders = block.blocks_of("lifecycle")
    else:
        holders = [block] if block.type in ("variable", "output", "check") else []
    return [rule for holder in holders for rule in holder.blocks if rule.type in _CONDITIONS]


def _validation(variable: Block, rule: Block) -> Iterator[Problem]:
    condition, own = rule.attributes.get("condition"), ("var", *variable.labels)
    if condition and not any(each.names[:2] == own for each in condition.references):
        detail = f'The condition for variable "{own[-1]}" must refer to var.{own[-1]} in order to test incoming values.'
        yield problem("Invalid variable validation condition", detail, condition.value)


def _self_references(block: Block, rule: Block) -> Iterator[Problem]:
    address = tuple(block.address.split("."))
    own = next((each for each in rule.references if each.names[: len(address)] == address), None)
    if own and block.type in RESOURCE_BLOCKS:
        detail = f"Configuration for {block.address} may not refer to itself."
        yield problem(f"Invalid reference in {rule.type}", detail, own)


def _parts(block: Block) -> Iterator[Problem]:
    if not block.blocks_of("assert"):
        yield problem("Zero assert blocks", "Check blocks must have at least one assert block.", block)
    sources = block.blocks_of("data")
    for extra in sources[1:]:
        start = "This check block already has a data resource defined"
        yield repeated("Multiple data resource blocks", start, extra, sources[0])
