"""Turns a plan into warnings of renames, and tells an error about a protected object what the plan does to it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.logs.runs.plans import matching, pairing
from tfdoctor.logs.runs.plans.changes import ADDRESS, ChangeSet, joined, steps
from tfdoctor.model import Problem

SUMMARY = "The plan destroys an object whose address has changed"


class Rename(NamedTuple):
    """What would keep the objects that a plan creates for one block."""

    moves: tuple[tuple[str, str], ...] = ()
    """The `from` and `to` of each `moved` block, from the root module."""
    destroyed: tuple[str, ...] = ()
    created: tuple[str, ...] = ()
    """With no `moves`, these two are the candidates, which cannot be paired in only one way."""
    differing: tuple[str, ...] = ()
    """The arguments that change too, any of which may have the object replaced after the move."""


class Fate(NamedTuple):
    """What a plan does to an object, and why."""

    action: str
    reason: str
    forcing: tuple[str, ...]


def with_plan(problems: Sequence[Problem], plan: ChangeSet) -> list[Problem]:
    """A rename that an error is about becomes a fact of that error, and any other a warning."""
    renames = _renames(plan)
    result, told = [], set()
    for problem in problems:
        named = re.search(ADDRESS, problem.detail) if "prevent_destroy" in problem.detail else None
        if change := named and plan.changes.get(named[0]):
            own = [each for each in renames if change.address in each.destroyed][:1]
            problem = problem._replace(facts=(Fate(change.action, change.reason, tuple(change.forcing)), *own))
            told.update(own)
        result.append(problem)
    return [*(_warning(each, plan) for each in renames if each not in told), *result]


def _renames(plan: ChangeSet) -> list[Rename]:
    actions = {each.action for each in plan.changes.values()}
    moves, unsure = pairing.pair(plan) if {"create", "destroy"} <= actions else ([], {})
    by_block: dict[str, list[pairing.Move]] = {}
    for move in moves:
        by_block.setdefault(_block(move.new), []).append(move)
    renames = []
    for own in by_block.values():
        pairs = [pair for move in own for pair in move.pairs]
        differing = (name for pair in pairs for name in (*matching.differences(*pair), *matching.left_out(*pair)))
        renames.append(
            Rename(
                moves=tuple((move.old, move.new) for move in own),
                destroyed=tuple(old.address for old, _ in pairs),
                created=tuple(new.address for _, new in pairs),
                differing=tuple(dict.fromkeys(differing)),
            )
        )
    open_by_block: dict[object, list[str]] = {}
    for address in unsure:
        parsed = plan.changes[address].parsed
        open_by_block.setdefault((parsed.calls, parsed.names), []).append(address)
    for created in open_by_block.values():
        destroyed = dict.fromkeys(old.address for address in created for old in unsure[address])
        renames.append(Rename((), tuple(destroyed), tuple(created)))
    return renames


def _block(address: str) -> str:
    parts = steps(address)
    return joined(parts[:-1] if parts[-1].startswith("[") else parts)


def _warning(rename: Rename, plan: ChangeSet) -> Problem:
    old, new = rename.destroyed[0], rename.created[0]
    more = f", and {len(rename.destroyed) - 1} more like it" if len(rename.destroyed) > 1 else ""
    return Problem(
        SUMMARY,
        f"{old} will be destroyed and {new} created{more}.",
        severity="warning",
        kind="plan",
        address=rename.moves[0][1] if rename.moves else new,
        log_line=plan.changes[old].log_line,
        facts=(rename,),
    )
