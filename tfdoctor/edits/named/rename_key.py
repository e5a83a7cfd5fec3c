"""Where a traced key is misspelt, in HCL, JSON or YAML, write the name that was meant."""

import re
from collections.abc import Iterator

from tfdoctor import spelling
from tfdoctor.edits.expressions import word_at_origin
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site

_PLAIN = re.compile(r"[A-Za-z_][\w-]*", re.ASCII)
_QUOTABLE = re.compile(r"[\w ./:@-]+")


def plan(site: Site, trace: Trace) -> Iterator[Edit]:
    word = word_at_origin(site.workspace, trace, trace.name)
    near = spelling.nearest(trace.name, [trace.meant])
    if word is None or near is None or spelling.differ_in_number(trace.name, trace.meant):
        return
    # A value that serves as a key, such as an environment's name, may well be a new one.
    if (near.slip or trace.mistake != "unknown-key") and (_QUOTABLE if word.quote else _PLAIN).fullmatch(trace.meant):
        yield Edit(word.location, f"{word.quote}{trace.meant}{word.quote}")
