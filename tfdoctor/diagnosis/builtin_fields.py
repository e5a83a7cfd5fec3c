"""The fields that every problem has, from its log and then from the workspace."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from tfdoctor.address import Address
from tfdoctor.diagnosis.case import Case
from tfdoctor.hcl import RESOURCE_BLOCKS
from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.masking import mask_secrets
from tfdoctor.model import Run, Snippet
from tfdoctor.workspace import Engine

FIELDS = {
    "summary": "The error's headline",
    "detail": "The rest of it",
    "message": "Both together",
    "service_reason": "The first `inner_reason`, or else `sentence` or `reason`, that a shared pattern finds in it",
    "source": "The lines of code that the tool quoted",
    "highlight": "Their underlined part",
    "values": "Statements such as `var.x is null`",
    "severity": "`error` or `warning`",
    "kind": "`diagnostic`, `panic`, `stall`, `silent`, `unmarked`, `check` or `plan`",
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


def built_in(*names: str) -> dict[str, str]:
    """Some of `FIELDS`, for the `INPUTS` of a probe."""
    return {name: FIELDS[name] for name in names}


class BuiltInFields:
    """The fields that do not depend on which entry asks: `FIELDS`, and those of shared patterns such as `aws.code`."""

    def __init__(self, case: Case, knowledge: KnowledgeBase) -> None:
        self.case = case
        self.shared = knowledge.shared
        self._shared_values: dict[str, str | None] = {}
        self._may_apply: dict[str, bool] = {}

    @cached_property
    def _stated(self) -> dict[str, str | None]:
        problem, run, snippet = self.case.problem, self.case.run, self.case.problem.snippet or Snippet()
        summary, detail = _unwrapped(problem.summary), _unwrapped(problem.detail)
        engine = self.case.toolchain.engine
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
            "log": "\n".join(text for _, text in run.watched_lines) if run else None,
            **of_block(Address.parse(problem.address or "").header),
            # The context is `resource "a" "b"`, or `resource.a.b` for a JSON file.
            **of_block(re.findall(r'[^\s".]+', snippet.context)),
        }

    @cached_property
    def _placed(self) -> dict[str, str | None]:
        """What the workspace adds to what the log states."""
        placement = self.case.placement
        blocks = placement.site.blocks if placement.site else ()
        return {
            "address": placement.address or _address_in_root(self._stated),
            "source": _unwrapped("\n".join(text for _, text in placement.excerpt)),
            **of_block([blocks[0].type, *blocks[0].labels] if blocks else []),
        }

    def get(self, field: str) -> str | None:
        if value := self._stated.get(field):
            return value
        if field == "service_reason":
            fields = (f"{each}.{name}" for name in ("inner_reason", "sentence", "reason") for each in self.shared)
            return next(filter(None, map(self.get, fields)), None)
        namespace, dot, name = field.partition(".")
        if not dot:
            return self._placed.get(field) if field in _FROM_WORKSPACE else None
        if field not in self._shared_values:
            self._shared_values[field] = self._shared_value(namespace, name)
        return self._shared_values[field]

    def _shared_value(self, namespace: str, name: str) -> str | None:
        if not self._may_apply.get(namespace, True):
            return None
        shared, message, provider = self.shared[namespace], self.get("message") or "", self.get("provider")
        if namespace not in self._may_apply:
            self._may_apply[namespace] = shared.may_apply(message, provider)
        return shared.value(name, message, provider) if self._may_apply[namespace] else None

    def provider_version(self, provider: str | None) -> str | None:
        """The provider is passed in, since an entry may capture another than the failing block's."""
        if provider is None:
            return None
        case = self.case
        selection = case.toolchain.provider_of_type(provider)
        if selection.known_from == "constraints" and case.site:
            selection = case.toolchain.provider(case.site.module, provider)
        if selection.known_from == "constraints":
            selection = case.toolchain.provider(case.workspace.root, provider)
        return None if selection.known_from == "constraints" else str(selection.constraint)


def of_block(words: Sequence[str]) -> dict[str, str]:
    """The fields that a top-level block's type and labels give."""
    if not words:
        return {}
    fields = {"block_type": words[0]}
    if len(words) > 1:
        fields["block_name"] = words[-1] if len(words) == 2 else words[2]
        if words[0] in RESOURCE_BLOCKS:
            fields |= {"resource_type": words[1], "provider": words[1].partition("_")[0]}
        elif words[0] == "provider":
            fields["provider"] = words[1]
    return fields


def _address_in_root(fields: Mapping[str, str | None]) -> str | None:
    """For releases before 0.15, which print none: a file with no folder before it is in the root module."""
    if not fields.get("resource_type") or not re.fullmatch(r"[^/\\]+", fields.get("file") or ""):
        return None
    mode = "" if fields["block_type"] == "resource" else f"{fields['block_type']}."
    return f"{mode}{fields['resource_type']}.{fields['block_name']}"


def _unwrapped(text: str) -> str:
    # Text that has to be cut is masked first, since half a secret is not recognised as one.
    text = " ".join((mask_secrets(text) if len(text) > _LONGEST_MESSAGE else text).split())
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} {text[-half:]}"


def _program(run: Run | None, engine: Engine) -> str:
    if run and (run.under_terragrunt or run.tool == "terragrunt"):
        return "terragrunt"
    return "tofu" if engine.name == "opentofu" else "terraform"
