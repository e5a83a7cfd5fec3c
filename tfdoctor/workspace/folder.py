"""The files of one folder, read together as Terraform reads them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from tfdoctor.address import ProviderAddress
from tfdoctor.hcl import RESOURCE_BLOCKS, Attribute, Block, File
from tfdoctor.storage.folders import is_generated
from tfdoctor.versions import Constraint
from tfdoctor.workspace.installed import MANIFEST, Installed, read_manifest
from tfdoctor.workspace.names import (
    LOCK_FILE,
    configuration_names,
    is_test,
    is_values,
)
from tfdoctor.workspace.providers import Locked, Requirement, read_lock, read_requirements
from tfdoctor.workspace.source_tree import SourceTree

_NAMED_BLOCKS = frozenset((*RESOURCE_BLOCKS, "action", "module", "variable", "output", "provider"))


class Folder:
    """What the files of one folder declare, if anything. `Module` adds what takes other folders to know.

    The tables by name hold the first of duplicates, with overrides merged in.
    """

    def __init__(self, tree: SourceTree, directory: Path, engine: str | None) -> None:
        self._tree, self._engine = tree, engine
        self.directory = directory

    @cached_property
    def names(self) -> list[str]:
        """Every file in the folder."""
        return self._tree.files.names(self.directory)

    def _open(self, names: Sequence[str]) -> list[File]:
        return [file for name in names if (file := self._tree.file(self.directory / name))]

    @cached_property
    def files(self) -> list[File]:
        """The configuration files in load order, which puts overrides last."""
        files = self._open(configuration_names(self.names, self._engine))
        return sorted(files, key=lambda file: file.is_override)

    @cached_property
    def value_files(self) -> list[File]:
        """The .tfvars and .tfvars.json files, whether or not they load by themselves."""
        return self._open([name for name in self.names if is_values(name)])

    @cached_property
    def test_files(self) -> list[File]:
        return self._open([name for name in self.names if is_test(name)])

    @cached_property
    def broken(self) -> bool:
        """Whether a file could not be read whole, so that a name that seems undeclared may not be."""
        return any(file.broken for file in self.files)

    @cached_property
    def downloaded(self) -> bool:
        """Whether the folder lies in .terraform or .terragrunt-cache, where an edit would not last."""
        return is_generated(self.directory)

    @cached_property
    def blocks(self) -> list[Block]:
        """Top-level blocks, duplicates included. An override is merged into its original, if it has one."""
        if not self._has_overrides:
            return [block for file in self.files for block in file.blocks]
        from tfdoctor.workspace.overrides import merge, without_replaced

        blocks: list[Block] = []
        places: dict[tuple[str, str | None], int] = {}
        for file in self.files:
            for block in file.blocks:
                key = block.address, block.string("alias") if block.type == "provider" else None
                if file.is_override and block.type in _NAMED_BLOCKS and key in places:
                    blocks[places[key]] = merge(blocks[places[key]], block)
                else:
                    places.setdefault(key, len(blocks))
                    blocks.append(block)
        return without_replaced(blocks)

    def blocks_of(self, *types: str) -> list[Block]:
        if len(types) == 1:
            return self._by_type.get(types[0], [])
        return [block for block in self.blocks if block.type in types]

    @cached_property
    def _by_type(self) -> dict[str, list[Block]]:
        found: dict[str, list[Block]] = {}
        for block in self.blocks:
            found.setdefault(block.type, []).append(block)
        return found

    @cached_property
    def _has_overrides(self) -> bool:
        return any(file.is_override for file in self.files)

    def _by_label(self, block_type: str) -> dict[str, Block]:
        found: dict[str, Block] = {}
        for block in self.blocks_of(block_type):
            if block.labels:
                found.setdefault(block.labels[0], block)
        return found

    @cached_property
    def variables(self) -> dict[str, Block]:
        return self._by_label("variable")

    @cached_property
    def outputs(self) -> dict[str, Block]:
        return self._by_label("output")

    @cached_property
    def calls(self) -> dict[str, Block]:
        """The `module` blocks."""
        return self._by_label("module")

    @cached_property
    def resources(self) -> dict[str, Block]:
        """By address: `aws_vpc.a`, `data.aws_ami.a`, `ephemeral.x.a`. Data sources inside `check` are among them."""
        scoped = [inner for check in self.blocks_of("check") for inner in check.blocks_of("data")]
        found: dict[str, Block] = {}
        for block in (*self.blocks_of(*RESOURCE_BLOCKS, "action"), *scoped):
            if len(block.labels) == 2:
                found.setdefault(block.address, block)
        return found

    @cached_property
    def locals(self) -> dict[str, Attribute]:
        found: dict[str, Attribute] = {}
        for block in self.blocks_of("locals"):
            for name, attribute in block.attributes.items():
                if block.file.is_override or name not in found:
                    found[name] = attribute
        return found

    def declaration(self, names: Sequence[str]) -> Block | Attribute | None:
        """The declaration that names such as `("var", "region")` or `("aws_vpc", "main", "id")` start with."""
        if len(names) < 2:
            return None
        match names[0]:
            case "var":
                return self.variables.get(names[1])
            case "local":
                return self.locals.get(names[1])
            case "module":
                return self.calls.get(names[1])
            case "output":
                return self.outputs.get(names[1])
            case "resource":
                return self.resources.get(".".join(names[1:3]))
        return self.resources.get(".".join(names[:2])) or self.resources.get(".".join(names[:3]))

    def merged(self, block: Block) -> Block:
        """A top-level block with its overrides merged in."""
        whole = self.declaration(block.address.split(".")) if self._has_overrides else None
        if isinstance(whole, Block) and (block.file.is_override or whole.segment is block.segment):
            return whole if block.file.is_override or whole.start == block.start else block
        return block

    @cached_property
    def backend(self) -> Block | None:
        """The `backend` or `cloud` block."""
        inner = [block for outer in self.blocks_of("terraform") for block in outer.blocks]
        return next((block for block in reversed(inner) if block.type in ("backend", "cloud")), None)

    @cached_property
    def required_versions(self) -> list[Attribute]:
        """The `required_version` arguments in force, all of which must hold. One in an override replaces the rest."""
        found = [a for block in self.blocks_of("terraform") if (a := block.attributes.get("required_version"))]
        last = found[-1].file if found else None
        return [attribute for attribute in found if attribute.file is last] if last and last.is_override else found

    @cached_property
    def engine_constraints(self) -> list[tuple[Attribute, Constraint]]:
        """Each of `required_versions` that is a plain, valid constraint."""
        parsed = ((each, Constraint.parse(each.value.string or "", core=True)) for each in self.required_versions)
        return [(attribute, constraint) for attribute, constraint in parsed if constraint and constraint.terms]

    @cached_property
    def required_providers(self) -> dict[str, Requirement]:
        """By local name, which is the module's own name for a provider."""
        return read_requirements(self.blocks_of("terraform"))

    @cached_property
    def requirements(self) -> list[Requirement]:
        """`required_providers`, and the `version` of each `provider` block."""
        found = list(self.required_providers.values())
        for block in self.blocks_of("provider"):
            if block.labels and (version := block.attributes.get("version")):
                found.append(self.requirement(block.labels[0])._replace(version=version.value))
        return found

    def provider_name(self, block: Block) -> str:
        """The local name of the provider of a resource, data source or `provider` block."""
        first = block.labels[0] if block.labels else ""
        if block.type == "provider":
            return first
        return block.provider.partition(".")[0] if block.provider else first.partition("_")[0]

    def may_use_provider(self, name: str) -> bool:
        """Whether a resource has the provider of that local name, or a called module could."""
        return bool(self.calls) or name in map(self.provider_name, self.resources.values())

    def requirement(self, name: str) -> Requirement:
        """The entry of `required_providers` for a provider's local name, or the one that Terraform implies."""
        if name in self.required_providers:
            return self.required_providers[name]
        return Requirement("builtin/terraform" if name == "terraform" else ProviderAddress.parse(name).source, None)

    def provider_source(self, name: str) -> str:
        return self.requirement(name).source

    @cached_property
    def lock_file(self) -> File | None:
        return self._tree.file(self.directory / LOCK_FILE) if LOCK_FILE in self.names else None

    @cached_property
    def lock(self) -> dict[str, Locked]:
        """This folder's own lock file, by `namespace/type`. A child module runs under the locks of its `roots()`."""
        return {locked.source: locked for locked in self._locks}

    @cached_property
    def _locks(self) -> list[Locked]:
        return read_lock(self.lock_file) if self.lock_file else []

    @cached_property
    def installed(self) -> dict[tuple[str, ...], Installed]:
        """The modules that `init` installed for this folder, by the names of the calls that lead to each."""
        file = self._tree.file(self.directory / MANIFEST)
        return read_manifest(self.directory, file.text) if file else {}
