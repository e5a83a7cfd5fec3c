"""Calls a function: checks the arguments against its signature, and then computes what can be computed."""

import re
from typing import Any

from tfdoctor.evaluator.failure import Failure, FailureKind
from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.functions import (  # noqa: F401 - each registers its functions
    arithmetic,
    casts,
    decoding,
    decoding_yaml,
    files,
    formatting,
    lists,
    maps,
    networks,
    patterns,
    sets,
    strings,
)
from tfdoctor.evaluator.functions.definitions import DEFINITIONS, CallError, CannotTellError, Invocation
from tfdoctor.evaluator.functions.signatures import Signature, signatures
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.conversion import MismatchError, convert
from tfdoctor.evaluator.values.value import UNTIL_APPLY, Origin, Value, boolean, hidden, marks_of, unknown
from tfdoctor.hcl import Call

_UNTIL_APPLY = ("bcrypt", "timestamp", "uuid")


def call(frame: Frame, node: Call) -> Value:
    name = node.name.removeprefix("core::")
    if name == "convert" or (name in ("try", "can") and node.expanded):
        return frame.doubt(types.UNSEEN, node)  # A type, or what may fail, is not to be evaluated as an argument.
    if name == "try" and node.arguments:
        return _try(frame, node)
    if name == "can" and len(node.arguments) == 1:
        return _can(frame, node)
    count = len(frame.failures)
    arguments = _arguments(frame, node)
    own, signature = frame.names.function(name), signatures().get(name)
    if len(frame.failures) > count:
        return hidden(place=node)
    if arguments is None:
        return frame.doubt(signature.result if signature else types.UNSEEN, node)
    if own or signature is None:
        return own(frame, node, arguments) if own else frame.doubt(types.UNSEEN, node, *arguments)
    converted = _converted(frame, node, signature, arguments)
    return hidden(place=node) if converted is None else _result(frame, node, signature, converted)


def _arguments(frame: Frame, node: Call) -> list[Value] | None:
    """With a final `...` spread out. None if that cannot be done."""
    arguments = [frame.evaluate(each) for each in node.arguments]
    if not node.expanded:
        return arguments
    last = arguments.pop()
    if last.is_null or last.type.kind not in (*types.SEQUENCES, "unseen"):
        detail = "The expanding argument (indicated by ...) must be of a tuple, list, or set type."
        kind: FailureKind = "null" if last.is_null else "wrong-type"
        frame.fail(kind, "Invalid expanding argument value", detail, node.arguments[-1], last, function=node.name)
    return arguments + last.elements() if isinstance(last.data, list) else None


def _facts(node: Call, signature: Signature, arguments: list[Value]) -> dict[str, Any]:
    """What every failure of a call records."""
    return {"function": signature.name, "call": node, "arguments": tuple(arguments)}


def _converted(frame: Frame, node: Call, signature: Signature, arguments: list[Value]) -> list[Value] | None:
    name, wanted = signature.name, len(signature.parameters)
    if len(arguments) < wanted or (len(arguments) > wanted and not signature.variadic):
        is_short = len(arguments) < wanted
        summary = f"{'Not enough' if is_short else 'Too many'} function arguments"
        detail = f'Function "{name}" expects {"" if is_short else "only "}{wanted} argument(s).'
        detail += f' Missing value for "{signature.parameters[len(arguments)].name}".' if is_short else ""
        frame.fail("argument-count", summary, detail, node, hidden(place=node), **_facts(node, signature, arguments))
        return None
    converted = []
    for at, value in enumerate(arguments):
        parameter = signature.parameter(at)
        assert parameter is not None
        if value.is_null and not parameter.nullable:
            _refuse_argument(frame, node, signature, arguments, at, None)
            return None
        try:
            converted.append(convert(value, parameter.type))
        except MismatchError as error:
            _refuse_argument(frame, node, signature, arguments, at, error)
            return None
    return converted


def _refuse_argument(
    frame: Frame, node: Call, signature: Signature, arguments: list[Value], at: int, mismatch: MismatchError | None
) -> None:
    """With no `mismatch`, it is refused for being null."""
    parameter, written = signature.parameter(at), node.arguments[min(at, len(node.arguments) - 1)]
    assert parameter is not None
    detail = f'Invalid value for "{parameter.name}" parameter: {mismatch or "argument must not be null"}.'
    facts = _facts(node, signature, arguments) | {"mismatch": mismatch}
    kind: FailureKind = "wrong-type" if mismatch else "null"
    frame.fail(kind, "Invalid function argument", detail, written, arguments[at], **facts)


