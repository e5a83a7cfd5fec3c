"""Follows blocks down from the top of a file, to the definitions that govern each body."""

from collections.abc import Sequence

from tfdoctor.hcl import Attribute, Block
from tfdoctor.schemas import Form, Schemas, core
from tfdoctor.schemas.verdicts import Scope
from tfdoctor.semantics.language import Dialect
from tfdoctor.semantics.releases import Releases
from tfdoctor.workspace import Module, Toolchain

SUBJECT_PREFIXES = {"resource": "", "data": "data.", "ephemeral": "ephemeral."}


class Level:
    """What one body may hold."""

    def __init__(
        self,
        own: Scope | None = None,
        language: Scope | None = None,
        *,
        complete: bool = True,
        generates: bool = False,
        content: "Level | None" = None,
    ) -> None:
        self.own = own
        """The provider's definition."""
        self.language = language
        """The language's definition: for a resource, its meta-arguments."""
        self.scopes = [scope for scope in (own, language) if scope]
        self.complete = complete
        """Nothing else, such as a module or a provider that is not indexed, adds names."""
        self.generates = generates
        """`dynamic` may stand here."""
        self.content = content
        """In a `dynamic` block, the level of its `content`."""


def written(item: Attribute | Block, level: Level) -> tuple[str, Form]:
    """The name that an item gives, and how."""
    if isinstance(item, Attribute):
        # JSON has one syntax for arguments and blocks.
        return item.name, "reference" if item.file.is_json else "argument"
    if item.type == "dynamic" and item.labels and level.generates:
        return item.labels[0], "dynamic"
    return item.type, "block"


def subject(block: Block) -> str | None:
    """Under which name a provider's history has this block."""
    if block.type == "provider" and block.labels:
        return "provider"
    return SUBJECT_PREFIXES[block.type] + block.labels[0] if block.type in SUBJECT_PREFIXES and block.labels else None


class Levels:
    """Of one module."""

    def __init__(self, module: Module, schemas: Schemas, toolchain: Toolchain) -> None:
        self.module = module
        self.engine = Releases.of_engine(toolchain.engine, schemas)
        self.dialect = Dialect(module, toolchain.engine)
        self.providers: dict[str, Releases] = {}
        """Those that have been asked for, by the module's own name."""
        self._schemas, self._toolchain = schemas, toolchain
        self.top = Level(language=self.engine.scope(core.FILE))

    def provider(self, block: Block) -> Releases:
        name = self.module.provider_name(self.module.merged(block))
        if name not in self.providers:
            self.providers[name] = Releases.of_provider(self.module, name, self._toolchain, self._schemas)
        return self.providers[name]

    def of(self, block: Block) -> Scope | None:
        """The provider's definition of a resource, data source or `provider` block."""
        name = subject(block)
        return self.provider(block).scope(name) if name else None

    def inside(self, blocks: Sequence[Block]) -> Level:
        """The body of the last of nested blocks."""
        level = self.top
        for block in blocks:
            level = self.enter(level, block)
        return level

    def enter(self, level: Level, block: Block) -> Level:
        name, form = written(block, level)
        if level.content and name == "content":
            return level.content
        if form == "dynamic":
            return Level(language=self.engine.scope("dynamic"), content=_nested(level, name))
        item = level.language and level.language.item.child(name)
        if not (level.language and item and item.latest.block):
            return _nested(level, name)
        if item.latest.accepts_any:
            return Level(complete=False, generates=name == "provisioner")
        language = Scope(item, level.language.constraint)
        if subject(block):
            own = self.of(block)
            return Level(own, language, complete=own is not None, generates=True)
        return Level(language=language, complete=name != "module")


def _nested(level: Level, name: str) -> Level:
    item = level.own and level.own.item.child(name)
    if level.own and item and not item.latest.accepts_any:
        return Level(Scope(item, level.own.constraint), generates=True)
    return Level(complete=False, generates=level.generates)
