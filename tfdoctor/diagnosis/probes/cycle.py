"""The path of a dependency cycle, found in the source."""

import re

from tfdoctor.address import KEY, Address
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.semantics import dependencies

INPUTS = {"members": "The objects that the error lists, between commas"}
FIELDS = {
    "path": "The objects of the cycle in order, joined by arrows",
    "explicit": "An object in it whose `depends_on` is one of the edges",
    "explicit_target": "What that `depends_on` names",
    "explicit_at": "Its file and line",
}

_MOST_MEMBERS = 40
_MEMBER = rf"(?:{KEY}|[^,])+"


def gather(case: Case, members: str | None) -> Evidence:
    attached = case.problem.fact(dependencies.Cycle)
    cycle = attached or _in_source(case, members or "")
    if cycle is None:
        return Evidence()
    fields = {}
    if explicit := next(filter(dependencies.is_explicit, cycle.edges), None):
        cycle = cycle.starting_at(explicit)
        place = cycle.steps[0].location
        fields = {
            "explicit": str(explicit.source),
            "explicit_target": str(explicit.target),
            "explicit_at": f"{place.reported_path}:{place.line}",
        }
    fields["path"] = " -> ".join([*cycle.members, cycle.members[0]])
    return Evidence(fields, related=() if attached else cycle.steps, facts=(cycle,))


def _in_source(case: Case, members: str) -> dependencies.Cycle | None:
    """The shortest cycle through the first of a log's members that lies on one."""
    # Such a cycle runs through what the state remembers, which the source does not show.
    if "(destroy" in members:
        return None
    graph = dependencies.Graph(case.working_module.as_run)
    vertices = [_vertex(Address.parse(member.strip())) for member in re.findall(_MEMBER, members)]
    vertices += [vertex._replace(start=True) for vertex in vertices if vertex.name.startswith("module.")]
    paths = (graph.path(vertex, vertex) for vertex in vertices[:_MOST_MEMBERS])
    return next((dependencies.Cycle(path) for path in paths if path), None)


def _vertex(address: Address) -> dependencies.Vertex:
    if address.is_module:
        return dependencies.Vertex(address.calls[:-1], f"module.{address.calls[-1]}")
    return dependencies.Vertex(address.calls, ".".join(address.names))
