"""A provider's definition of a block, as types. It states only what holds for every release that may be in use."""

from typing import NamedTuple

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.hcl import Block
from tfdoctor.schemas import Schemas, Shape
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.module_schemas import ModuleSchemas
from tfdoctor.semantics.rejections.by_history import rejects
from tfdoctor.workspace import Module, Toolchain


class ArgumentType(NamedTuple):
    type: Type
    required: bool


class BlockLayout(NamedTuple):
    """Of a resource, or of a block inside it."""

    block: Block
    """The resource."""
    top: BlockSchema
    """The resource's."""
    schema: BlockSchema

    @property
    def type(self) -> Type:
        return Type("record", layout=self)

    def nested(self, name: str) -> "BlockLayout | None":
        inner = self.schema.nested(name)
        return self._replace(schema=inner) if inner and inner.record.names else None

    def attribute_type(self, name: str) -> Type | None:
        """As an expression reads it. None only if no such release has it."""
        shape = self.schema.answer(_one_shape, name)
        if shape is None:
            return None if rejects([self.schema], name, "reference") else types.UNSEEN
        written = shape.type if not shape.block else "object" if shape.type == "single" else f"{shape.type}(object)"
        nested = self.nested(name) if "object" in written else None
        return _with_records(types.parse(written), nested.type if nested else types.RECORD)

    def argument(self, name: str) -> ArgumentType | None:
        """None unless it is an argument of one type in all those releases."""
        return self.schema.answer(_argument, name)


class Layouts:
    """Those of the blocks that have been asked for."""

    def __init__(self, schemas: Schemas, toolchain: Toolchain) -> None:
        self._schemas, self._toolchain = schemas, toolchain
        self._modules: dict[Module, ModuleSchemas] = {}
        self._blocks: dict[Block, BlockLayout | None] = {}

    def of(self, module: Module, block: Block) -> BlockLayout | None:
        """The provider's definition of a resource, data source or `provider` block."""
        if block not in self._blocks:
            if module not in self._modules:
                self._modules[module] = ModuleSchemas(module, self._schemas, self._toolchain)
            schema = self._modules[module].of(block)
            self._blocks[block] = BlockLayout(block, schema, schema) if schema and schema.exists else None
        return self._blocks[block]


def _argument(schema: BlockSchema, name: str) -> ArgumentType | None:
    shape = schema.answer(_one_shape, name)
    return ArgumentType(types.parse(shape.type), shape.required) if shape and not shape.block else None


def _one_shape(schema: BlockSchema, name: str) -> Shape | None:
    shapes = schema.shapes_of(name)
    if len({(shape.type, shape.block) for shape in shapes}) != 1:
        return None
    return shapes[0]._replace(required=all(shape.required for shape in shapes))


def _with_records(type_: Type, record: Type) -> Type:
    if type_.members:
        return type_._replace(members=(_with_records(type_.element, record),))
    return record if type_.kind == "record" else type_.of_values(unknown=True)
