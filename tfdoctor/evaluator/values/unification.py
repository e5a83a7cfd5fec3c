"""The one type that several values can all take: for the results of a conditional, or the elements of a list."""

from collections.abc import Sequence

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type


def unify(given: Sequence[Type]) -> Type | None:
    """None only if there is certain to be none. `UNSEEN` stands wherever the answer cannot be told."""
    if not given:
        return types.ANY
    if all(each is given[0] or each == given[0] for each in given) and not given[0].holds("record"):
        return given[0]
    kinds = {each.kind for each in given}
    if kinds & {"unseen", "any"}:
        rest = kinds - {"unseen", "any"}
        if "string" in rest and rest <= set(types.PRIMITIVES):
            return types.STRING
        return Type(rest.pop()) if "unseen" not in kinds and rest in ({"number"}, {"bool"}) else types.UNSEEN
    if kinds <= set(types.PRIMITIVES):
        return types.STRING if "string" in kinds else None
    if kinds <= set(types.SEQUENCES):
        return _sequences(given, {str(kind) for kind in kinds})
    if kinds <= {"map", "object", "record"}:
        return _mappings(given, {str(kind) for kind in kinds})
    return None


def _sequences(given: Sequence[Type], kinds: set[str]) -> Type | None:
    if kinds == {"tuple"} and len({len(each.members) for each in given}) == 1:
        return _member_by_member(given)
    element = unify([member for each in given for member in each.members])
    if "set" in kinds:
        # Terraform then picks one of the given types, where it otherwise makes a new one.
        if kinds == {"set"}:
            return element and types.set_of(element)
        chosen = types.list_of(element) if element and "list" in kinds else element and types.set_of(element)
        return chosen if chosen in given else types.UNSEEN
    return types.list_of(element) if element else _doubtful(given)


def _mappings(given: Sequence[Type], kinds: set[str]) -> Type | None:
    if "record" in kinds:
        return given[0] if kinds == {"record"} and all(each == given[0] for each in given) else types.UNSEEN
    if kinds == {"object"} and len({each.names for each in given}) == 1:
        return _member_by_member(given)
    element = unify([member for each in given for member in each.members])
    return types.map_of(element) if element else _doubtful(given)


def _member_by_member(given: Sequence[Type]) -> Type | None:
    members = [unify(column) for column in zip(*(each.members for each in given), strict=True)]
    found = tuple(member for member in members if member)
    return given[0]._replace(members=found) if len(found) == len(members) else None


def _doubtful(given: Sequence[Type]) -> Type | None:
    """Given a list or map among the types, Terraform goes on to try looser conversions, which we do not follow."""
    return types.UNSEEN if len({each.kind for each in given}) > 1 else None
