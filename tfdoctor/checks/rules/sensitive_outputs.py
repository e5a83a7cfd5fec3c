"""Outputs of a root module that hold a secret and do not say so."""

from collections.abc import Iterator, Sequence

from tfdoctor.checks.context import Context
from tfdoctor.hcl import Block, Call, Expression, Object, Reference, Template, Tuple
from tfdoctor.model import Problem, Related
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.language import language
from tfdoctor.workspace import Module

_KEEPING_FUNCTIONS = ("base64encode", "format", "join", "jsonencode", "lower", "trimspace", "upper", "yamlencode")
_DEEPEST = 20


def check(module: Module, context: Context) -> Iterator[Problem]:
    secrets = _Secrets(module)
    for output in module.outputs.values():
        value, marked = output.value("value"), output.value("sensitive")
        if output.broken or value is None or (marked and marked.text != "false"):
            continue
        origin = secrets.origin(value)
        if origin and _is_root(module) and not context.dialect(module).predates("output-sensitivity"):
            detail = "Any root module output containing sensitive data must be explicitly marked as sensitive."
            related = (Related(f"{origin.text} is sensitive", origin.location),)
            where = output.header_location
            yield Problem("Output refers to sensitive values", detail, location=where, related=related)


def _is_root(module: Module) -> bool:
    """A child module may return secrets unmarked, so there must be a sign that this one is run directly."""
    if module.callers():
        return False
    if module.backend or module.unit:
        return True
    needs_no_input = all("default" in variable.attributes for variable in module.variables.values())
    runnable = needs_no_input or module.lock_file or module.value_files or module.blocks_of("provider")
    return module.directory == module.workspace.directory and bool(runnable)


class _Secrets:
    """Follows only the ways by which the mark always spreads."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._locals: dict[str, Expression | None] = {}

    def origin(self, expression: Expression, depth: int = 0) -> Expression | None:
        """The part that makes an expression sensitive."""
        parts: Sequence[Expression] = ()
        match expression.unwrapped:
            case Reference(names=("local", name), steps=[_], bound=False) if name in self._module.locals:
                if name not in self._locals and depth < _DEEPEST:
                    self._locals[name] = None
                    self._locals[name] = self.origin(self._module.locals[name].value, depth + 1)
                return self._locals.get(name)
            case Reference(bound=False) as reference if self._is_secret(reference):
                return reference
            case Call(name="sensitive") as call:
                return call
            case Call(name=name, arguments=arguments) if name in _KEEPING_FUNCTIONS:
                parts = arguments
            case Template(parts=inner) | Tuple(items=inner):
                parts = inner
            case Object(items=items):
                parts = [item.value for item in items]
        return next(filter(None, (self.origin(part, depth + 1) for part in parts)), None)

    def _is_secret(self, reference: Reference) -> bool:
        declared = evaluated.declaration(self._module, reference)
        if not isinstance(declared, Block):
            return False
        if declared.type == "resource":
            secret = language().sensitive_attributes.get(declared.labels[0], ())
            return len(reference.names) == 3 and reference.names[2] in secret
        if declared.type == "module" and len(reference.names) == 3 and not evaluated.repetition(declared):
            child = self._module.child(declared.labels[0])
            declared = child.outputs.get(reference.names[2]) if child else None
        marked = declared.value("sensitive") if declared and declared.type in ("variable", "output") else None
        return marked is not None and marked.text == "true"
