"""The plain Python form of a setting's value."""

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import Value


def truth(value: Value) -> bool | None:
    """None unless it is known to be true or false."""
    if value.type in (types.BOOL, types.STRING) and value.known:
        return {True: True, "true": True, False: False, "false": False}.get(value.data)
    return None


def strings(value: Value) -> list[str] | None:
    """None unless it is a list of known strings."""
    if isinstance(value.data, list) and all(isinstance(each.data, str) for each in value.data):
        return [each.data for each in value.data]
    return None
