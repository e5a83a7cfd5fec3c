"""At a traced origin, write `true` for one of the words in `truths`, and `false` for one of those in `falsehoods`."""

from collections.abc import Iterator

from tfdoctor.edits.expressions import word_at_origin
from tfdoctor.hcl import Literal, Node
from tfdoctor.model import Edit
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Site


def plan(site: Site, trace: Trace, truths: str, falsehoods: str) -> Iterator[Edit]:
    text = trace.source.value.data
    is_composed = any(each.value.data != text for each in trace.others)
    word = word_at_origin(site.workspace, trace, text) if isinstance(text, str) and not is_composed else None
    meanings = dict.fromkeys(truths.split(), "true") | dict.fromkeys(falsehoods.split(), "false")
    if word and text.lower() in meanings and not _is_tested_for(site, trace, text):
        yield Edit(word.location, meanings[text.lower()])


def _is_tested_for(site: Site, trace: Trace, text: str) -> bool:
    """Whether a module on the value's way compares something with the word. That test would silently turn false."""
    folders = {site.file.path.parent, *(hop.node.file.path.parent for hop in trace.source.hops)}
    items = (item for folder in folders for file in site.workspace.module(folder).files for item in file.items)
    return any(each.value == text and _is_in_test(each) for item in items for each in item.find(Literal))


def _is_in_test(node: Node) -> bool:
    return any(
        getattr(each, "operator", None) in ("==", "!=") or getattr(each, "name", None) == "contains"
        for each in node.ancestors()
    )
