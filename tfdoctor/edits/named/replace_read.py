"""Where this line reads the attribute of the `schema` or `upgrade` probe's key, read what took its place."""

from collections.abc import Iterator

from tfdoctor.edits.rewriting import templates
from tfdoctor.hcl import Block, Literal, Reference, Step, Tuple, is_forgiven
from tfdoctor.model import Edit
from tfdoctor.schemas import NameRecord
from tfdoctor.schemas.definition import Definition
from tfdoctor.semantics.upgrades import reads
from tfdoctor.semantics.upgrades.reads import Read
from tfdoctor.workspace import Module, Site


def plan(site: Site, definition: Definition) -> Iterator[Edit]:
    record = definition.record
    for read in () if site.file.is_json else reads.on_line(site):
        if record and read.is_named and read.key == record.key:
            yield from _followed(read, record)


def in_ignore_changes(module: Module, resource: Block, record: NameRecord) -> Iterator[Edit]:
    """For a setting that moves. A release that only deprecates the old name accepts it here, and ignores nothing."""
    for attribute in reads.ignore_lists(resource):
        for read in reads.in_attribute(module, attribute):
            if read.key == record.key:
                yield from _followed(read, record)


def _followed(read: Read, record: NameRecord) -> Iterator[Edit]:
    node, rewrite = read.node, record.replacement
    new = reads.new_reading(record)
    if rewrite and read.is_ignored and not read.path:
        if rewrite.remove and isinstance(node, Reference):
            yield from _dropped(node)
            return
        # The engine ignores a setting whatever its value, so only the names matter.
        if rewrite.successors and not (rewrite.split or rewrite.use or rewrite.keeps_value):
            yield Edit(read.name_location, ", ".join(each.split(".")[0] for each in rewrite.successors))
            return
    if rewrite and rewrite.keeps_value and not rewrite.read and rewrite.to.count("../") == 1:
        yield from _out_of_block(read, rewrite.to.removeprefix("../"))
    if new is None or new == f"here.{read.name}":
        return
    if "[0]" in new and not (rewrite and rewrite.read) and _may_lack_block(read, new):
        new = f"try({new}, null)"
    expression = templates.parsed(new)
    if isinstance(expression, Reference) and expression.root == "here":
        yield from _along(read, new.removeprefix("here").removeprefix("."))
    elif isinstance(expression, Reference) and expression.root == "new" and rewrite:
        yield from _from_new_resource(read, rewrite.successors[0], new.removeprefix("new."))
    elif isinstance(node, Step) and node.parent and not read.is_in_splat and not read.is_ignored:
        whole, data = node.parent, node.segment.data
        text = templates.filled(new, templates.standing_for({"here": data[whole.start : node.start].decode()}))
        is_alone = node.end == whole.end and whole.parent is read.attribute
        yield Edit(node.segment.location(whole.start, node.end), text if is_alone else templates.operand(text))


def _out_of_block(read: Read, name: str) -> Iterator[Edit]:
    """`block[0].old` becomes `name`."""
    node, whole = read.node, read.node.parent
    if isinstance(node, Step) and isinstance(whole, Reference) and name.isidentifier():
        before = [each for each in whole.steps if each.end <= node.start][-2:]
        if len(before) == 2 and before[0].name == read.path[-1] and before[1].kind == "index":
            yield Edit(node.segment.location(before[0].start, node.end), f".{name}")


def _may_lack_block(read: Read, new: str) -> bool:
    """An argument that is not set reads as null, but an index into a block that is not there fails."""
    if not isinstance(read.node, Step) or read.is_in_splat or read.is_ignored or is_forgiven(read.node):
        return False
    old, block = read.resource.value(read.name), new.removeprefix("here.").partition("[")[0]
    is_written = read.resource.blocks_of(block) or (old and templates.is_never_null(read.module, old))
    return bool(read.path) or not is_written


def _from_new_resource(read: Read, type_name: str, name: str) -> Iterator[Edit]:
    """Once the setting has been split off, into a resource of the same name that refers to the old one."""
    reference, old = read.node.parent, read.resource
    new = read.module.resources.get(f"{type_name}.{old.labels[-1]}")
    if not (new and isinstance(reference, Reference) and reference.names[:2] == old.labels):
        return
    if any(each.names[:2] == old.labels for each in new.references) and new not in reference.ancestors():
        yield from (Edit(reference.prefix_location(1), type_name), Edit(read.name_location, name))


def _along(read: Read, path: str) -> Iterator[Edit]:
    """An empty path is for a block whose settings moved out: it goes, with its index."""
    node, index = read.node, read.following
    if not path:
        if isinstance(node, Step) and index and index.kind == "index" and isinstance(node.parent, Reference):
            yield Edit(node.segment.location(node.start, index.end), "")
    elif isinstance(node, Literal) or (isinstance(node, Step) and node.kind == "index"):
        yield from [Edit(read.name_location, f'"{path}"')] if path.isidentifier() else []
    else:
        yield Edit(read.name_location, path.replace("[0]", read.first_index))


def _dropped(item: Reference) -> Iterator[Edit]:
    """Takes an item out of its list, with one comma."""
    assert isinstance(item.parent, Tuple)
    siblings = list(item.parent.items)
    place = siblings.index(item)
    if place + 1 < len(siblings):
        start, end = item.start, siblings[place + 1].start
    else:
        start, end = (siblings[place - 1].end, item.end) if place else (item.parent.start + 1, item.parent.end - 1)
    if not set(item.segment.data[start:end]) & set(b"#/"):
        yield Edit(item.segment.location(start, end), "")
