"""What evaluation proves about one module, over every run that is known to lead to it."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Budget
from tfdoctor.hcl import Node, is_forgiven
from tfdoctor.schemas import Schemas
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.modules import scenarios
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.inputs import Inputs
from tfdoctor.semantics.modules.run import Mode
from tfdoctor.semantics.modules.scenarios import Scenario
from tfdoctor.workspace import Module, Toolchain


class ScenarioResult(NamedTuple):
    scenario: Scenario
    evaluation: Evaluation
    failures: Sequence[Failure]


class Assessment:
    """All the runs share one budget, and read each data file and declaration once between them."""

    def __init__(self, module: Module, schemas: Schemas, toolchain: Toolchain) -> None:
        self.budget = Budget()
        self.results: list[ScenarioResult] = []
        """That of `validate` comes first."""
        self._entered: set[Node] = set()
        has_every_file = not module.workspace.units_running(module)
        directory = module.directory if has_every_file and scenarios.is_run_directly(module) else None
        alone = Scenario(module, Inputs(directory=directory, has_every_file=has_every_file))
        for scenario in chain([alone], scenarios.leading_to(module)):
            if not self.budget.spend(1):
                break
            mode: Mode = "validate" if scenario is alone else "plan"
            evaluation = Evaluation(scenario.root, scenario.inputs, mode, schemas, toolchain, budget=self.budget)
            if self.results:
                evaluation.build_on(self.results[0].evaluation)
            failures = chain(evaluation.evaluate_all(module), scenario.failures)
            self.results.append(
                ScenarioResult(scenario, evaluation, [each for each in failures if _belongs_to(module, each)])
            )
            self._entered |= evaluation.shared.entered if scenario.is_certain else set()

    def comes_to(self, node: Node) -> bool:
        """Whether a run is certain to evaluate the node, and no `try` forgives its failure."""
        guard = next(evaluated.guards(node), None)
        return (guard is None or guard in self._entered) and not is_forgiven(node)


def _belongs_to(module: Module, failure: Failure) -> bool:
    """Another of the user's modules has an assessment of its own. A file of values and a downloaded module have not."""
    owner = module.workspace.module(failure.node.file.path.parent)
    is_configuration = any(file is failure.node.file for file in owner.files)
    if is_configuration:
        return owner is module or owner.downloaded
    return failure.rule is not None and failure.rule.file.path.parent == module.directory