def _result(frame: Frame, node: Call, signature: Signature, arguments: list[Value]) -> Value:
    name, definition = signature.name, DEFINITIONS.get(signature.name)
    if name in _UNTIL_APPLY:
        return Value(signature.result, UNTIL_APPLY, Origin("attribute", node, (), f"{name}()"))
    size, are_whole = 0, True
    for each in arguments:
        size, are_whole = size + each.size, are_whole and each.whole
    frame.shared.budget.spend(size // 8)
    # An unknown argument may turn out to be null, or of another type.
    frame.doubts += not are_whole
    try:
        if definition is None:
            raise CannotTellError
        result = definition.compute(Invocation(frame, node, Origin("computed", node, tuple(arguments))), *arguments)
    except CannotTellError:
        result = frame.doubt(signature.result, node, *arguments)
        if arguments and are_whole:
            # It proves nothing. But if a log says that this call failed, these are the values that it was given.
            detail = f'Call to function "{name}" failed.'
            facts = _facts(node, signature, arguments)
            frame.suspect("bad-value", "Error in function call", detail, node, arguments[-1], **facts)
    except CallError as error:
        return _refuse(frame, node, signature, arguments, error)
    frame.shared.budget.spend(result.size // 32)
    frame.doubts += result.whole and result.type.holds("unseen")  # So it rests on a conversion that we only presume.
    marking = definition.marking if definition else "all"
    if marking == "all":
        return result.marked(marks_of(arguments))
    for each in arguments if marking == "outer" else ():
        result = result.marked(each.marks)
    return result


def _refuse(frame: Frame, node: Call, signature: Signature, arguments: list[Value], error: CallError) -> Value:
    culprit = arguments[error.culprit] if isinstance(error.culprit, int) and arguments else error.culprit
    value = culprit if isinstance(culprit, Value) else hidden(place=node)
    why = str(error)
    for secret in (each.data for each in arguments if each.marks and each.type.kind == "number"):
        why = re.sub(rf"(?<!\d){re.escape(str(secret))}(?!\d)", "…", why)
    detail = f'Call to function "{signature.name}" failed: {why}.'
    # Terraform does not run a function while the type of an argument is unknown.
    is_put_off = frame.shared.validating and any(each.type.kind == "unseen" for each in arguments)
    facts = _facts(node, signature, arguments) | {"other": error.key, "needs": "instance" if is_put_off else None}
    return frame.fail(error.kind, "Error in function call", detail, node, value, **facts)


def _try(frame: Frame, node: Call) -> Value:
    count, latent, doubts = len(frame.failures), len(frame.latent), frame.doubts
    failures = []
    for argument in node.arguments:
        frame.doubts = doubts
        value = frame.evaluate(argument)
        failed = frame.take_failures(count)
        del frame.latent[latent:]
        if not failed:
            break
        failures.append(failed[0])
    else:
        whole = failures[0].within(node, "no expression succeeded.")
        frame.failures.append(whole._replace(function=whole.function or "try"))
        return hidden(place=node)
    is_unknown_to_terraform = value.waits_for_apply or (frame.shared.validating and not value.whole)
    if frame.doubts > doubts or is_unknown_to_terraform or _lacks_a_file(failures):
        return unknown(types.UNSEEN, node, value)
    first = failures[0] if failures else None
    if first and first.kind == "missing-key" and first.other and value.origin.place is argument:
        return value.with_origin(Origin("fallback", argument, (first.value, first.other)))
    return value


def _lacks_a_file(failures: list[Failure]) -> bool:
    """Code that forgives a missing file expects it to be there on some machines, so its absence here proves nothing."""
    return any(each.kind == "missing-file" for each in failures)


def _can(frame: Frame, node: Call) -> Value:
    count, latent, doubts = len(frame.failures), len(frame.latent), frame.doubts
    value = frame.evaluate(node.arguments[0])
    failed = frame.take_failures(count)
    del frame.latent[latent:]
    is_certain, frame.doubts = frame.doubts == doubts and not value.waits_for_apply, doubts
    if _lacks_a_file(failed):
        return hidden(types.BOOL, node)
    if failed:
        inputs = tuple(filter(None, (failed[0].value, failed[0].other)))
        return boolean(False, Origin("computed", node, inputs))
    return boolean(True, Origin("computed", node, (value,))) if is_certain else unknown(types.BOOL, node, value)
