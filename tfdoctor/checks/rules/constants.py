"""References and calls in settings that are read before anything is evaluated."""

from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Attribute, Block, Call, Conditional, For, Literal, Reference
from tfdoctor.model import Problem
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.evaluated import per_block
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module

# By the types of the enclosing blocks: each constant argument, with the feature that lets it use variables, if any.
_CONSTANTS: dict[tuple[str, ...], dict[str, str | None]] = {
    ("variable",): dict.fromkeys(("default", "description", "sensitive", "nullable")),
    ("output",): dict.fromkeys(("description", "sensitive")),
    ("terraform",): {"required_version": None},
    ("provider",): {"alias": None},
    ("module",): dict.fromkeys(("source", "version"), "source-variables"),
    ("resource", "lifecycle"): {"create_before_destroy": None, "prevent_destroy": "prevent-destroy-variables"},
}
_STATIC_LISTS: dict[tuple[str, ...], str] = {
    ("resource", "lifecycle"): "ignore_changes",
    **{(kind,): "depends_on" for kind in (*evaluated.REPEATABLE_BLOCKS, "output")},
}
_ARGUMENTS = frozenset(_STATIC_LISTS.values()).union(*_CONSTANTS.values())


def check(module: Module, context: Context) -> Iterator[Problem]:
    dialect = context.dialect(module)
    validations_stand_alone = dialect.lacks_feature("validation-references")
    for block in module.blocks:
        for attribute in _candidates(block):
            yield from _attribute(dialect, attribute)
        if validations_stand_alone and block.type == "variable" and not block.broken:
            yield from _validation(block)
    for file in module.value_files:
        # Terragrunt once kept its own settings, with function calls, in terraform.tfvars.
        if not file.broken and not file.is_json and "terragrunt" not in file.attributes:
            yield from (problem for attribute in file.attributes.values() for problem in _value(module, attribute))


def _value(module: Module, attribute: Attribute) -> Iterator[Problem]:
    """The engine evaluates only the value that a variable ends up with."""
    for problem in _not_constant(attribute):
        runs, loaded = module.as_run, module.loaded_value_files
        is_undeclared = runs.files and attribute.name not in (*runs.variables, *module.variables)
        later = loaded[loaded.index(attribute.file) + 1 :] if attribute.file in loaded else []
        is_replaced = any(attribute.name in file.attributes for file in later)
        yield problem._replace(severity="warning") if is_undeclared or is_replaced else problem


@per_block
def _candidates(block: Block) -> Iterator[Attribute]:
    for attribute in () if block.broken or block.type == "locals" else block.all_attributes:
        is_static = attribute.name in _ARGUMENTS or block.type == "terraform"
        if is_static and not attribute.file.is_json and not isinstance(attribute.value, Literal):
            yield attribute


def _attribute(dialect: Dialect, attribute: Attribute) -> Iterator[Problem]:
    path = tuple(block.type for block in attribute.blocks)
    if path[:2] in (("terraform", "backend"), ("terraform", "cloud")):
        if dialect.lacks_feature("backend-variables"):
            yield from _not_constant(attribute)
    elif attribute.name in _CONSTANTS.get(path, ()):
        feature = _CONSTANTS[path][attribute.name]
        if feature is None or dialect.lacks_feature(feature):
            yield from _not_constant(attribute)
    elif attribute.name == _STATIC_LISTS.get(path):
        value = attribute.value
        if isinstance(value, Call | Conditional | For) or (isinstance(value, Reference) and value.text != "all"):
            detail = "A static list expression is required."
            yield Problem("Invalid expression", detail, location=value.location)


def _not_constant(attribute: Attribute) -> Iterator[Problem]:
    """One problem for each attribute, since they share a cause."""
    found: list[Reference | Call] = [*attribute.references, *attribute.calls]
    first = min((node for node in found if not evaluated.is_conditional(node)), key=lambda n: n.start, default=None)
    if isinstance(first, Reference):
        yield Problem("Variables not allowed", "Variables may not be used here.", location=first.location)
    elif first:
        detail = "Functions may not be called here."
        yield Problem("Function calls not allowed", detail, location=first.location)


def _validation(variable: Block) -> Iterator[Problem]:
    own = ("var", *variable.labels)
    for rule in variable.blocks_of("validation"):
        condition = rule.attributes.get("condition")
        for reference in condition.references if condition else ():
            if reference.names[:2] != own:
                detail = f'The condition for variable "{own[-1]}" can only refer to the variable itself.'
                summary = "Invalid reference in variable validation"
                yield Problem(summary, detail, location=reference.location)
