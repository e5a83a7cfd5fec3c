"""A Terragrunt unit's inputs that have nearly the name of a variable."""

from __future__ import annotations

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.model import Problem
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    workspace, unit = module.workspace, module.unit
    if unit is None:
        return
    from tfdoctor.semantics.units.inputs import misnamed_inputs

    for each in misnamed_inputs(workspace, unit):
        if unit not in workspace.units.runnable:
            return
        # With no slip to show that an input was meant for it, a required variable may well come from TF_VAR_.
        if each.is_required and each.is_unset and each.slip and not unit.may_be_skipped:
            detail = f'The root module input variable "{each.meant}" is not set, and has no default value.'
            problem = Problem("No value for required variable", detail)
        else:
            problem = Problem(
                f"The following inputs passed in by terragrunt are unused: {each.name}", severity="warning"
            )
        yield problem._replace(location=each.key.location, facts=(each,))
