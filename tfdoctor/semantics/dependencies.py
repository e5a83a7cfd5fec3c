"""The graph of what must be evaluated before what, as far as the source proves it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, Literal, Node, Reference
from tfdoctor.model import Related
from tfdoctor.semantics import evaluated
from tfdoctor.workspace import Module

_EXPANSION = ("count", "for_each", "depends_on")
_MOST_CYCLES = 20
_MOST_MODULES = 2000
"""Calls beyond this many are treated like modules that are not installed."""


class Vertex(NamedTuple):
    """One object of the module that `calls` lead to."""

    calls: tuple[str, ...]
    name: str
    """An address such as `local.a` or `provider.aws.east`; `module.a` is the call with everything in it."""
    start: bool = False
    """For a module call: only its count, for_each and depends_on, which everything in it waits for."""

    def __str__(self) -> str:
        return "".join(f"module.{call}." for call in self.calls) + self.name


class Edge(NamedTuple):
    """`source` needs `target`."""

    source: Vertex
    target: Vertex
    written: Node | None
    """The reference or block that says so. None where a module merely contains the other end."""


class Cycle(NamedTuple):
    """Each edge ends where the next starts, and the last where the first does."""

    edges: list[Edge]

    @property
    def members(self) -> list[str]:
        """The addresses of its objects, in order."""
        return list(dict.fromkeys(str(edge.source) for edge in self.edges))

    @property
    def steps(self) -> tuple[Related, ...]:
        """The place of each edge that is written down, in order."""
        return tuple(Related(_sentence(edge), edge.written.brief_location) for edge in self.edges if edge.written)

    def starting_at(self, edge: Edge) -> "Cycle":
        first = self.edges.index(edge)
        return Cycle(self.edges[first:] + self.edges[:first])


class Graph:
    """Edges are worked out on demand. Without `descend`, a module call is one vertex, which may overstate them."""

    def __init__(self, module: Module, *, descend: bool = True) -> None:
        self._modules: dict[tuple[str, ...], Module | None] = {(): module}
        self._root = module
        self._descend = descend
        self._edges: dict[Vertex, list[Edge]] = {}

    def edges(self, vertex: Vertex) -> list[Edge]:
        if vertex not in self._edges:
            needs = self._needs(vertex)
            self._edges[vertex] = [Edge(vertex, target, written) for target, written in needs if target != vertex]
        return self._edges[vertex]

    def path(self, source: Vertex, target: Vertex) -> list[Edge]:
        """The shortest chain of needs from one to the other, which may be the same; empty if there is none."""
        arrivals: dict[Vertex, Edge] = {}
        pending = [source]
        for vertex in pending:
            for edge in self.edges(vertex):
                if edge.target == target:
                    path = [edge]
                    while path[-1].source != source:
                        path.append(arrivals[path[-1].source])
                    return path[::-1]
                if edge.target not in arrivals:
                    arrivals[edge.target] = edge
                    pending.append(edge.target)
        return []

    def cycles(self) -> list[Cycle]:
        """Cycles that share no vertex, among everything that the top module's objects need."""
        # Nothing here can need the top module's outputs.
        pending = [each for each in self._members((), self._root) if not each.name.startswith("output.")]
        needs: dict[Vertex, list[Vertex]] = {}
        for vertex in pending:
            if vertex not in needs:
                needs[vertex] = [edge.target for edge in self.edges(vertex)]
                pending += needs[vertex]
        found: list[Cycle] = []
        taken: set[Vertex] = set()
        for _ in range(_MOST_CYCLES):
            try:
                TopologicalSorter(needs).prepare()
                break
            except CycleError as error:
                members: list[Vertex] = error.args[1]
            cycle = self.path(min(members), min(members))
            if taken.isdisjoint(edge.source for edge in cycle):
                found.append(Cycle(cycle))
            taken.update(members, (edge.source for edge in cycle))
            needs.update((vertex, []) for vertex in taken)
        return found

    def _module(self, calls: tuple[str, ...]) -> Module | None:
        if calls not in self._modules:
            parent = self._module(calls[:-1]) if self._descend and len(self._modules) < _MOST_MODULES else None
            child = parent.child(calls[-1]) if parent else None
            is_recursive = any(self._modules[calls[:depth]] is child for depth in range(len(calls))) if child else False
            self._modules[calls] = None if is_recursive else child
        return self._modules[calls]

    @staticmethod
    def _members(calls: tuple[str, ...], module: Module) -> Iterator[Vertex]:
        yield from (Vertex(calls, address) for address in module.resources)
        for prefix, names in (("local", module.locals), ("module", module.calls), ("output", module.outputs)):
            yield from (Vertex(calls, f"{prefix}.{name}") for name in names)

    def _needs(self, vertex: Vertex) -> Iterator[tuple[Vertex, Node | None]]:
        calls, module = vertex.calls, self._module(vertex.calls)
        if module is None:
            return
        kind, _, name = vertex.name.partition(".")
        declared = _providers(module).get(name) if kind == "provider" else module.declaration(vertex.name.split("."))
        if kind == "var":
            caller = self._module(calls[:-1]) if calls else None
            if caller and declared and (argument := caller.calls[calls[-1]].attributes.get(name)):
                yield from self._referenced(calls[:-1], caller, evaluated.references(argument))
        elif isinstance(declared, Attribute):
            yield from self._referenced(calls, module, evaluated.references(declared))
        elif declared and kind == "module":
            yield from self._of_call(vertex, module, declared)
        elif declared:
            yield from self._referenced(calls, module, (each for _, _, each in evaluated.block_references(declared)))
            if declared.type in RESOURCE_BLOCKS and (provider := self._provider(calls, module, declared)):
                yield provider, declared
        if calls and kind != "provider":
            yield Vertex(calls[:-1], f"module.{calls[-1]}", start=True), None

    def _of_call(self, vertex: Vertex, module: Module, call: Block) -> Iterator[tuple[Vertex, Node | None]]:
        arguments = [each for each in evaluated.attributes(call) if (each.name in _EXPANSION) == vertex.start]
        for argument in arguments:
            yield from self._referenced(vertex.calls, module, evaluated.references(argument))
        if vertex.start:
            return
        yield vertex._replace(start=True), None
        inside = (*vertex.calls, call.labels[0])
        if child := self._module(inside):
            yield from ((member, None) for member in self._members(inside, child))
        elif not self._descend:
            yield from ((Vertex(vertex.calls, f"provider.{name}"), None) for name in _providers(module))

    def _referenced(
        self, calls: tuple[str, ...], module: Module, references: Iterable[Reference]
    ) -> Iterator[tuple[Vertex, Node | None]]:
        for reference in references:
            if target := self.target(calls, module, reference):
                yield target, reference

    def target(self, calls: tuple[str, ...], module: Module, reference: Reference) -> Vertex | None:
        """What a reference waits for."""
        is_outer_input = reference.root == "var" and not calls
        declared = None if is_outer_input else evaluated.declaration(module, reference)
        if declared is None:
            return None
        if isinstance(declared, Attribute):
            return Vertex(calls, f"local.{declared.name}")
        output = _output_name(reference) if declared.type == "module" and self._descend else None
        if output is None:
            return Vertex(calls, declared.address)
        inside = (*calls, declared.labels[0])
        child = self._module(inside)
        known = child and output in child.outputs
        return Vertex(inside, f"output.{output}") if known else Vertex(calls, declared.address, start=True)

    def _provider(self, calls: tuple[str, ...], module: Module, resource: Block) -> Vertex | None:
        """The `provider` block that serves a resource, here or inherited by default."""
        name = resource.provider or module.provider_name(resource)
        own = module
        while name not in _providers(module):
            caller = self._module(calls[:-1]) if calls and "." not in name else None
            if (
                not caller
                or "providers" in caller.calls[calls[-1]].attributes
                or caller.provider_source(name) != own.provider_source(name)
            ):
                return None
            calls, module = calls[:-1], caller
        return Vertex(calls, f"provider.{name}")


def _output_name(reference: Reference) -> str | None:
    """A computed index ends what the engine reads statically, so such a reference needs the whole module."""
    steps = list(reference.steps[1:3])
    if steps and isinstance(steps[0].key, Literal):
        del steps[0]
    return steps[0].name if steps else None


@lru_cache(maxsize=2)  # A module that is kept here keeps its whole workspace alive.
def _providers(module: Module) -> dict[str, Block]:
    """By `name` or `name.alias`."""
    blocks = [block for block in module.blocks_of("provider") if block.labels]
    return {".".join(filter(None, (block.labels[0], block.string("alias")))): block for block in blocks}


def _sentence(edge: Edge) -> str:
    if isinstance(edge.written, Block):
        return f"{edge.source} is served by {edge.target}"
    return f"{edge.source} {'has depends_on' if is_explicit(edge) else 'refers to'} {edge.target}"


def is_explicit(edge: Edge) -> bool:
    attribute = edge.written.enclosing(Attribute) if edge.written else None
    return attribute is not None and attribute.name == "depends_on"
