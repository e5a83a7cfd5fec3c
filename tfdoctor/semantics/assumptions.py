"""Reads the names in `--assume` and the `assume` setting, which must each stand for an engine or a provider."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path

from tfdoctor.address import ProviderAddress
from tfdoctor.configuration import FILE_NAME, Configuration
from tfdoctor.errors import TfdoctorError
from tfdoctor.versions import Version
from tfdoctor.workspace import ENGINES, Workspace
from tfdoctor.workspace.walking import walk

_UNKNOWN = "is not terraform, opentofu or a provider that the configuration or the schema index knows"


def of_caller(stated: Mapping[str, str], workspace: Workspace) -> dict[str, str]:
    """Releases under `terraform`, `opentofu` or a provider's type. Anything else is refused."""
    assumed = {}
    for written, release in stated.items():
        version = Version.parse(str(release))
        if version is None:
            raise TfdoctorError(f"cannot assume {written}={release}: that is not a release, such as 1.5.7.")
        name = _standard_name(written, workspace, workspace.directory)
        if name is None:
            raise TfdoctorError(f"cannot assume {written}={release}: `{written}` {_UNKNOWN}.")
        assumed[name] = str(version)
    if "terraform" in assumed and "opentofu" in assumed:
        raise TfdoctorError("cannot assume both terraform and opentofu. Run tfdoctor once for each.")
    return assumed


def of_settings(configuration: Configuration, workspace: Workspace) -> tuple[Configuration, list[str]]:
    """The settings with their names as `of_caller` gives them, and a notice for each that it would refuse."""
    stated, notices = {}, []
    for written, release in configuration.assume.items():
        name = _standard_name(written, workspace, configuration.directory)
        if name is None:
            notices.append(f"`assume` in {FILE_NAME} names `{written}`, which {_UNKNOWN}.")
        stated[name or written] = release
    if "terraform" in stated and "opentofu" in stated:
        del stated["opentofu"]
        notices.append(f"`assume` in {FILE_NAME} names both terraform and opentofu, so opentofu is not assumed.")
    return configuration._replace(assume=stated), notices


def _standard_name(written: str, workspace: Workspace, top: Path) -> str | None:
    """`aws` for `AWS`, `hashicorp/aws`, `registry.terraform.io/hashicorp/aws` or a module's own name for it."""
    name = written.strip().lower()
    if name in (*ENGINES, "tofu"):
        return "opentofu" if name == "tofu" else name
    from tfdoctor.schemas import Schemas
    from tfdoctor.schemas.catalogue import file_name

    indexed = (("", source) for source in Schemas().sources)
    for own_name, source in chain(indexed, _configured(workspace, top)):
        provider = source.rpartition("/")[2]
        same_address = "/" in name and file_name(ProviderAddress.parse(name).source) == file_name(source)
        if name and (same_address or name in (provider, own_name.lower())):
            return provider
    return None


def _configured(workspace: Workspace, top: Path) -> Iterator[tuple[str, str]]:
    """The own name and `namespace/type` of each provider in the modules below `top`, and in those that they use."""
    for folder, _ in walk(top):
        here = workspace.module(folder)
        yield from (("", source) for source in here.lock)
        for root in (here, *map(workspace.module, here.unit.source.candidates if here.unit else ())):
            for _, module in root.tree():
                blocks = (*module.blocks_of("provider"), *module.resources.values())
                for name in (*module.required_providers, *map(module.provider_name, blocks)):
                    yield name, module.provider_source(name)
