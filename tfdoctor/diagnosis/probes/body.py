"""What the provisioner, connection, `cloud` block or block of a test file at fault may hold."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Block

INPUTS = {"name": "The argument or block that was rejected, or is missing"}
FIELDS = {
    "title": "The block in words, such as `a local-exec provisioner`",
    "accepted": "The arguments and blocks that it takes",
    "form": "`argument` or `block`, if it takes the name in that form",
    "meant": "One that is spelt nearly alike, and has the form in which the name was written",
}


def gather(case: Case, name: str | None) -> Evidence:
    site = case.site
    if not (site and name):
        return Evidence()
    from tfdoctor import spelling
    from tfdoctor.semantics import bodies

    item = site.item(name)
    is_block = isinstance(item, Block)
    definition = bodies.inside(site.file, [block for block in site.blocks if block is not item])
    if definition is None or definition.open:
        return Evidence()
    arguments = definition.argument_names
    blocks = [each for each in definition.blocks if each not in ("_", "lifecycle", "dynamic")]
    fields = {"title": definition.title, "accepted": ", ".join(f"`{each}`" for each in (*arguments, *blocks))}
    if name in (*arguments, *blocks):
        fields["form"] = "block" if name in blocks else "argument"
    elif near := spelling.nearest(name, blocks if is_block else arguments):
        fields["meant"] = near.name
    return Evidence(fields)
