"""Calls of functions that do not exist, or that the engine's release does not have."""

from collections.abc import Iterator
from functools import cache, partial

from tfdoctor.checks import additions
from tfdoctor.checks.context import Context
from tfdoctor.hcl import Call, is_forgiven
from tfdoctor.model import Problem, Severity
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import UnknownFunction
from tfdoctor.semantics.language import Dialect, language
from tfdoctor.workspace import Module

_STUBS = ("list", "map")
"""These were removed, but are still defined so that they can fail with a message of their own."""


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    is_available = cache(partial(_is_available, dialect))
    for call in evaluated.module_calls(module):
        if is_available(call.name):
            continue
        if (problem := _problem(module, context, dialect, call)) and not is_forgiven(call):
            is_latent = not (evaluated.is_always_read(call) or context.comes_to(module, call))
            yield problem._replace(severity="warning") if is_latent else problem


def _is_available(dialect: Dialect, name: str) -> bool:
    availability = language().functions.get(name.removeprefix("core::"))
    return availability is not None and not dialect.lacks(availability)


def _problem(module: Module, context: Context, dialect: Dialect, call: Call) -> Problem | None:
    if call.name.startswith("provider::"):
        return _of_provider(module, context, dialect, call)
    known, name = language(), call.name.removeprefix("core::")
    if name in _STUBS:
        if any(inner.name in _STUBS for inner in call.find(Call)[1:]):
            return None  # The inner call fails first.
        detail = f'Call to function "{name}" failed: the "{name}" function is no longer available.'
        return Problem("Error in function call", detail, location=call.name_location)
    # A name that resembles nothing may belong to a release newer than our records.
    is_listed = name in known.functions or name in known.synonyms or name in known.elsewhere
    recognised = is_listed or known.misspelt_function(name)
    severity: Severity = "error" if recognised or dialect.is_recorded or dialect.is_bounded else "warning"
    return _unknown(call, name, severity)


def _unknown(call: Call, name: str, severity: Severity) -> Problem:
    summary, detail = "Call to unknown function", f'There is no function named "{name}".'
    return Problem(summary, detail, severity, location=call.name_location, facts=(UnknownFunction(name),))


def _of_provider(module: Module, context: Context, dialect: Dialect, call: Call) -> Problem | None:
    provider = call.name.split("::")[1]
    if dialect.lacks_feature("provider-functions"):
        return _unknown(call, call.name, "error")
    # OpenTofu offers the built-in provider's functions without a requirement.
    if provider in module.required_providers or provider == "terraform" or module.broken or module.unit:
        return None
    if additions.may_require_provider(module, context, provider):
        return None
    detail = f'Ensure that provider name "{provider}" is declared in this module\'s required_providers block.'
    return Problem("Unknown provider function", detail, location=call.name_location)
