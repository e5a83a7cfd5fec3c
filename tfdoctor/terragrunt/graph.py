"""What shows only when several units are looked at together."""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tfdoctor.terragrunt.facts import Link
from tfdoctor.terragrunt.texts import possible_texts
from tfdoctor.terragrunt.unit import Unit


class UnitCycle(NamedTuple):
    links: list[Link]
    """Each leads to the next one's unit, and the last to the first's."""


def runnable(units: Sequence[Unit], stacks: Iterable[Unit] = ()) -> list[Unit]:
    """Without each terragrunt.hcl that another includes or a stack copies, which is evaluated only there."""
    parents = {file.path for unit in units for file in unit.includes if file is not unit.file}
    copied = {folder for stack in stacks for folder in _templates(stack)}
    return [unit for unit in units if unit.file.path not in parents and unit.directory not in copied]


def _templates(stack: Unit) -> Iterator[Path | None]:
    """The folders that the `unit` blocks of a terragrunt.stack.hcl name."""
    configuration = stack.configuration
    for source in filter(None, (block.attributes.get("source") for block in stack.file.blocks_of("unit"))):
        texts = possible_texts(configuration, configuration.peek(source.value))
        yield from (configuration.run.locate(stack.directory, text) for text in texts)


def cycles(units: Iterable[Unit]) -> list[UnitCycle]:
    """Rings of units that wait for each other. Each link is in one ring only."""
    links: dict[Path, dict[Path, Link]] = {unit.file.path: {link.target: link for link in unit.links} for unit in units}
    found = []
    while True:
        try:
            TopologicalSorter(links).prepare()
        except CycleError as error:
            ring = [links[unit].pop(target) for unit, target in pairwise(reversed(error.args[1]))]
            first = min(range(len(ring)), key=lambda at: ring[at].unit)
            found.append(UnitCycle(ring[first:] + ring[:first]))
        else:
            return found
