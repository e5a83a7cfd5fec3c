"""What provisioners, connections, `cloud` blocks and test files may hold, from kb/_language/bodies.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from tfdoctor.hcl import Block, File
from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb
from tfdoctor.workspace.names import is_test


class FixedBody(NamedTuple):
    """The file says what each field means."""

    title: str
    labels: int = 0
    once: bool = False
    open: bool = False
    """It takes any argument."""
    arguments: Sequence[str] = ()
    required: Sequence[str] = ()
    keywords: Mapping[str, Sequence[str]] = {}
    blocks: Mapping[str, str] = {}

    @property
    def argument_names(self) -> list[str]:
        return [*self.arguments, *self.keywords]

    def nested(self, block_type: str) -> "FixedBody | None":
        return named(self.blocks.get(block_type, "any"))


@cache
def data() -> Mapping[str, Any]:
    loaded: Mapping[str, Any] = shipped.load(built_in_kb() / "_language" / "bodies.yaml")
    return loaded


@cache
def named(name: str) -> FixedBody | None:
    definition = data()["bodies"].get(name)
    return FixedBody(**definition) if definition else None


def inside(file: File, blocks: Sequence[Block]) -> FixedBody | None:
    """The body of the last of nested blocks, or of a test file itself if there are none."""
    if is_test(file.path.name):
        body, rest = None if file.path.name.endswith(".tfmock.hcl") else named("test-file"), blocks
    elif len(blocks) > 1:
        body, rest = _of_second_level(blocks[0], blocks[1]), blocks[2:]
    else:
        return None
    for block in rest:
        body = body and body.nested(block.type)
    return body


def _of_second_level(top: Block, block: Block) -> FixedBody | None:
    if top.type in ("resource", "removed") and block.type == "provisioner":
        return named(block.labels[0]) if block.labels and block.labels[0] in data()["provisioners"] else None
    is_known = (top.type, block.type) in (("resource", "connection"), ("terraform", "cloud"))
    return named(block.type) if is_known else None


def meant_backend(name: str) -> str | None:
    """The backend that an unknown type is a slip or another word for."""
    if name in data()["backends"]:
        return None
    if name.lower() in data()["backends"]:
        return name.lower()
    from tfdoctor import spelling

    near = spelling.nearest(name, data()["backends"])
    synonym: str | None = data()["backend_synonyms"].get(name.lower())
    return synonym or (near.name if near and near.slip else None)
