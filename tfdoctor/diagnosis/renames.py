"""Writes the `moved` blocks for a rename that a plan shows, and chooses the module that they go in."""

from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.address import Address
from tfdoctor.diagnosis.case import Case
from tfdoctor.hcl import Block
from tfdoctor.logs.runs.plans.changes import joined, steps
from tfdoctor.logs.runs.plans.problems import Rename
from tfdoctor.placing import addresses
from tfdoctor.workspace import Module

Steps = tuple[str, ...]


class Home(NamedTuple):
    """Where `moved` blocks go, with their addresses as seen from there."""

    moves: list[tuple[Steps, Steps]]
    below: Block | None = None
    """None if they cannot be added safely."""

    @property
    def text(self) -> str:
        return "\n\n".join(f"moved {{\n  from = {joined(old)}\n  to   = {joined(new)}\n}}" for old, new in self.moves)


def accepted_moves(case: Case, rename: Rename) -> list[tuple[str, str]]:
    """Its moves, except that a block which is still declared, as with `count = 0`, moves an instance at a time.

    The engine refuses to move such a block whole, and a plan does not always show that it is still there.
    """
    root, moves = case.working_module.as_run, list[tuple[str, str]]()
    destroyed = [steps(each) for each in rename.destroyed]
    for old, new in ((steps(old), steps(new)) for old, new in rename.moves):
        keys: list[Steps] = [()]
        if not new[-1].startswith("[") and _is_declared(root, old):
            following = (each[len(old) :][:1] for each in destroyed if each[: len(old)] == old)
            keys = [key for key in dict.fromkeys(following) if key and key[0].startswith("[")] or keys
        moves += [(joined(old + key), joined(new + key)) for key in keys]
    return moves


def _is_declared(root: Module, address: Steps) -> bool:
    """Whether the address is that of a whole block in the source."""
    found = None if address[-1].startswith("[") else addresses.find(root, Address.parse(joined(address)))
    return found is not None and found.reached


def home_of(case: Case, moves: Sequence[tuple[str, str]]) -> Home:
    """The root module, unless a block was renamed inside a local module, where one `moved` serves all its callers."""
    root = case.working_module.as_run
    from_root = [(steps(old), steps(new)) for old, new in moves]
    module, inner = _innermost(root, from_root)
    if all(_is_renamed_block(module, old, new) for old, new in inner):
        return Home(inner, _anchor(module, inner))
    # A key is a value of this run, and another unit that runs the same module may still use the old one.
    is_shared = len(case.workspace.units_running(root)) > 1
    return Home(from_root, None if is_shared else _anchor(root, from_root))


def _innermost(module: Module, moves: list[tuple[Steps, Steps]]) -> tuple[Module, list[tuple[Steps, Steps]]]:
    """The deepest local module that holds both ends of every move."""
    ends = [address for move in moves for address in move]
    call = ends[0][:2] if ends[0][1:2] and ends[0][1].startswith("[") else ends[0][:1]
    name = call[0].removeprefix("module.")
    child = module.child(name) if call[0].startswith("module.") and name in module.local_calls else None
    is_inside = all(each[: len(call)] == call and each[len(call) :][:1] for each in ends)
    if child is None or not is_inside or any(each[len(call)].startswith("[") for each in ends):
        return module, moves
    return _innermost(child, [(old[len(call) :], new[len(call) :]) for old, new in moves])


def _is_renamed_block(module: Module, old: Steps, new: Steps) -> bool:
    """Whether the move holds for every instance of the module, since no key of one run is part of it."""
    has_key = any(step.startswith("[") for step in (*old, *new))
    return not has_key and module.declaration(old[0].split(".")) is None


def _anchor(module: Module, moves: list[tuple[Steps, Steps]]) -> Block | None:
    """The block that the objects move to, unless a `moved` block has one of the addresses already."""
    declared = module.declaration(moves[0][1][0].split("."))
    if not isinstance(declared, Block) or module.downloaded or not module.workspace.contains(module.directory):
        return None
    for block in module.blocks_of("moved"):
        source, destination = block.value("from"), block.value("to")
        taken = (source and steps(source.text), destination and steps(destination.text))
        if any(old == taken[0] or new == taken[1] for old, new in moves):
            return None
    return declared
