"""Blocks and attributes."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

from tfdoctor.hcl.expressions import Call, Expression, Reference, Traversal
from tfdoctor.hcl.node import Node, Segment
from tfdoctor.model import Location

RESOURCE_BLOCKS = ("resource", "data", "ephemeral")
"""The blocks whose labels are a provider's type and a name."""

_ADDRESS_PREFIXES = {"resource": (), "variable": ("var",)}


class Attribute(Node):
    """`name = value`."""

    parent: Block | None

    def __init__(self, name: str, name_node: Node, value: Expression) -> None:
        super().__init__(value.segment, name_node.start, value.end, (value,))
        self.name = name
        self.value = value
        self._name_node = name_node
        self.all_references: list[Reference] = []
        self.calls: list[Call] = []
        self.traversals: list[Traversal] = []
        for node in value.walk():
            if type(node) is Reference:
                self.all_references.append(node)
            elif type(node) is Call:
                self.calls.append(node)
            elif type(node) is Traversal:
                self.traversals.append(node)

    @property
    def name_location(self) -> Location:
        return self._name_node.location

    @property
    def header_location(self) -> Location:
        """The name, which is to an argument what the header is to a block."""
        return self.name_location

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The enclosing blocks, outermost first."""
        return self.parent.lineage if self.parent else ()

    @property
    def iterators(self) -> Mapping[str, Block]:
        """The `dynamic` blocks whose iterator is in scope here, by its name."""
        block = self.parent.parent if self.parent and self.name == "for_each" else self.parent
        return block.iterators if block else {}

    @property
    def references(self) -> Sequence[Reference]:
        """The references that no `for` or `dynamic` binds. Keywords, such as `string` in a type, are among them."""
        if not self.all_references:
            return ()
        iterators = self.iterators
        return [found for found in self.all_references if not found.bound and found.root not in iterators]


class Body:
    """What a block or a file holds."""

    items: Sequence[Attribute | Block]
    """In source order, duplicates included."""

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        """Its own attributes by name. Of duplicates, the first counts."""
        found: dict[str, Attribute] = {}
        for item in self.items:
            if isinstance(item, Attribute):
                found.setdefault(item.name, item)
        return found

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(item for item in self.items if isinstance(item, Block))

    @cached_property
    def all_attributes(self) -> tuple[Attribute, ...]:
        """The attributes at any depth, in source order."""
        found: list[Attribute] = []
        for item in self.items:
            found += item.all_attributes if isinstance(item, Block) else (item,)
        return tuple(found)

    def blocks_of(self, block_type: str) -> list[Block]:
        return [block for block in self.blocks if block.type == block_type]

    def value(self, name: str) -> Expression | None:
        attribute = self.attributes.get(name)
        return attribute.value if attribute else None

    def string(self, name: str) -> str | None:
        """The attribute's value, if it is a plain string."""
        value = self.value(name)
        return value.string if value else None


class Block(Node, Body):
    """`type "label" { ... }`. In JSON, only the blocks of the language itself; a provider's look like attributes."""

    parent: Block | None

    def __init__(
        self,
        block_type: str,
        type_node: Node,
        label_nodes: Sequence[Expression],
        items: Sequence[Attribute | Block],
        brace: int,
        end: int,
        *,
        start: int | None = None,
        broken: bool = False,
    ) -> None:
        super().__init__(type_node.segment, type_node.start if start is None else start, end, items)
        self.type = block_type
        self.labels = tuple(label.text if label.string is None else label.string for label in label_nodes)
        self.label_nodes = label_nodes
        """The labels as syntax, whose ranges include their quotes."""
        self.items = items
        self.broken = broken
        """It holds a syntax error, so items may be missing or `Opaque`."""
        self._type_node = type_node
        self._brace = brace
        self.derived: dict[Hashable, Any] = {}
        """For checks to keep what follows from this block's text. It lasts until that changes."""

    @property
    def name(self) -> str:
        """Its type, except that a `dynamic` block has the name of the blocks that it makes."""
        return self.labels[0] if self.type == "dynamic" and self.labels else self.type

    @cached_property
    def provider(self) -> str | None:
        """What its `provider` argument names, such as `aws.east`, in any of the forms that releases have taken."""
        chosen = self.value("provider")
        return chosen.text.strip('"${} ') if chosen else None

    @property
    def type_location(self) -> Location:
        return self._type_node.location

    @property
    def header_location(self) -> Location:
        """The type and the labels."""
        last = self.label_nodes[-1] if self.label_nodes else self._type_node
        return self.segment.location(self.start, last.end)

    @property
    def brief_location(self) -> Location:
        return self.header_location

    @property
    def brace_location(self) -> Location:
        """The opening brace."""
        return self.segment.location(self._brace, self._brace + 1)

    @cached_property
    def address(self) -> str:
        """A top-level block's address in its module: `aws_vpc.a`, `data.aws_ami.a`, `module.a`, `var.a`."""
        return ".".join((*_ADDRESS_PREFIXES.get(self.type, (self.type,)), *self.labels))

    @cached_property
    def lineage(self) -> tuple[Block, ...]:
        """The enclosing blocks, outermost first, and then itself."""
        return (*self.parent.lineage, self) if self.parent else (self,)

    @cached_property
    def iterators(self) -> Mapping[str, Block]:
        """The `dynamic` blocks of its `lineage`, by the name that each binds."""
        return {name: block for block in self.lineage if (name := block.iterator)}

    @property
    def iterator(self) -> str | None:
        """The name that a `dynamic` block binds."""
        if self.type != "dynamic" or not self.labels:
            return None
        named = self.value("iterator")
        return named.text.strip('"') if named else self.labels[0]

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        """`Attribute.references`, at any depth."""
        return tuple(found for attribute in self.all_attributes for found in attribute.references)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        return tuple(found for attribute in self.all_attributes for found in attribute.calls)

    def with_items(self, items: Sequence[Attribute | Block], *, broken: bool) -> Block:
        """A copy of the block that holds other items, which keep their own parents and places."""
        block = Block(
            self.type, self._type_node, self.label_nodes, (), self._brace, self.end, start=self.start, broken=broken
        )
        block.items = block.children = items
        block.parent = self.parent
        return block


class ParsedSegment(Segment):
    """A segment with the top-level blocks and attributes that were read from it."""

    items: tuple[Attribute | Block, ...] = ()
