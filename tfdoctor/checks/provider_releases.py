"""Which provider serves a block, and which of its releases may be in use."""

from collections.abc import Mapping
from functools import reduce
from operator import and_
from typing import NamedTuple

from tfdoctor.schemas import BUILT_IN, History, Schemas
from tfdoctor.schemas.verdicts import Scope
from tfdoctor.versions import Constraint, Version
from tfdoctor.workspace import Locked, Module, Requirement


class Releases(NamedTuple):
    """A provider's, or the engine's."""

    source: str
    history: History | None
    constraint: Constraint
    """Exact where the release is known."""
    locked: Locked | None = None
    """The lock file's entry, if that is what gave the release."""
    requirements: tuple[Requirement, ...] = ()
    """Those with a constraint, in the module and its root."""

    @property
    def name(self) -> str:
        return self.source.rpartition("/")[2]

    @property
    def required(self) -> Constraint:
        """What the requirements allow, whatever is locked."""
        parsed = (Constraint.parse(each.constraint or "") or Constraint() for each in self.requirements)
        return reduce(and_, parsed, Constraint())

    def scope(self, key: str) -> Scope | None:
        """The definition under that `Item.key`, if any release has one."""
        item = self.history.item(key) if self.history else None
        return Scope(item, self.constraint) if item else None


def of_engine(schemas: Schemas, assume: Mapping[str, str]) -> Releases:
    """With no engine assumed, its history accepts whatever any release of either engine does."""
    for engine in ("terraform", "opentofu"):
        if engine in assume:
            version = Version.parse(assume[engine])
            # The language changes only with a minor release.
            constraint = Constraint.exactly(Version(version.major, version.minor)) if version else Constraint()
            return Releases(engine, schemas.core(engine), constraint)
    return Releases("", schemas.core(None), Constraint.exactly(Version(0)))


def of_provider(module: Module, name: str, schemas: Schemas, assume: Mapping[str, str]) -> Releases:
    """For the module's own name of a provider. An assumed release beats a locked one, which beats constraints."""
    source = module.provider_source(name)
    if source.endswith(BUILT_IN):
        return of_engine(schemas, assume)
    roots = module.roots()
    deciding = dict.fromkeys([module, *roots] if len(roots) == 1 else [module])
    host, registry = module.provider_host(name), roots[0].registry
    requirements = [
        each
        for one in deciding
        for each in one.requirements
        if each.constraint and (each.source, each.host or registry) == (source, host or registry)
    ]
    releases = Releases(source, schemas.provider(source), Constraint(), None, tuple(requirements))
    if assumed := Version.parse(assume.get(releases.name, "")):
        return releases._replace(constraint=Constraint.exactly(assumed))
    locked = _locked(module, roots, source, host)
    version = Version.parse(locked.version) if locked else None
    if version and (releases.required & Constraint.exactly(version)).allows(version):
        return releases._replace(constraint=Constraint.exactly(version), locked=locked)
    return releases._replace(constraint=releases.required)


def _locked(module: Module, roots: list[Module], source: str, host: str | None) -> Locked | None:
    """None unless every root agrees. A module's own lock file counts only where nothing calls it."""
    workspace = module.workspace
    # Terragrunt keeps the lock file in the unit's folder, not in the module that the unit runs.
    unit = workspace.module(workspace.directory)
    locks = [
        (unit.locked(source, host) if root is workspace.root else None) or root.locked(source, host) for root in roots
    ]
    return locks[0] if len({locked and locked.version for locked in locks}) == 1 else None
