"""Values at single places of a module, for a diagnosis that needs one. Only the module itself is evaluated."""

from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Attribute, Expression, Step
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.modules import scenarios
from tfdoctor.semantics.modules.evaluation import Evaluation


def _evaluation(schemas: ModuleSchemas) -> Evaluation:
    """Of the most that is known: the last run that leads to the module has the defaults, if any has."""
    *_, scenario = scenarios.leading_to(schemas.module)
    return Evaluation(scenario.root, scenario.inputs, "plan", schemas.catalogue, schemas.toolchain)


def value_of(schemas: ModuleSchemas, expression: Expression) -> Value | None:
    """For an expression with no `each`, `count` or loop variable in it, in the module's first instance."""
    for instance in _evaluation(schemas).instances(schemas.module):
        with instance.frame("") as frame:
            return frame.evaluate(expression)
    return None


def read_from(schemas: ModuleSchemas, step: Step) -> Value | None:
    """The value that a step such as `.port` reads from: the first that lacks it, or else the first."""
    attribute, evaluation = step.enclosing(Attribute), _evaluation(schemas)
    if attribute is None or not attribute.blocks:
        return None
    seen = evaluation.shared.watched[step] = []
    top = attribute.blocks[0]
    for instance in evaluation.instances(schemas.module):
        evaluation.evaluate(instance, attribute if top.type == "locals" else schemas.module.merged(top))
    lacking = (each.value for each in evaluation.failures if each.node is step)
    return next(lacking, seen[0] if seen else None)
