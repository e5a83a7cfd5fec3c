"""What the `moved`, `removed` or `import` block at fault names, or the block of an override file."""

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Block
from tfdoctor.model import Related
from tfdoctor.semantics.targets import Target
from tfdoctor.workspace import Module

FIELDS = {
    "verdict": "`reversed` if a move's `from` is declared and its `to` is not, `declared`, or `misspelt`",
    "written": "The address in `from`, or in an import's `to`; in an override file, the block's last label",
    "meant": "The same with a near name that is declared",
    "to": "The address in a move's `to`",
    "place": "The file and line that declare it",
}


def gather(case: Case) -> Evidence:
    site = case.site
    if not (site and site.blocks):
        return Evidence()
    block = site.blocks[0]
    if site.file.is_override:
        return _original(site.module, block)
    value = block.value("to" if block.type == "import" else "from")
    target = Target.of(value) if block.type in ("moved", "removed", "import") else None
    if not (value and target):
        return Evidence()
    fields = {"written": value.text}
    blocks, lacking = target.follow(site.module)
    if lacking:
        address = target.parts[len(blocks)].address
        declared = {each.address: each for each in (*lacking.resources.values(), *lacking.calls.values())}
        near = spelling.nearest(address, declared)
        if near is None or spelling.differ_in_number(address, near.name):
            return Evidence(fields)
        fields |= {"verdict": "misspelt", "meant": value.text.replace(address, near.name, 1)}
        return _declared_by(declared[near.name], fields)
    if len(blocks) < len(target.parts):
        return Evidence(fields)
    destination = Target.of(block.value("to")) if block.type == "moved" else None
    fields["verdict"] = "reversed" if destination and destination.follow(site.module)[1] else "declared"
    return _declared_by(blocks[-1], fields | ({"to": str(destination)} if destination else {}))


def _original(module: Module, override: Block) -> Evidence:
    if not override.labels or override.type == "provider":
        return Evidence()
    blocks = (block for file in module.files if not file.is_override for block in file.blocks_of(override.type))
    alike = {block.labels[-1]: block for block in blocks if block.labels and block.labels[:-1] == override.labels[:-1]}
    near = spelling.nearest(override.labels[-1], alike)
    if near is None or spelling.differ_in_number(override.labels[-1], near.name):
        return Evidence()
    original = alike[near.name]
    fields = {"verdict": "misspelt", "written": override.label_nodes[-1].text, "meant": original.label_nodes[-1].text}
    return _declared_by(original, fields)


def _declared_by(block: Block, fields: dict[str, str]) -> Evidence:
    where = block.header_location
    related = Related(f"{block.address} is declared here", where)
    return Evidence(fields | {"place": f"{where.reported_path}:{where.line}"}, related=(related,))
