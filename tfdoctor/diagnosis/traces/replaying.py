"""Evaluates the configuration as the run in a log may have, to find the failure or the resource that it reports."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tfdoctor.commands import command_line
from tfdoctor.diagnosis.case import Case
from tfdoctor.evaluator.frame import Budget
from tfdoctor.evaluator.values.value import Origin, Value, hidden, string
from tfdoctor.hcl import RESOURCE_BLOCKS, File
from tfdoctor.semantics.modules import scenarios
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.semantics.modules.resources import ResourceInstance, Setting
from tfdoctor.semantics.modules.scenarios import Scenario
from tfdoctor.semantics.tracing import failures, reproduction
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Module, Site

_STEPS = 150_000
"""For all the ways in which one run may have been made, which keeps a diagnosis under a second."""


class Attempt(NamedTuple):
    scenario: Scenario
    evaluation: Evaluation


class Replay:
    """Of one run. All its problems share what has been evaluated."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._budget = Budget(_STEPS)
        run = case.run
        under_terragrunt = bool(run and run.under_terragrunt)
        self._command = (
            command_line.parse(run.arguments, terragrunt=under_terragrunt) if run and run.arguments else None
        )
        self._attempts: dict[Module, list[Attempt]] = {}
        self._by_text: dict[tuple[object, ...], dict[str, list[ResourceInstance]]] = {}

    @classmethod
    def of(cls, case: Case) -> "Replay":
        return case.shared_in_run(cls)

    def failure(self, reported: reproduction.Reported) -> Trace | None:
        """The trace of the failure that agrees best with the log, if any does."""
        found: list[tuple[int, Trace]] = []
        for attempt in self.attempts(reported.site):
            unit = attempt.scenario.unit
            own = [
                *attempt.scenario.failures,
                *(unit.failures if unit and reported.site.file.name.endswith(".hcl") else ()),
            ]
            matches = [*reproduction.among(own, reported)] or [
                *reproduction.in_evaluation(attempt.evaluation, reported)
            ]
            if best := max(matches, key=lambda each: (each.confirmations, each.failure.reached), default=None):
                trace = failures.trace(best.failure, attempt.evaluation.failures)
                # Unless the log quotes the value, an option or variable that it does not show may have replaced it.
                is_from_outside = any(hop.kind in ("values-file", "mock") for hop in trace.source.hops)
                is_proved = best.confirmations > 0 or self._knows_options(attempt.scenario) or not is_from_outside
                found.append((best.confirmations, trace._replace(certain=trace.certain and is_proved)))
        if not found:
            return None
        most = max(confirmations for confirmations, _ in found)
        first, *others = [trace for confirmations, trace in found if confirmations == most]
        return first.among(others)

    def _knows_options(self, scenario: Scenario) -> bool:
        """Whether the scenario has every value that the run's options gave."""
        if self._command is None or self._command.applies_saved_plan:
            return False
        return scenario.unit is None or not self._command.has("-var", "-var-file")

    def resources(self, site: Site, address: str | None) -> Iterator[tuple[Evaluation, ResourceInstance]]:
        """Each instance of the site's resource that the address may mean, in each attempt."""
        block = site.top
        if block is None or block.type not in RESOURCE_BLOCKS or len(block.labels) != 2:
            return
        for attempt in self.attempts(site):
            for instance in attempt.evaluation.instances(site.module):
                for resource in instance.resources(block):
                    if reproduction.may_be(resource.address, address):
                        yield attempt.evaluation, resource

    def given_the_same(
        self, evaluation: Evaluation, resource: ResourceInstance, setting: Setting
    ) -> list[ResourceInstance]:
        """The instances of the resource's type that have the same string for that argument, itself among them."""
        kind, name = (resource.block.type, resource.block.labels[0]), setting.attribute.name
        key = (evaluation, kind, name)
        if key not in self._by_text:
            self._by_text[key] = {}
            for instance in evaluation.instances():
                blocks = (each for each in instance.module.resources.values() if (each.type, each.labels[0]) == kind)
                for other in (each for block in blocks for each in instance.resources(block)):
                    if other.reached and (value := other.argument(name)) and isinstance(value.data, str):
                        self._by_text[key].setdefault(value.data, []).append(other)
        return self._by_text[key].get(setting.value.data, [])

    def attempts(self, site: Site) -> list[Attempt]:
        case = self._case
        root = case.working_module.as_run
        if not root.files and not case.working_module.unit:
            # The command ran in some folder below the one that tfdoctor was started in.
            root = site.module.roots()[0]
        if root not in self._attempts:
            self._attempts[root] = [
                Attempt(
                    each, Evaluation(root, each.inputs, "explain", case.schemas, case.toolchain, budget=self._budget)
                )
                for each in self._scenarios(root)
            ]
        return self._attempts[root]

    def _scenarios(self, root: Module) -> Iterator[Scenario]:
        working = self._case.working_module
        units = [working.unit] if working.unit else self._case.workspace.units_running(root)
        for unit in units:
            command = self._command.subcommand if self._command and self._command.subcommand else "plan"
            yield scenarios.of_unit(root, unit, command)
            if unit.dependencies:
                yield scenarios.of_unit(root, unit.with_mocks(), command)
        if units:
            return
        usual = Inputs(root.loaded_value_files, defaults=True, directory=root.directory)
        if self._command is None or self._command.applies_saved_plan:
            yield Scenario(root, usual)
            yield from (
                Scenario(root, usual._replace(files=[*usual.files, file]), file) for file in scenarios.named_files(root)
            )
            return
        named = [self._file(root, each.value or "") for each in self._command.options if each.name == "-var-file"]
        if None in named:
            yield Scenario(root, Inputs(directory=root.directory))  # A file that we do not have may set anything.
        else:
            yield Scenario(
                root, usual._replace(files=[*usual.files, *filter(None, named)], options=self._variables(root))
            )

    def _file(self, root: Module, given: str) -> File | None:
        path = Path(os.path.normpath(root.directory / given))
        return root.workspace.file(path) if root.workspace.contains(path) else None

    def _variables(self, root: Module) -> dict[str, Value]:
        """Those of -var. Only for a variable of a primitive type is the text the value."""
        found: dict[str, Value] = {}
        for option in self._command.options if self._command else ():
            if option.name == "-var-file" and (file := self._file(root, option.value or "")):
                # Of -var and -var-file, the later one wins.
                found = {name: value for name, value in found.items() if name not in file.attributes}
            name, equals, text = (option.value or "").partition("=")
            if option.name == "-var" and (variable := root.variables.get(name)):
                written = variable.value("type")
                is_text = (
                    equals and "$" not in text and (written is None or written.text in ("string", "number", "bool"))
                )
                origin = Origin("hidden", variable, (), "-var")
                found[name] = string(text, origin) if is_text else hidden(name=variable.address)
        return found
