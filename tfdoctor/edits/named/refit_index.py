"""Drop the `[0]` or `one()` of a block that became an object, or add `[0]` after an object that became a list."""

from collections.abc import Iterator

from tfdoctor.edits.expressions import inserted
from tfdoctor.hcl import Call
from tfdoctor.model import Edit
from tfdoctor.semantics.upgrades.reshaped import Reshaped
from tfdoctor.workspace import Site


def plan(site: Site, reshaped: Reshaped) -> Iterator[Edit]:
    step = reshaped.step
    if site.file.is_json:
        return
    if isinstance(step, Call):
        yield Edit(step.location, step.arguments[0].text)
    elif reshaped.became_object:
        yield Edit(step.location, "")
    else:
        yield inserted(step, step.start, reshaped.read.first_index)
