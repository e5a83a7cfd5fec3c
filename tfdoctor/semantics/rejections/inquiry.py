"""What is at hand when asking why a name was rejected: the source, a log, or both."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tfdoctor.hcl import Step
from tfdoctor.model import Run
from tfdoctor.schemas import BUILT_IN, Schemas, core
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.module_schemas import ModuleSchemas, subject, subject_of
from tfdoctor.semantics.releases import Releases
from tfdoctor.workspace import Site, Toolchain, Workspace

if TYPE_CHECKING:
    from tfdoctor.semantics.readings import AbsentAttribute, Holder


class Clues(NamedTuple):
    """What a log says about the rejected name, as far as it does. The `schema` probe's inputs describe each text."""

    run: Run | None = None
    indentation: int | None = None
    """Of the quoted line. None when nothing was quoted; a paste that lost its white space gives 0."""
    source: str | None = None
    file: str | None = None
    block_type: str | None = None
    block_name: str | None = None
    resource_type: str | None = None
    provider: str | None = None
    provider_address: str | None = None
    mode: str | None = None
    path: str | None = None
    hint: str | None = None
    other_form: str | None = None
    any_form: str | None = None
    follow: Callable[[ModuleSchemas, Step], "Holder | AbsentAttribute | None"] | None = None
    """Evaluates the module, to find what a step reads from."""


class Inquiry:
    """A check gives only `schemas`. For a log, `site` and `module` are None unless the source has the failing line."""

    def __init__(self, schemas: ModuleSchemas, site: Site | None = None, clues: Clues | None = None) -> None:
        self.schemas, self.site, self.clues = schemas, site, clues or Clues()
        self.module = schemas.module if site or clues is None else None
        providers = self.clues.run.providers if self.clues.run else ()
        self.loaded = {source.rpartition("/")[2]: source for source in providers}
        """The `namespace/type` of each provider that the run loaded, by type."""
        self.subject = subject(self.clues.block_type, self.clues.resource_type)

    def follow(self, step: Step) -> "Holder | AbsentAttribute | None":
        """What a step reads from, where only evaluation can tell."""
        return self.clues.follow(self.schemas, step) if self.clues.follow else None

    @classmethod
    def of_log(
        cls, workspace: Workspace, catalogue: Schemas, toolchain: Toolchain, site: Site | None, clues: Clues
    ) -> "Inquiry":
        if clues.run and toolchain.engine.name is None:
            # Some engine rejected the name, and a log that does not say which is most often Terraform's.
            toolchain = toolchain._replace(engine=toolchain.engine._replace(name="terraform"))
        site = site if site and not site.file.name.endswith(".hcl") else None
        module = site.module if site else workspace.module(workspace.directory)
        return cls(ModuleSchemas(module, catalogue, toolchain), site, clues)

    def language(self, block_type: str | None) -> BlockSchema | None:
        """The language's definition of a top-level block."""
        return BlockSchema.of(self.schemas.engine, f"{core.FILE}.{block_type}") if block_type else None

    @cached_property
    def provider(self) -> Releases | None:
        """Of the failing block."""
        if self.site and self.site.blocks and subject_of(self.site.blocks[0]):
            return self.schemas.provider(self.site.blocks[0])
        return self.named(self.clues.provider) if self.clues.provider else None

    @cached_property
    def provider_schema(self) -> BlockSchema | None:
        """The provider's definition of the top-level block that the log names."""
        return BlockSchema.of(self.provider, self.subject) if self.subject and self.provider else None

    def named(self, name: str) -> Releases:
        """From a provider's type or address alone."""
        source = "/".join(name.split("/")[-2:]) if "/" in name else self.loaded.get(name)
        name, catalogue = name.rpartition("/")[2], self.schemas.catalogue
        if name == BUILT_IN.rpartition("/")[2]:
            return self.schemas.engine
        history = catalogue.provider(source) if source else catalogue.named(name)
        source = source or (history.source if history else name)
        return Releases(self.schemas.toolchain.provider_of_type(name)._replace(source=source), history)


def names_in(path: str) -> list[str]:
    """Those of a path as providers print it: `rule` and `filter` for `rule.0.filter`."""
    return [word for word in path.split(".") if not word.isdigit()]
