"""`moved` and `removed` blocks that are malformed, contradict each other, or name something that is still declared."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tfdoctor.checks import statements
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import Block, Call, Literal, Object, Tuple
from tfdoctor.model import Problem, Related
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.targets import Part, Target
from tfdoctor.workspace import Module


class _Move(NamedTuple):
    block: Block
    source: Target
    destination: Target

    @property
    def is_of_instance(self) -> bool:
        """A key at either end makes both ends instances: `a` to `a[0]` moves the one instance that has no key."""
        return bool(self.source.last.key or self.destination.last.key)

    @property
    def ends(self) -> tuple[tuple[str, bool], tuple[str, bool]]:
        return (str(self.source), self.is_of_instance), (str(self.destination), self.is_of_instance)


def check(module: Module, context: Context) -> Iterator[Problem]:
    moves = []
    for block in statements.blocks(module, "moved"):
        faults = [fault for name in ("from", "to") if (fault := statements.malformed(block, name))]
        source, destination = Target.of(block.value("from")), Target.of(block.value("to"))
        if faults or not (source and destination):
            yield from faults
        elif (source.kind == "module") != (destination.kind == "module"):
            detail = 'The "from" and "to" addresses must either both refer to resources or both refer to modules.'
            yield problem('Invalid "moved" addresses', detail, block)
        else:
            moves.append(_Move(block, source, destination))
    if found := [*_still_declared(module, moves), *_ambiguous(moves)] or list(_cycles(moves)):
        # The engine checks the moves of each instance of a module, and there may be none.
        may_be_off = _may_have_no_instance(module)
        yield from (each._replace(severity="warning") if may_be_off else each for each in found)
    for block in statements.blocks(module, "removed"):
        yield from _removed(module, block)


def _still_declared(module: Module, moves: Sequence[_Move]) -> Iterator[Problem]:
    for move in moves:
        if move.ends[0] == move.ends[1]:
            detail = f"This statement declares a move from {move.source} to the same address."
            yield problem("Redundant move statement", detail, move.block)
            continue
        blocks, _ = move.source.follow(module)
        instances = move.source.parts if move.is_of_instance else move.source.parts[:-1]
        if len(blocks) == len(move.source.parts) and all(map(_has_instance, blocks, instances)):
            detail = (
                f"This statement declares a move from {move.source}, but that {move.source.kind} is still declared."
            )
            yield problem("Moved object still exists", detail, move.block)


def _may_have_no_instance(module: Module) -> bool:
    """Whether every way to it from a root module leads through a repeated call."""
    pending = [module]
    for each in pending:
        if not (callers := each.callers()):
            return False
        pending += {caller for caller, call in callers if not _is_repeated(call)}.difference(pending)
    return True


def _is_repeated(block: Block) -> bool:
    switched = any("enabled" in lifecycle.attributes for lifecycle in block.blocks_of("lifecycle"))
    return switched or evaluated.repetition(block) is not None


def _has_instance(block: Block, part: Part) -> bool:
    """Whether the block's own text proves that it has an instance with the part's key."""
    key, count, for_each = part.literal_key, block.value("count"), block.value("for_each")
    if key is None:
        return not _is_repeated(block)
    if not isinstance(key, str):
        return isinstance(count, Literal) and isinstance(count.value, int | float) and key < count.value
    match for_each:
        case Object():
            return for_each.get(key) is not None
        case Call(name="toset", arguments=[Tuple(items=items)]):
            return any(item.string == key for item in items)
    return False


def _ambiguous(moves: Sequence[_Move]) -> Iterator[Problem]:
    for end, rule in enumerate(("can move to only one destination", "can have moved from only one source")):
        firsts: dict[tuple[str, bool], _Move] = {}
        for move in moves:
            first = firsts.setdefault(move.ends[end], move)
            if first.ends != move.ends and move.ends[0] != move.ends[1] and first.ends[0] != first.ends[1]:
                detail = (
                    f"A statement declared that {first.source} moved to {first.destination}, but this statement "
                    f"instead declares that {move.source} moved to {move.destination}. Each object {rule}."
                )
                other = Related("the other move", first.block.header_location)
                yield problem("Ambiguous move statements", detail, move.block, other)


def _cycles(moves: Sequence[_Move]) -> Iterator[Problem]:
    """With no ambiguous move among them, each has at most one before it and one after it."""
    waiting = {move.ends[0]: move for move in moves}
    while waiting:
        chain = [waiting.pop(next(iter(waiting)))]
        while following := waiting.pop(chain[-1].ends[1], None):
            chain.append(following)
        if chain[-1].ends[1] == chain[0].ends[0]:
            path = " → ".join(str(move.source) for move in (*chain, chain[0]))
            others = (Related("this move is in the cycle", move.block.header_location) for move in chain[:-1])
            detail = f"The following chained move statements form a cycle: {path}."
            yield problem("Cyclic dependency in move statements", detail, chain[-1].block, *others)


def _removed(module: Module, block: Block) -> Iterator[Problem]:
    value = block.value("from")
    target = Target.of(value)
    if fault := statements.malformed(block, "from"):
        yield fault
    elif not (value and target):
        return
    elif keyed := next((part for part in target.parts if part.key), None):
        kind = "Module" if keyed.address.startswith("module.") else "Resource"
        yield problem(f"{kind} instance keys not allowed", f"{kind} address must not be that of an instance.", value)
    elif target.kind == "data":
        detail = "Data sources are never destroyed, so they are not valid targets of removed blocks."
        yield problem("Data source address not allowed", detail, value)
    elif target.kind != "ephemeral" and target.declaration(module):
        detail = f"This statement declares that {target} was removed, but it is still declared in configuration."
        yield problem(f"Removed {target.kind} still exists", detail, block)
