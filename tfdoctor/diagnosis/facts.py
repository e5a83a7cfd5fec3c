"""The built-in fields of a problem, from its log and then from the workspace."""

from __future__ import annotations

from functools import cached_property

from tfdoctor import placing
from tfdoctor.address import Address
from tfdoctor.diagnosis import subject
from tfdoctor.diagnosis.secrets.quoting import Quoter
from tfdoctor.diagnosis.surroundings import Surroundings
from tfdoctor.masking import mask_secrets
from tfdoctor.model import Problem, Run, Snippet
from tfdoctor.workspace import Engine

FIELDS = {
    "summary": "The error's headline",
    "detail": "The rest of it",
    "message": "Both together",
    "source": "The lines of code that the tool quoted",
    "highlight": "Their underlined part",
    "values": "Statements such as `var.x is null`",
    "severity": "`error` or `warning`",
    "kind": "`diagnostic`, `panic`, `stall`, `unmarked` or `check`",
    "headline": "`lost` when the paste starts after the error's first line",
    "waiting": "For a stall: `poll`, `retry`, or `connection` for a provisioner's",
    "operation": "For a stall: `creating`, `destroying`, `modifying`, `reading`, `refreshing`, `retrying` or `waiting`",
    "address": "The resource or provider",
    "file": "The file, as the tool named it",
    "line": "The line in it",
    "block_type": "The type of the top-level block",
    "block_name": "Its last label",
    "resource_type": "The type of the resource or data source",
    "provider": "The provider's type",
    "provider_version": "The release of it that ran, or that is locked",
    "tool": "The program to type: `terraform`, `tofu` or `terragrunt`",
    "tool_version": "The release of Terraform or OpenTofu",
    "command": "The subcommand that ran",
    "log": "Any line of the same run",
}

_LONGEST_MESSAGE = 8000
"""Patterns see this many characters of a message: its start and its end."""
_FROM_WORKSPACE = frozenset({"address", "source", "block_type", "block_name", "resource_type", "provider"})


class Facts:
    """The fields that do not depend on which entry asks."""

    def __init__(self, problem: Problem, run: Run | None, surroundings: Surroundings) -> None:
        self.problem, self.run, self.surroundings = problem, run, surroundings
        self.toolchain = surroundings.toolchain.in_run(run)
        self.shared: dict[str, str | None] = {}

    @cached_property
    def placement(self) -> placing.Placement:
        return placing.place(self.surroundings.workspace, self.problem, self.run)

    @cached_property
    def quoter(self) -> Quoter:
        return Quoter(self.problem, self.run, self.placement.excerpt)

    @cached_property
    def stated(self) -> dict[str, str | None]:
        problem, run, snippet = self.problem, self.run, self.problem.snippet or Snippet()
        summary, detail = _unwrapped(problem.summary), _unwrapped(problem.detail)
        engine = self.toolchain.engine
        return {
            "summary": summary,
            "detail": detail,
            "message": _unwrapped(f"{summary} {detail}"),
            "source": _unwrapped("\n".join(text for _, text in snippet.lines)),
            "highlight": snippet.highlight,
            "values": _unwrapped("\n".join(snippet.values)),
            "severity": problem.severity,
            "kind": problem.kind,
            "address": problem.address,
            "file": problem.location.reported_path if problem.location else None,
            "line": str(problem.location.line) if problem.location else None,
            "tool": _program(run, engine),
            "tool_version": str(engine.release) if engine.release else None,
            "command": run.command if run else None,
            "log": "\n".join(text for _, text in run.sightings) if run else None,
            **subject.from_block(Address.parse(problem.address or "").header),
            **subject.from_context(snippet.context),
        }

    @cached_property
    def placed(self) -> dict[str, str | None]:
        """What the workspace adds."""
        placement = self.placement
        blocks = placement.site.blocks if placement.site else ()
        return {
            "address": placement.address or subject.address_in_root(self.stated),
            "source": _unwrapped("\n".join(text for _, text in placement.excerpt)),
            **subject.from_block([blocks[0].type, *blocks[0].labels] if blocks else []),
        }

    def get(self, field: str) -> str | None:
        if value := self.stated.get(field):
            return value
        return self.placed.get(field) if field in _FROM_WORKSPACE else None


def _unwrapped(text: str) -> str:
    # Text that has to be cut is masked first, since half a secret is not recognised as one.
    text = " ".join((mask_secrets(text) if len(text) > _LONGEST_MESSAGE else text).split())
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} {text[-half:]}"


def _program(run: Run | None, engine: Engine) -> str:
    if run and (run.under_terragrunt or run.tool == "terragrunt"):
        return "terragrunt"
    return "tofu" if engine.name == "opentofu" else "terraform"
