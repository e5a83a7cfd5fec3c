"""A problem with its place, and the source and releases that it is about."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from tfdoctor import placing
from tfdoctor.diagnosis.secrets.quoting import Quoter, logged_text
from tfdoctor.diagnosis.surroundings import Surroundings
from tfdoctor.model import Problem, Run
from tfdoctor.versions import Version

if TYPE_CHECKING:
    from tfdoctor.evaluator.values.value import Value
    from tfdoctor.hcl import Expression
    from tfdoctor.schemas import Schemas
    from tfdoctor.workspace import Module, Site

T = TypeVar("T")


class Case:
    """What every probe may look at. It is the same for every entry, and holds no fields or captures."""

    def __init__(self, problem: Problem, run: Run | None, surroundings: Surroundings) -> None:
        self.problem = problem
        self.problems = surroundings.problems
        """All those that are being diagnosed, this one included."""
        self.run = run
        """None for a problem that a check raised."""
        self.workspace = surroundings.workspace
        self.toolchain = surroundings.toolchain.in_run(run)
        self._surroundings = surroundings

    @cached_property
    def placement(self) -> placing.Placement:
        return placing.place(self.paths, self.problem)

    @property
    def paths(self) -> placing.RunPaths:
        return self.shared_in_run(_run_paths)

    @property
    def site(self) -> Site | None:
        """None unless the user's file still holds what the problem is about."""
        return self.placement.site

    @property
    def working_module(self) -> Module:
        """The folder that the command ran in, which may be a Terragrunt unit. Its `as_run` is the root module."""
        return self.paths.working

    @property
    def schemas(self) -> Schemas:
        return self._surroundings.schemas

    @property
    def may_have_trace(self) -> bool:
        """Whether it is worth loading the evaluator."""
        if self.problem.kind == "check":
            return bool(self.problem.facts)
        return self.problem.kind == "diagnostic" and self.problem.severity == "error" and self.site is not None

    @cached_property
    def logged(self) -> str:
        """What the log said of the problem. A check has no log."""
        return logged_text(self.problem) if self.run else ""

    def ran_before(self, releases: Mapping[str, str]) -> bool | None:
        """Whether the engine is older than its release in `{"terraform": "1.12", "opentofu": "1.10"}`; None if unknown.

        Only the log can show that a run had a newer one. A version file says what should have run, and an old binary
        on the PATH ignores it.
        """
        if not releases:
            return True
        name, release = self.toolchain.engine
        first = Version.parse(releases.get(name or "terraform", releases["terraform"]))
        if release is None or first is None:
            return None
        if Version(release.major, release.minor, release.patch) < first:
            return True
        return False if self.run is None or (self.run.version and self.run.tool != "terragrunt") else None

    def value_of(self, expression: Expression) -> Value | None:
        """Of an expression in the site's module, with no `each`, `count` or loop variable in it."""
        from tfdoctor.semantics.module_schemas import ModuleSchemas
        from tfdoctor.semantics.modules import peeking

        site = self.site
        return peeking.value_of(ModuleSchemas(site.module, self.schemas, self.toolchain), expression) if site else None

    def shared_in_run(self, kind: Callable[[Case], T]) -> T:
        """Something that is made once, from the first case, for all the problems of its run."""
        key = kind, id(self.run)
        if key not in self._surroundings.by_run:
            self._surroundings.by_run[key] = kind(self)
        made: T = self._surroundings.by_run[key]
        return made

    @cached_property
    def _quoter(self) -> Quoter:
        return Quoter(self.problem, self.run, self.placement.excerpt)

    def quote(self, value: str) -> str:
        """A piece of the log without its secrets. Call it before cutting: half a secret is not recognised as one."""
        return self._quoter.quote(value)


def _run_paths(case: Case) -> placing.RunPaths:
    return placing.RunPaths(case.workspace, case.run)
