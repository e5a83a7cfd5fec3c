"""Real Terraform judges that fixes keep the meaning: each rewrite in kb/_providers, and the `moved` block."""

import json

import pytest

from tests.real.toolbox import TERRAFORM, write_files
from tfdoctor import edits, fixing
from tfdoctor.doctor import Doctor
from tfdoctor.edits.text import applied
from tfdoctor.hcl import File
from tfdoctor.schemas import Schemas
from tfdoctor.storage import folders
from tfdoctor.workspace import Site, Workspace

PROVIDERS = sorted(
    {path.stem for path in (folders.built_in_kb() / "_providers").glob("*.yaml")} - {"core", "releases", "unique_names"}
)
VALUES = {"yes": True, "no": False, "unset": None, "text": "a", "no_text": None}
VARIABLES = "".join(
    f'variable "{name}" {{\n  type = {"string" if "text" in name else "bool"}\n  default = {json.dumps(value)}\n}}\n'
    for name, value in VALUES.items()
)
SWITCHES = [
    *("true", "false", "null", '"true"', "var.yes", "var.no", "var.unset", "!var.yes", "!var.no", '"${var.unset}"'),
    *("!var.yes || var.yes", "!var.no && var.no", "var.text == null", "(var.unset)", "try(var.unset, true)"),
    *(
        "var.yes ? null : true",
        "var.no ? null : true",
        "!var.no ? var.unset : false",
        "var.yes ? null : var.no ? true : false",
    ),
]
TEXTS = ['"a"', "null", "var.text", "var.no_text", '"x${var.text}"', '"${var.no_text}"', 'var.yes ? null : "a"']


def rewritten(folder, history, key, item):
    """The arguments that `item` becomes, as the edit that kb/_providers names writes them."""
    write_files(folder, {"main.tf": f'resource "a_b" "c" {{\n  {item}\n}}\n'})
    workspace, replacement, name = Workspace(folder), history.notes.replacement(key), key.rpartition(".")[2]
    site = Site.at(workspace, workspace.file(folder / "main.tf").line_location(2))
    if replacement.same_value:
        planned = edits.plan("rename-item", site, {"name": name, "to": replacement.names[0]}, (), Schemas())
    else:
        planned = edits.plan("replace-item", site, {"name": name, "source": history.source, "key": key}, (), Schemas())
    after = File(site.file.path, site.file.name, applied(site.file, planned).encode())
    return planned and {name: each.value.text for name, each in after.blocks[0].attributes.items()}


def rewrites(folder, history):
    """For each rewrite and each value: the key, its replacement, the old expression and the new one."""
    for key in (key for section in ("renamed", "replaced", "flattened") for key in history.notes.data.get(section, ())):
        old, replacement = history.record(key), history.notes.replacement(key)
        if old.parent is None or (old.names and not (replacement.take or replacement.flattened)):
            continue
        inner = replacement.take or (replacement.names[0] if replacement.flattened else "")
        others = "".join(f"    {name} = true\n" for name in old.names if name != inner)
        is_switch = inner or old.latest.type == "bool"
        values = SWITCHES if is_switch else [*TEXTS, *map(json.dumps, replacement.values)]
        for value in ("true", "false", "null") if replacement.same_value else values:
            item = f"{old.name} {{\n    {inner} = {value}\n{others}  }}" if inner else f"{old.name} = {value}"
            if arguments := rewritten(folder, history, key, item):
                yield key, replacement, value, arguments[replacement.names[0]]


def expected(replacement, old):
    if old is None or replacement.same_value or replacement.take or replacement.flattened:
        return old
    if replacement.values:
        return json.loads(replacement.values[old if isinstance(old, str) else json.dumps(old)])
    return [old]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_rewrite_keeps_true_false_and_null(tool, tmp_path, provider):
    history = Schemas().named(provider)
    cases = list(rewrites(tmp_path / "edited", history))
    expressions = sorted({text for *_, old, new in cases for text in (old, new)})
    listed = "".join(f"    {text},\n" for text in expressions)
    write_files(tmp_path, {"main.tf": f'{VARIABLES}output "all" {{\n  value = [\n{listed}  ]\n}}\n'})
    terraform = tool(TERRAFORM)

    result = terraform.run(tmp_path, "apply", "-auto-approve", "-no-color")

    assert result.returncode == 0, result.stdout
    values = dict(zip(expressions, json.loads(terraform.run(tmp_path, "output", "-json", "all").stdout), strict=True))
    for key, replacement, old, new in cases:
        assert values[new] == expected(replacement, values[old]), f"{key}: {old} became {new}"
    automatic = {key for key, entry in history.notes.data.get("replaced", {}).items() if isinstance(entry, dict)}
    assert automatic | set(history.notes.data.get("flattened", ())) <= {key for key, *_ in cases}


RESOURCE = 'resource "terraform_data" "NAME" {\n  input = 1\n}\noutput "a" { value = terraform_data.USED.id }\n'
COUNTED = 'resource "terraform_data" "NAME" {\n  count = 2\n}\noutput "a" { value = terraform_data.USED[0].id }\n'
MODULE = 'module "NAME" {\n  source = "./m"\n}\noutput "a" { value = module.USED.a }\n'


@pytest.mark.parametrize(
    ("text", "old", "new", "unsafe"),
    [
        (RESOURCE + 'output "b" { value = terraform_data.USED.output }\n', "main", "this", True),
        (COUNTED, "main", "this", True),
        (MODULE, "network", "core", True),
        (RESOURCE, "web-node", "web_node", False),
        (MODULE, "netwrok", "network", False),
    ],
    ids=["resource", "count", "module", "restyled", "corrected"],
)
def test_after_a_rename_and_its_fix_nothing_is_destroyed(tool, tmp_path, text, old, new, unsafe):
    terraform = tool(TERRAFORM)
    child = RESOURCE.replace("NAME", "inner").replace("USED", "inner")
    write_files(tmp_path, {"main.tf": text.replace("NAME", old).replace("USED", old), "m/main.tf": child})
    assert terraform.run(tmp_path, "init").returncode == 0
    assert terraform.run(tmp_path, "apply", "-auto-approve").returncode == 0
    write_files(tmp_path, {"main.tf": text.replace("NAME", new).replace("USED", old)})

    doctor = Doctor(tmp_path)
    fixing.plan(doctor.check([tmp_path]), doctor.workspace, unsafe=unsafe).changes.write()

    assert terraform.run(tmp_path, "init").returncode == 0
    assert "0 to add, 0 to change, 0 to destroy" in terraform.run(tmp_path, "plan", "-no-color").stdout
