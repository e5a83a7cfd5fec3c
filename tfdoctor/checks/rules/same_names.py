"""Two resources of a root module, at any depth, that evaluate to a name which must be unique."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.model import Problem
from tfdoctor.semantics.modules.evaluation import Evaluation
from tfdoctor.semantics.modules.resources import ResourceInstance, Setting
from tfdoctor.semantics.tracing import settings
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb
from tfdoctor.workspace import Module

FOUND_BEFORE_EVALUATION = True


def check(module: Module, context: Context) -> Iterator[Problem]:
    assessment = context.assessment(module)
    results = [each for each in assessment.results[1:] if each.scenario.root is module] if assessment else []
    for result in results:
        for resource, trace in _pairs(result.evaluation):
            detail = f'{resource.address} and {trace.meant} are given the same "{trace.name}".'
            # Terraform would plan this, and only the service refuses it.
            where = trace.origin.location if trace.origin else resource.block.header_location
            yield Problem(
                "Duplicate object name", detail, "warning", location=where, address=resource.address, facts=(trace,)
            )


def _pairs(evaluation: Evaluation) -> Iterator[tuple[ResourceInstance, Trace]]:
    arguments = shipped.load(built_in_kb() / "_providers" / "unique_names.yaml")["types"]
    earlier: dict[tuple[str, str], list[ResourceInstance]] = {}
    modules = (module for _, module in evaluation.root.module.tree())
    if not any(block.labels[0] in arguments for module in modules for block in module.resources.values()):
        return
    for instance in evaluation.instances():
        for block in instance.module.resources.values() if instance.reached else ():
            name = arguments.get(block.labels[0], "") if block.type == "resource" and not block.broken else ""
            for resource in instance.resources(block) if name in block.attributes else ():
                value = resource.argument(name)
                if value and resource.reached and isinstance(value.data, str) and value.data:
                    others = earlier.setdefault((block.labels[0], value.data), [])
                    if trace := settings.same_name(
                        resource, Setting((name,), block.attributes[name], value), others[-20:]
                    ):
                        yield resource, trace
                    others.append(resource)
