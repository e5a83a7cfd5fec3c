"""One problem with everything that can be known about it, as named fields that are worked out on demand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from tfdoctor import placing
from tfdoctor.diagnosis import probes
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.facts import Facts
from tfdoctor.diagnosis.surroundings import Surroundings
from tfdoctor.knowledge.conditions import Lookup
from tfdoctor.model import Problem, Run

if TYPE_CHECKING:
    from tfdoctor.schemas import Schemas
    from tfdoctor.workspace import Site


class Case:
    """A problem as one entry sees it."""

    def __init__(self, facts: Facts, captures: Mapping[str, str]) -> None:
        self._facts = facts
        self._captures = captures
        self._evidence: dict[str, Evidence] = {}
        self.problem = facts.problem
        self.run = facts.run
        self.workspace = facts.surroundings.workspace
        self.toolchain = facts.toolchain

    @classmethod
    def open(cls, problem: Problem, run: Run | None, surroundings: Surroundings) -> Case:
        return cls(Facts(problem, run, surroundings), {})

    def with_captures(self, captures: Mapping[str, str]) -> Case:
        return Case(self._facts, {**self._captures, **captures})

    @property
    def placement(self) -> placing.Placement:
        return self._facts.placement

    @property
    def site(self) -> Site | None:
        return self.placement.site

    @property
    def schemas(self) -> Schemas:
        return self._facts.surroundings.schemas

    @property
    def namespaces(self) -> Iterable[str]:
        """Those of the shared patterns."""
        return self._facts.surroundings.knowledge.shared

    def get(self, field: str) -> str | None:
        """A field's real value, which advice shows only through `quote`; None if it has none."""
        if value := self.problem.fields.get(field):
            return value
        if value := self._captures.get(field):
            return value
        if field == "provider_version":
            return self._provider_version()
        namespace, dot, name = field.partition(".")
        if not dot:
            return self._facts.get(field)
        if shared := self._facts.surroundings.knowledge.shared.get(namespace):
            if field not in self._facts.shared:
                message, provider = self._facts.get("message"), self._facts.get("provider")
                self._facts.shared[field] = shared.value(name, message or "", provider)
            return self._facts.shared[field]
        return self.evidence(namespace).fields.get(name) or None

    def quote(self, value: str) -> str:
        """A piece of the log without its secrets. Call it before cutting: half a secret is not recognised as one."""
        return self._facts.quoter.quote(value)

    def quoting(self, lookup: Lookup) -> Lookup:
        """`lookup` for filling in advice."""
        return lambda field: (value := lookup(field)) and self.quote(value)

    def evidence(self, probe_name: str) -> Evidence:
        if probe_name not in self._evidence:
            # A probe that asks for its own field gets no value.
            self._evidence[probe_name] = Evidence()
            if probe := probes.load(probe_name):
                self._evidence[probe_name] = probe.gather(self)
        return self._evidence[probe_name]

    def _provider_version(self) -> str | None:
        provider = self.get("provider")
        if provider is None:
            return None
        selection = self.toolchain.provider_of_type(provider)
        if selection.known_from == "constraints" and self.site:
            selection = self.toolchain.provider(self.site.module, provider)
        if selection.known_from == "constraints":
            selection = self.toolchain.provider(self.workspace.root, provider)
        return None if selection.known_from == "constraints" else str(selection.constraint)
