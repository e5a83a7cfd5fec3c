"""Compares a module with its schemas. It reports only what every release that may be in use rejects.

Each problem is in the engine's own words, and one about a name carries the `Rejection` that says why.
"""

from collections.abc import Iterator

from tfdoctor.model import Problem
from tfdoctor.semantics.conformance import bodies, references
from tfdoctor.semantics.module_schemas import ModuleSchemas


def problems(schemas: ModuleSchemas) -> Iterator[Problem]:
    """All but those in the arguments of module calls, which no provider's release changes."""
    if schemas.apply:
        yield from bodies.problems(schemas)
        yield from references.problems(schemas)
