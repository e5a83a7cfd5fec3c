"""What Terraform makes of a unit's inputs and arguments, which reach it as text."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Shared
from tfdoctor.evaluator.functions.definitions import CannotTellError
from tfdoctor.evaluator.functions.formatting import json_text
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import HIDDEN, Origin, TooLargeError, Value, hidden
from tfdoctor.hcl import Block, File
from tfdoctor.terragrunt.json_form import obscured, with_elements
from tfdoctor.terragrunt.texts import UNKNOWN
from tfdoctor.terragrunt.unit import Unit
from tfdoctor.terragrunt.values_files import values_of

_TEXT_TYPES = ("string", "number", "bool")
_DEFAULT_FILES = ("terraform.tfvars", "terraform.tfvars.json")
_TEMPLATE_MARKERS = ("${", "%{")


class Given(NamedTuple):
    """What a unit gives to the root module, besides the files of values that load by themselves."""

    environment: dict[str, Value]
    files: list[File]
    """Those of -var-file, which come after the ones that load by themselves."""
    options: dict[str, Value]
    """Those of -var. A variable that something hidden may set is here too, as a hidden value."""
    failures: list[Failure]
    """For each string that Terraform must parse as an expression, and cannot."""


def given(unit: Unit, variables: Mapping[str, Block], command: str = "plan") -> Given:
    """For the `variable` blocks of the unit's module, by name. A null input is null there too, not the default."""
    inputs, extra = unit.inputs, unit.extra_arguments(command)
    shared = unit.configuration.run.shared(unit.directory)
    result = Given({}, extra.files, {}, [])
    for name, variable in variables.items():
        value = inputs.values.get(name) or inputs.unlisted
        is_overridden = name in extra.options or any(name in file.attributes for file in extra.files)
        is_certain = extra.is_complete and not _may_be_written(unit, name)
        # A null goes into an .auto.tfvars file, which wins over terraform.tfvars and the environment.
        if value and (value.is_null or not value.known):
            is_certain &= is_overridden or not _is_in_default_file(unit, name)
        else:
            value = extra.environment.get(name, value)
        if value:
            # Terraform complains of text that it cannot parse only if nothing replaces it.
            failures = result.failures if is_certain and not is_overridden else []
            result.environment[name] = value if value.is_null else _received(shared, variable, value, failures)
        if not is_certain:
            result.options[name] = hidden(name="what Terragrunt adds to the command")
        elif name in extra.options:
            result.options[name] = _received(shared, variable, extra.options[name], result.failures)
    return result


def _is_in_default_file(unit: Unit, name: str) -> bool:
    folders = (unit.directory, *unit.source.candidates)
    files = (unit.configuration.run.file(folder / each) for folder in folders for each in _DEFAULT_FILES)
    return any(file and name in file.attributes for file in files)


def _may_be_written(unit: Unit, name: str) -> bool:
    """Whether a hook or `generate` may write a file of values that sets the variable."""
    for file in unit.generated_files:
        may_hold_values = file.path is None or ".tfvars" in file.path
        if may_hold_values and not file.is_disabled and any(name in text or UNKNOWN in text for text in file.texts):
            return True
    return any("tfvars" in hook.text for hook in unit.hooks)


def _received(shared: Shared, variable: Block, value: Value, failures: list[Failure]) -> Value:
    """Terragrunt passes a string as it is, and anything else as JSON."""
    if value.all_marks:
        # Text carries no mark, so Terraform does not hold it secret. It is still not for us to show.
        return hidden(place=value.origin.place)
    if variable.broken or not value.known or value.type.kind == "record":
        return obscured(value)
    written = variable.value("type")
    if written and written.text.strip('"') not in _TEXT_TYPES:
        return _parsed(shared, variable, value, failures) if isinstance(value.data, str) else _decoded(value)
    if isinstance(value.data, str):
        return value
    with suppress(CannotTellError, TooLargeError):
        if (decoded := _decoded(value)).whole:
            return value.recast(types.STRING, json_text(decoded))
    return value.recast(types.STRING, HIDDEN)


def _decoded(value: Value) -> Value:
    """Terraform reads the JSON as HCL, where `${` starts a template unless that release of Terragrunt escapes it."""
    data = value.data
    if isinstance(data, str) and _has_template(data):
        return value.recast(types.STRING, HIDDEN)
    if value.type.kind == "record" or (isinstance(data, dict) and any(map(_has_template, data))):
        return obscured(value)
    return with_elements(value, _decoded)


def _has_template(text: str) -> bool:
    return any(marker in text for marker in _TEMPLATE_MARKERS)


def _parsed(shared: Shared, variable: Block, text: Value, failures: list[Failure]) -> Value:
    """For any type but a primitive one, even `any`, the string is read as an expression."""
    file = File(Path("value.tfvars"), "value.tfvars", f"value = {text.data.strip()}\n".encode(errors="replace"))
    attribute = file.attributes.get("value")
    if file.broken or attribute is None or len(file.items) > 1:
        # Our parser is not Terraform's, so only text that does not even start like a value is called wrong.
        summary = None if text.data.lstrip()[:1] in tuple('[{("<') else "Invalid expression"
    elif attribute.references or attribute.calls:
        summary = "Variables not allowed" if attribute.references else "Function calls not allowed"
    else:
        with suppress(TooLargeError):
            values = values_of(shared, file)
            value = _placed(values.data["value"], text.origin) if values.known else values
            return text.recast(value.type, value.data)
        summary = None
    if summary:
        detail = f"The type of {variable.address} makes Terraform read this string as an expression, and it is not one."
        failures.append(Failure("wrong-type", summary, detail, text.hops[-1].node, text, rule=variable))
    return obscured(text)


def _placed(value: Value, origin: Origin) -> Value:
    """With everything in it, keys too, coming from the string that was parsed."""
    if isinstance(value.data, dict):
        value = value.recast(value.type, {str(key): each for key, each in value.data.items()})
    return with_elements(value, lambda each: _placed(each, origin)).with_origin(origin)
