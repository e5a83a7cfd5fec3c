"""Follows a module's blocks down from the top of a file, to the schemas that govern each body."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, Node
from tfdoctor.schemas import Form, Schemas, core
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.releases import Releases
from tfdoctor.workspace import Module, Toolchain

if TYPE_CHECKING:
    from tfdoctor.semantics.gaps import Gap


class BodySchema:
    """What may stand between one pair of braces. In a resource, both its provider and the language have a say."""

    def __init__(
        self,
        provider: BlockSchema | None = None,
        language: BlockSchema | None = None,
        complete: bool = True,
        allows_dynamic: bool = False,
        content: "BodySchema | None" = None,
    ) -> None:
        self.provider, self.language, self.allows_dynamic = provider, language, allows_dynamic
        self.complete = complete
        """Nothing else, such as a called module or a provider that is not indexed, adds names."""
        self.content = content
        """In a `dynamic` block, what its `content` may hold."""
        self.parts = [schema for schema in (provider, language) if schema]

    def written(self, item: Attribute | Block) -> tuple[str, Form]:
        """The name that an item of this body gives, and how: `("ingress", "dynamic")` for `dynamic "ingress" {}`."""
        if isinstance(item, Attribute):
            # JSON has one syntax for arguments and blocks.
            return item.name, "reference" if item.file.is_json else "argument"
        if item.type == "dynamic" and item.labels and self.allows_dynamic:
            return item.labels[0], "dynamic"
        return item.type, "block"


def subject(block_type: str | None, label: str | None) -> str | None:
    """The key of a block in its provider's history: `aws_eip`, `data.aws_ami` or `provider`. None for other blocks."""
    if block_type == "provider":
        return block_type
    return f"{block_type}.{label}".removeprefix("resource.") if label and block_type in RESOURCE_BLOCKS else None


def subject_of(block: Block) -> str | None:
    return subject(block.type, block.labels[0]) if block.labels else None


class ModuleSchemas:
    """The schemas of one module's blocks."""

    def __init__(self, module: Module, catalogue: Schemas, toolchain: Toolchain) -> None:
        self.module, self.catalogue, self.toolchain = module, catalogue, toolchain
        self.providers: dict[str, Releases] = {}
        """Those that have been asked for, by the module's own name."""
        self.gaps: list[Gap] = []
        """What a comparison with these schemas has had to let through."""

    @cached_property
    def engine(self) -> Releases:
        return Releases.of_engine(self.toolchain.engine, self.catalogue)

    @cached_property
    def top(self) -> BodySchema:
        return BodySchema(language=BlockSchema.of(self.engine, core.FILE))

    @property
    def apply(self) -> bool:
        """False for Terraform 0.11, to which blocks and arguments were interchangeable."""
        from tfdoctor.semantics.language import Dialect

        return not Dialect(self.module, self.toolchain.engine).predates("first-class-expressions")

    def provider(self, block: Block) -> Releases:
        name = self.module.provider_name(self.module.merged(block))
        if name not in self.providers:
            self.providers[name] = Releases.of_provider(self.module, name, self.toolchain, self.catalogue)
        return self.providers[name]

    def let_through(self, releases: Releases, node: Node, name: str) -> None:
        """Note a name that only a release which is not indexed could accept. A wholly unjudged block is noted once."""
        if releases.history and not releases.history.is_core and releases.is_indexed:
            from tfdoctor.semantics.gaps import Gap

            self.gaps.append(Gap(releases.selection.source, node.file.name, node.location.line, name))

    def of(self, block: Block) -> BlockSchema | None:
        """The provider's definition of a resource, data source or `provider` block."""
        key = subject_of(block)
        return BlockSchema.of(self.provider(block), key) if key else None

    def inside(self, blocks: Sequence[Block]) -> BodySchema:
        """The body of the last of nested blocks."""
        body = self.top
        for block in blocks:
            body = self.enter(body, block)
        return body

    def enter(self, outer: BodySchema, block: Block) -> BodySchema:
        """The body of a block that stands in `outer`."""
        name, form = outer.written(block)
        if outer.content and name == "content":
            return outer.content
        if form == "dynamic":
            return BodySchema(language=BlockSchema.of(self.engine, "dynamic"), content=_provider_block(outer, name))
        language = outer.language and outer.language.nested(name)
        if not (language and language.record.latest.block):
            return _provider_block(outer, name)
        if language.record.latest.accepts_any:
            return BodySchema(complete=False, allows_dynamic=name == "provisioner")
        if subject_of(block):
            provider = self.of(block)
            return BodySchema(provider, language, complete=provider is not None, allows_dynamic=True)
        return BodySchema(language=language, complete=name != "module")


def _provider_block(outer: BodySchema, name: str) -> BodySchema:
    schema = outer.provider and outer.provider.nested(name)
    if schema and not schema.record.latest.accepts_any:
        return BodySchema(schema, allows_dynamic=True)
    return BodySchema(complete=False, allows_dynamic=outer.allows_dynamic)
