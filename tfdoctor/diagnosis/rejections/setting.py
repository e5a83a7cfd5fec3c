"""The provider and the releases that a problem is about, and how that is known."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property

from tfdoctor.checks.levels import SUBJECT_PREFIXES, Levels
from tfdoctor.diagnosis.case import Case
from tfdoctor.model import Related
from tfdoctor.schemas import BUILT_IN, NameRecord, core
from tfdoctor.schemas.verdicts import Scope
from tfdoctor.semantics.releases import Releases


class Setting:
    """What one case knows of releases."""

    def __init__(self, case: Case, inputs: Mapping[str, str | None]) -> None:
        self.case, self.inputs = case, inputs
        self.site = case.site if case.site and not case.site.file.name.endswith(".hcl") else None
        run = case.run
        self.loaded = {source.rpartition("/")[2]: source for source in run.providers} if run else {}
        self.toolchain = case.toolchain
        if run and case.toolchain.engine.name is None:
            # Some engine rejected the name, and a log that does not say which is most often Terraform's.
            self.toolchain = case.toolchain._replace(engine=case.toolchain.engine._replace(name="terraform"))

    @cached_property
    def levels(self) -> Levels | None:
        return Levels(self.site.module, self.case.schemas, self.toolchain) if self.site else None

    @cached_property
    def engine(self) -> Releases:
        return Releases.of_engine(self.toolchain.engine, self.case.schemas)

    def language(self, *path: str) -> Scope | None:
        """The language's definition of a top-level block; with no path, of a whole file."""
        return self.engine.scope(".".join((core.FILE, *path)))

    @cached_property
    def subject(self) -> str | None:
        """The failing block, under its name in a provider's history."""
        block_type, resource_type = self.inputs["block_type"], self.inputs["resource_type"]
        if block_type == "provider":
            return "provider"
        return (
            SUBJECT_PREFIXES[block_type] + resource_type if resource_type and block_type in SUBJECT_PREFIXES else None
        )

    @cached_property
    def provider(self) -> Releases | None:
        """Of the failing block."""
        if self.levels and self.site and self.site.blocks and self.subject:
            return self.levels.provider(self.site.blocks[0])
        name = self.inputs["provider"]
        return self.named(name) if name else None

    def named(self, name: str) -> Releases:
        """From a provider's type or address alone."""
        source = "/".join(name.split("/")[-2:]) if "/" in name else self.loaded.get(name)
        name = name.rpartition("/")[2]
        if name == BUILT_IN.rpartition("/")[2]:
            return self.engine
        schemas = self.case.schemas
        history = schemas.provider(source) if source else schemas.named(name)
        source = source or (history.source if history else name)
        return Releases(self.toolchain.provider_of_type(name)._replace(source=source), history)

    def releases_of(self, item: NameRecord) -> Releases | None:
        if item.history.is_core:
            return self.engine
        known = [self.provider, *(self.levels.providers.values() if self.levels else ())]
        return next((each for each in known if each and each.history is item.history), self.named(item.history.source))

    def may_be_sibling(self, releases: Releases) -> bool:
        """Whether the block may belong to a provider with the same type names, which the run also loaded."""
        sibling = releases.history and releases.history.notes.beta_source
        return bool(sibling and not self.site and sibling.rpartition("/")[2] in self.loaded)

    @cached_property
    def indentation(self) -> int | None:
        """Of the quoted line. None when nothing was quoted; a paste that lost its white space gives 0."""
        problem = self.case.problem
        lines = dict(problem.snippet.lines) if problem.snippet else {}
        text = lines.get(problem.location.line) if problem.location else None
        return None if text is None else len(text) - len(text.lstrip(" "))

    @cached_property
    def quotes_dynamic(self) -> bool:
        return bool(re.match(r"\s*dynamic\b", self.inputs["source"] or ""))

    def provenance(self, releases: Releases) -> tuple[list[str], list[Related]]:
        """Sentences that say how the release is known, and the places in the source that decide it."""
        run, name, version = self.case.run, releases.selection.name, releases.constraint.exact
        if releases.history and releases.history.is_core:
            stated = self.toolchain.engine.release
            return [f"The release of {name} is {stated}."] if stated else [], []
        related = [
            Related(f"{name} is constrained here", each.version.location)
            for each in releases.selection.requirements[:2]
            if each.version
        ]
        if releases.selection.locked:
            return [f"{releases.selection.locked.block.file.name} holds {name} {version}."], related
        if run and releases.selection.known_from == "log":
            line = run.provider_lines.get(self.loaded[name])
            return [f"This run loaded {name} {version}" + (f" (log line {line})." if line else ".")], related
        if releases.selection.known_from == "assumption":
            return [f"{name} {version} is assumed."], related
        if releases.constraint.terms:
            return [
                f"No lock file gives the release of {name}; the configuration allows {releases.constraint}."
            ], related
        return [f"Nothing shows which release of {name} is in use."], related
