"""References to names that are not declared, or that are not references at all."""

from collections.abc import Iterator
from functools import cache, partial

from tfdoctor.checks import additions
from tfdoctor.checks.context import Context
from tfdoctor.hcl import Reference
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.facts import UndeclaredReference
from tfdoctor.workspace import Module

_SCOPED_ROOTS = ("self", "count", "each", "path", "terraform", "tofu")
_UNDECLARED = {
    "var": ("input variable", 'An input variable with the name "{1}" has not been declared.'),
    "local": ("local value", 'A local value with the name "{1}" has not been declared.'),
    "module": ("module", 'No module call named "{1}" is declared in this module.'),
    "data": ("resource", 'A data resource "{1}" "{2}" has not been declared in this module.'),
    "ephemeral": ("resource", 'An ephemeral resource "{1}" "{2}" has not been declared in this module.'),
    "resource": ("resource", 'A managed resource "{1}" "{2}" has not been declared in this module.'),
}
_MANAGED = ("resource", 'A managed resource "{0}" "{1}" has not been declared in this module.')


def check(module: Module, context: Context) -> Iterator[Problem]:
    may_be_added = cache(partial(additions.may_declare, module, context))
    for _, _, reference in evaluated.module_references(module):
        if reference.root in _SCOPED_ROOTS:
            continue
        length = evaluated.name_length(reference)
        if len(reference.names) < length:
            if not context.dialect(module).predates("first-class-expressions"):
                yield _incomplete(reference)
        elif not (module.broken or evaluated.declaration(module, reference) or may_be_added(reference.names[:length])):
            kind, detail = _UNDECLARED.get(reference.root, _MANAGED)
            summary, where = f"Reference to undeclared {kind}", reference.prefix_location(length)
            fact = UndeclaredReference(".".join(reference.names[:length]).removeprefix("resource."))
            yield Problem(summary, detail.format(*reference.names), location=where, facts=(fact,))


def _incomplete(reference: Reference) -> Problem:
    if evaluated.name_length(reference) == 3:
        detail = f'The "{reference.root}" object must be followed by two attribute names: the type and the name.'
    elif reference.root in _UNDECLARED:
        detail = f'The "{reference.root}" object cannot be accessed directly. Instead, access one of its attributes.'
    else:
        detail = "A reference to a resource type must be followed by at least one attribute access."
    fact = UndeclaredReference(".".join(reference.names))
    return Problem("Invalid reference", detail, location=reference.location, facts=(fact,))
