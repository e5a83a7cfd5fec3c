"""Provisioners and connections with the wrong arguments, or that refer to what is gone at destroy time."""

from collections.abc import Iterator, Sequence

from tfdoctor.checks import fixed_bodies
from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem, repeated
from tfdoctor.hcl import Attribute, Block, File, Template
from tfdoctor.model import Problem
from tfdoctor.semantics import bodies
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module

_AT_DESTROY = ("self", "path", "terraform", "tofu")
_KEYS = (("count", "index"), ("each", "key"))


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    for block in (*module.blocks_of("resource"), *module.blocks_of("removed")):
        provisioners = [each for each in block.blocks_of("provisioner") if not each.file.is_json]
        if not provisioners or block.broken or dialect.predates("first-class-expressions"):
            continue
        # A resource's connection is read only for its provisioners.
        connections = [each for each in block.blocks_of("connection") if not each.file.is_json]
        yield from _one_connection(connections)
        yield from (found for each in (*provisioners, *connections) for found in _contents(block, each))
        for provisioner in provisioners:
            yield from _provisioner(dialect, block, provisioner)
            # Terraform 0.12 only warned of these.
            if _runs_at_destroy(provisioner) and not dialect.predates("module-repetition"):
                yield from _at_destroy([provisioner, *(connections if block.type == "resource" else ())])


def _contents(owner: Block, block: Block) -> Iterator[Problem]:
    """In a `removed` block, all but the keywords is read only while an object is being destroyed."""
    definition = bodies.inside(File.of(block), (owner, block))
    found = [*fixed_bodies.problems(block, definition)] if definition else []
    if block.labels[:1] == ("file",) and not block.blocks_of("_"):
        found += _file(block)
    for each in found:
        is_latent = owner.type == "removed" and not each.summary.endswith("keyword")
        yield each._replace(severity="warning") if is_latent else each


def _provisioner(dialect: Dialect, owner: Block, provisioner: Block) -> Iterator[Problem]:
    if not provisioner.labels:
        yield problem("Missing type for provisioner", "All provisioner blocks must have 1 labels (type).", provisioner)
        return
    kind = provisioner.labels[0]
    if kind in bodies.data()["removed_provisioners"] and dialect.lacks_feature("vendor-provisioners"):
        yield problem(f'The "{kind}" provisioner has been removed', "", provisioner)
    yield from _one_connection(provisioner.blocks_of("connection"))
    for reserved in provisioner.blocks_of("lifecycle"):
        detail = 'The block type name "lifecycle" is reserved for use by Terraform in a future version.'
        yield problem("Reserved block type name in provisioner block", detail, reserved.type_location)
    if owner.type == "removed" and not _runs_at_destroy(provisioner):
        detail = 'Only destroy-time provisioners are valid in "removed" blocks.'
        yield problem("Invalid provisioner block", detail, provisioner)
    connections = (*owner.blocks_of("connection"), *provisioner.blocks_of("connection"))
    if connections and owner.type == "resource" and not any("host" in each.attributes for each in connections):
        detail = 'The argument "host" is required, but no definition was found.'
        yield problem("Missing required argument", detail, connections[-1])


def _file(provisioner: Block) -> Iterator[Problem]:
    """Only what is written out is certain not to be null."""
    given = [value for name in ("source", "content") if (value := provisioner.value(name))]
    certain = [each for each in given if each.string is not None or isinstance(each.unwrapped, Template)]
    if len(certain) == 2:
        yield problem("Cannot set both 'source' and 'content'", "", provisioner)
    elif not given and provisioner.attributes.keys() <= {"destination", "when", "on_failure"}:
        yield problem("Must provide one of 'source' or 'content'", "", provisioner)


def _one_connection(connections: Sequence[Block]) -> Iterator[Problem]:
    for extra in connections[1:]:
        yield repeated("Duplicate connection block", "This already has a connection block", extra, connections[0])


def _runs_at_destroy(provisioner: Block) -> bool:
    when = provisioner.value("when")
    return when is not None and when.text.strip('"') == "destroy"


def _at_destroy(blocks: Sequence[Block]) -> Iterator[Problem]:
    for reference in (each for block in blocks for each in block.references):
        holder = reference.enclosing(Attribute)
        is_keyword = holder is not None and holder.name in ("when", "on_failure")
        if not (is_keyword or reference.root in _AT_DESTROY or reference.names[:2] in _KEYS):
            detail = "Destroy-time provisioners may only reference attributes of the related resource."
            yield problem("Invalid reference from destroy provisioner", detail, reference)
