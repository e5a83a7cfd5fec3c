"""Text that holds only constants: a .tfvars file, a terragrunt.values.hcl, or the value of an option."""

from tfdoctor.evaluator.frame import NoNames, Shared
from tfdoctor.evaluator.interpreter import Interpreter
from tfdoctor.evaluator.values.value import Hop, Key, Origin, Value, hidden, object_value, string
from tfdoctor.hcl import File


def values_of(shared: Shared, file: File) -> Value:
    """An object of the file's attributes."""
    if file.broken or file.blocks:
        return hidden(name=file.name)
    frame = Interpreter(shared, NoNames())
    values: dict[str, Value] = {}
    for name, attribute in file.attributes.items():
        value = hidden(place=attribute) if attribute.calls else frame.evaluate(attribute.value)
        key = Key.of(string(name, Origin("written", attribute)))
        values[key] = value.through(Hop("values-file", name, attribute))
    return object_value(values, Origin("written", next(iter(file.attributes.values()), None)))
