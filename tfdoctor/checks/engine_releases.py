"""What `required_version` and the assumed engine say about which release runs a module."""

from __future__ import annotations

from collections.abc import Mapping

from tfdoctor.hcl import Attribute
from tfdoctor.versions import Constraint, Version
from tfdoctor.workspace import Module

_FIRST_WITH_HCL2 = Version(0, 12)


def required(module: Module) -> list[tuple[Attribute, Constraint]]:
    """Each `required_version` that is a plain, valid constraint."""
    parsed = ((each, Constraint.parse(each.value.string or "", core=True)) for each in module.required_versions)
    return [(attribute, constraint) for attribute, constraint in parsed if constraint and constraint.terms]


def reads_legacy_syntax(module: Module, assume: Mapping[str, str]) -> bool:
    """Whether the module is for Terraform 0.11, whose grammar is not the one that our parsers know."""
    if assumed := Version.parse(assume.get("terraform") or assume.get("opentofu") or ""):
        return assumed < _FIRST_WITH_HCL2
    return any(constraint.limit and constraint.limit <= _FIRST_WITH_HCL2 for _, constraint in required(module))
