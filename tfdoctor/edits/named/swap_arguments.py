"""Swap the first two arguments of the call that a trace blames."""

from collections.abc import Iterator

from tfdoctor.hcl import Call
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site


def plan(_site: Site, trace: Trace) -> Iterator[Edit]:
    call = trace.origin
    if not isinstance(call, Call) or len(call.arguments) < 2 or call.file.is_json:
        return
    first, second = call.arguments[:2]
    # A heredoc needs the line end after it.
    if not first.text.startswith("<<") and not second.text.startswith("<<"):
        yield Edit(first.location, second.text)
        yield Edit(second.location, first.text)
