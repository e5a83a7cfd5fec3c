"""How much a failure in one scenario proves, since a real run may be given other values."""

from tfdoctor.checks.context import Context
from tfdoctor.model import Location, Related
from tfdoctor.semantics.modules.scenarios import Scenario
from tfdoctor.semantics.tracing.sources import Source
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Module

FAILS_IN_UNIT = "it fails in this unit"


def is_certain(scenario: Scenario, context: Context) -> bool:
    """Whether it stands for every run, or for the file of values that the user asked about."""
    return scenario.is_certain or (scenario.named_file is not None and scenario.named_file.path in context.named_files)


def rests_on_placeholder(trace: Trace, scenario: Scenario) -> bool:
    """Whether the value is only a stand-in for one that a real run gets from elsewhere."""
    sources = (trace.source, *trace.others)
    return any(_is_placeholder(each, scenario.root) for each in sources) and scenario.is_set_elsewhere


def _is_placeholder(source: Source, root: Module) -> bool:
    """Whether it is a root variable's default such as null or "", which stands for "not set"."""
    is_default = any(hop.kind == "default" and hop.node.file in root.files for hop in source.hops)
    return is_default and source.value.data in (None, "", [], {})


def condition(scenario: Scenario, where: Location, needs: str | None = None) -> Related:
    """Why a failure is only a warning. `needs` is as in `Failure`."""
    if file := scenario.named_file:
        return Related("it fails when -var-file names this file", Location(file.name, 1, path=file.path))
    if needs == "instance":
        return Related("it fails as soon as `count` or `for_each` makes an instance", where)
    if needs == "provisioner":
        return Related("it fails during apply, when a provisioner runs", where)
    return Related("it fails with the defaults of the root module's variables, which a run may replace", where)


def failing_unit(scenario: Scenario, trace: Trace, where: Location) -> list[Related]:
    """Names the Terragrunt unit under which a module fails, unless the value was written in that unit's own file."""
    file = scenario.unit and scenario.unit.file
    is_in_module = where.path is not None and where.path.suffix != ".hcl"
    if not file or not is_in_module or (trace.origin and trace.origin.location.path == file.path):
        return []
    return [Related(FAILS_IN_UNIT, Location(file.name, 1, path=file.path))]
