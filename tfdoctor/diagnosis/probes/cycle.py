"""The path of a dependency cycle, found in the source. It reads the capture `members`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tfdoctor.address import KEY, Address
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.placing.paths import root_module, working_module
from tfdoctor.semantics import dependencies

if TYPE_CHECKING:
    from tfdoctor.diagnosis.case import Case

FIELDS = {
    "path": "The objects of the cycle in order, joined by arrows",
    "explicit": "An object in it whose `depends_on` is one of the edges",
    "explicit_target": "What that `depends_on` names",
    "explicit_at": "Its file and line",
}

_MOST_MEMBERS = 40
_MEMBER = rf"(?:{KEY}|[^,])+"


def gather(case: Case) -> Evidence:
    members = case.get("members") or ""
    # Such a cycle runs through what the state remembers, which the source does not show.
    if "(destroy" in members:
        return Evidence()
    is_check = case.problem.kind == "check"
    ran = root_module(case.workspace, working_module(case.workspace, case.run))
    module = case.site.module if is_check and case.site else ran
    graph = dependencies.Graph(module)
    vertices = [_vertex(Address.parse(member.strip())) for member in re.findall(_MEMBER, members)]
    vertices += [vertex._replace(start=True) for vertex in vertices if vertex.name.startswith("module.")]
    cycle = next(filter(None, (graph.path(vertex, vertex) for vertex in vertices[:_MOST_MEMBERS])), None)
    if cycle is None:
        return Evidence()
    fields = {}
    if explicit := next(filter(dependencies.is_explicit, cycle), None):
        cycle = cycle[cycle.index(explicit) :] + cycle[: cycle.index(explicit)]
        place = dependencies.describe([explicit])[0].location
        fields = {
            "explicit": str(explicit.source),
            "explicit_target": str(explicit.target),
            "explicit_at": f"{place.reported_path}:{place.line}",
        }
    names = list(dict.fromkeys(str(edge.source) for edge in cycle))
    fields["path"] = " -> ".join([*names, names[0]])
    return Evidence(fields, related=() if is_check else dependencies.describe(cycle))


def _vertex(address: Address) -> dependencies.Vertex:
    if address.is_module:
        return dependencies.Vertex(address.calls[:-1], f"module.{address.calls[-1]}")
    return dependencies.Vertex(address.calls, ".".join(address.names))
