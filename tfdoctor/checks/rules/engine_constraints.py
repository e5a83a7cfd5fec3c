"""`required_version` settings, in a root module and those that it calls, that no release can satisfy together."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.model import Problem, Related
from tfdoctor.semantics.facts import UnmetConstraint
from tfdoctor.storage.folders import is_generated
from tfdoctor.workspace import Module


def check(module: Module, context: Context) -> Iterator[Problem]:
    engine = context.toolchain.engine
    # A known release is compared with each setting. OpenTofu, from 1.12, ignores the setting in a .tf file.
    if engine.release or "opentofu" in (engine.name or module.registry or "") or module.callers():
        return
    tree = [each for _, each in module.tree()]
    if any(".tofu" in file.path.name for each in tree for file in each.files):
        return
    stated = {constraint: setting.value for each in reversed(tree) for setting, constraint in each.engine_constraints}
    final = [each for each in reversed(stated) if all(term.version.final for term in each.terms)]
    for one, other in combinations_with_replacement(final, 2):
        if not (one & other).satisfiable:
            values = sorted({stated[one]: 0, stated[other]: 0}, key=lambda value: is_generated(value.file.path))
            related = (Related(f"this asks for {value.string}", value.location) for value in values[1:])
            detail = f"No Terraform version satisfies {one & other}."
            found = problem("Unsupported Terraform Core version", detail, values[0], *related)
            yield found._replace(facts=(UnmetConstraint("", one & other),))
            return
