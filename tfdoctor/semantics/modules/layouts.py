"""A provider's definition of a block, as types. It states only what holds for every release that may be in use."""

from functools import lru_cache
from typing import NamedTuple

from tfdoctor.checks import conformance
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.schemas import Shape
from tfdoctor.schemas.verdicts import Scope


class Argument(NamedTuple):
    type: Type
    required: bool


class BlockLayout(NamedTuple):
    scope: Scope

    @property
    def type(self) -> Type:
        return Type("record", layout=self)

    def nested(self, name: str) -> "BlockLayout | None":
        child = self.scope.item.child(name)
        return BlockLayout(Scope(child, self.scope.constraint)) if child and child.names else None

    def attribute_type(self, name: str) -> Type | None:
        """As an expression reads it. None only if no such release has it."""
        return _attribute_type(self, name)

    def argument(self, name: str) -> Argument | None:
        """None unless it is an argument of one type in all those releases."""
        return _argument(self, name)


def _one_shape(layout: BlockLayout, name: str) -> Shape | None:
    shapes = conformance.shapes_of(layout.scope, name)
    if len({(shape.type, shape.block) for shape in shapes}) != 1:
        return None
    return shapes[0]._replace(required=all(shape.required for shape in shapes))


@lru_cache(maxsize=4096)
def _argument(layout: BlockLayout, name: str) -> Argument | None:
    shape = _one_shape(layout, name)
    return Argument(types.parse(shape.type), shape.required) if shape and not shape.block else None


@lru_cache(maxsize=4096)
def _attribute_type(layout: BlockLayout, name: str) -> Type | None:
    shape = _one_shape(layout, name)
    if shape is None:
        return None if conformance.rejects([layout.scope], name, "reference") else types.UNSEEN
    written = shape.type if not shape.block else "object" if shape.type == "single" else f"{shape.type}(object)"
    nested = layout.nested(name)
    return _with_records(types.parse(written), nested.type if nested else types.RECORD)


def _with_records(type_: Type, record: Type) -> Type:
    if type_.members:
        return type_._replace(members=(_with_records(type_.element, record),))
    return record if type_.kind == "record" else type_.of_values(unknown=True)
