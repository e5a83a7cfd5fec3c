"""Names in .tfvars files that no variable has."""

from collections.abc import Container, Iterator

from tfdoctor.checks import additions
from tfdoctor.checks.context import Context
from tfdoctor.model import Problem
from tfdoctor.workspace import Module
from tfdoctor.workspace.names import loads_by_itself


def check(module: Module, context: Context) -> Iterator[Problem]:
    if not module.files or module.broken or module.unit:
        return
    # No file of values loads in a module that another calls.
    for file in () if module.value_files and module.callers() else module.value_files:
        for name, attribute in file.attributes.items():
            if name in module.variables:
                continue
            # A file that must be named with -var-file may be meant for a backend, or be shared by several roots.
            is_meant = loads_by_itself(file.path.name) or _is_slip(module, name, file.attributes)
            if is_meant and not additions.may_declare(module, context, ("var", name)):
                detail = (
                    f'The root module does not declare a variable named "{name}" '
                    f'but a value was found in file "{file.path.name}".'
                )
                yield Problem("Value for undeclared variable", detail, "warning", location=attribute.name_location)


def _is_slip(module: Module, name: str, given: Container[str]) -> bool:
    from tfdoctor.spelling import nearest

    return nearest(name, [each for each in module.variables if each not in given]) is not None
