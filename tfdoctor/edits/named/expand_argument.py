"""Put `...` after the only argument of the call that a trace blames."""

from collections.abc import Iterator

from tfdoctor.hcl import Call
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site


def plan(_site: Site, trace: Trace) -> Iterator[Edit]:
    call = trace.origin
    if not isinstance(call, Call) or len(call.arguments) != 1 or call.expanded:
        return
    end = call.arguments[0].end
    # No comma may follow the dots.
    comma = call.segment.data.startswith(b",", end)
    if b"," not in call.segment.data[end + comma : call.end]:
        yield Edit(call.segment.location(end, end + comma), "...")
