"""Finds where the attributes of resources are read: directly, or through locals, loops, variables and outputs.

It follows the source and not values, so it also sees into `try`, into both arms of a condition, and into a resource
whose `count` is 0.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tfdoctor.hcl import (
    Attribute,
    Block,
    Call,
    Conditional,
    Expression,
    For,
    Literal,
    Node,
    Object,
    Reference,
    Step,
    Traversal,
    Tuple,
)
from tfdoctor.model import Location
from tfdoctor.schemas import NameRecord
from tfdoctor.semantics import evaluated
from tfdoctor.semantics.module_schemas import subject_of
from tfdoctor.workspace import Module, Site

_PASSING = ("coalesce", "coalescelist", "concat", "merge", "nonsensitive", "sensitive", "tolist", "tomap", "toset",
            "try", "values")  # fmt: skip
"""Functions whose result holds what their arguments hold."""
_VALUES = ("var", "local", "count")
_MOST_HOPS = 30


class Read(NamedTuple):
    """One attribute that is read from a resource, or from a block inside it."""

    module: Module
    """The resource's, which may not be the one that reads it."""
    resource: Block
    path: tuple[str, ...]
    """The blocks that lead to it."""
    name: str
    node: Node
    """The step, the key of a `lookup`, or an item of `ignore_changes`."""
    following: Step | None = None
    is_in_splat: bool = False
    is_named: bool = True
    """False for an index into a block that a local, a variable or an output passed on. `node` is then that index."""

    @property
    def key(self) -> str:
        return ".".join((subject_of(self.resource) or "", *self.path, self.name))

    @property
    def attribute(self) -> Attribute | None:
        return self.node.enclosing(Attribute)

    @property
    def is_ignored(self) -> bool:
        """It stands in `ignore_changes`."""
        return self.attribute in ignore_lists(self.resource)

    @property
    def text(self) -> str:
        """The whole reference."""
        return (self.node.parent if isinstance(self.node, Step) and self.node.parent else self.node).text

    @property
    def first_index(self) -> str:
        """What takes its first element. After `.*`, an index in brackets would apply to the whole list."""
        return ".0" if self.is_in_splat and ".*" in self.text else "[0]"

    @property
    def name_location(self) -> Location:
        if isinstance(self.node, Step):
            return self.node.key.location if self.node.key else self.node.name_location
        return self.node.prefix_location(1) if isinstance(self.node, Reference) else self.node.location


class _Held(NamedTuple):
    """What an expression gives: an instance of a resource or module call, or a part of one, in `depth` collections."""

    module: Module
    block: Block
    depth: int = 0
    path: tuple[str, ...] = ()

    def deeper(self, levels: int) -> "_Held":
        return self._replace(depth=max(self.depth + levels, 0))


def ignore_lists(resource: Block) -> list[Attribute]:
    """Its `ignore_changes`."""
    return [found for each in resource.blocks_of("lifecycle") if (found := each.attributes.get("ignore_changes"))]


def in_attribute(module: Module, attribute: Attribute) -> list[Read]:
    """Those that name the attribute, in source order."""
    return [read for read in with_indices(module, attribute) if read.is_named]


def with_indices(module: Module, attribute: Attribute) -> list[Read]:
    """Also those that only index a block which was named elsewhere."""
    follower, top = _Follower(attribute), attribute.blocks[0] if attribute.blocks else None
    if top and top.type == "resource" and attribute in ignore_lists(top):
        for item in attribute.value.items if isinstance(attribute.value, Tuple) else ():
            if isinstance(item, Reference):
                follower.found[item] = Read(module, top, (), item.root, item, next(iter(item.steps), None))
                steps = item.steps[1:] if item.steps and item.steps[0].text in ("[0]", ".0") else item.steps
                follower.through(_Held(module, top, 0, (item.root,)), steps)
    else:
        for expression in _readers(attribute):
            follower.held(module, expression)
    return sorted(follower.found.values(), key=lambda read: read.node.start)


def _readers(attribute: Attribute) -> list[Expression]:
    """The expressions that take a name from something themselves. `var.a` and `try(...)` only pass a value on."""
    references = [
        each for each in attribute.all_references if each.bound or each.root not in _VALUES or len(each.steps) > 1
    ]
    return [*references, *attribute.traversals, *(each for each in attribute.calls if each.name == "lookup")]


def on_line(site: Site) -> list[Read]:
    line = site.location.line
    around = [each for block in site.blocks[:1] for each in block.all_attributes if each.location.line <= line]
    found = (read for each in around if line <= each.location.last_line for read in with_indices(site.module, each))
    return [read for read in found if read.node.location.line == line]


def new_reading(record: NameRecord) -> str | None:
    """The expression that gives what the attribute gave, where `here` is the block that held it."""
    rewrite, holder = record.replacement, record.parent
    if rewrite is None or holder is None:
        return None
    if rewrite.reading:
        return rewrite.reading
    if not rewrite.keeps_value or rewrite.to.startswith("../"):
        return None
    if rewrite.flattens:
        return None if rewrite.inside else "here"
    *blocks, name = rewrite.to.split(".")
    steps = ["here"]
    for block in blocks:
        holder = holder and holder.child(block)
        # A release that was read from bindings does not tell a list from a set.
        nesting = next((each.type for each in reversed(holder.shapes.values()) if each.type), "") if holder else ""
        if not nesting or nesting.startswith("set"):
            return None
        steps.append(block + "[0]" * nesting.startswith("list"))
    return ".".join([*steps, name])


class _Follower:
    def __init__(self, attribute: Attribute) -> None:
        self.found: dict[Node, Read] = {}
        self._attribute = attribute
        self._known: dict[Expression, _Held | None] = {}
        self._hops = 0

    def held(self, module: Module, expression: Expression | None) -> _Held | None:
        if expression is None or self._hops > _MOST_HOPS:
            return None
        if expression not in self._known:
            self._known[expression] = None  # Which ends a cycle.
            self._hops += 1
            self._known[expression] = self._held(module, expression.unwrapped)
            self._hops -= 1
        return self._known[expression]

    def _held(self, module: Module, expression: Expression) -> _Held | None:
        match expression:
            case Reference():
                start, length = self._start(module, expression)
                return self.through(start, expression.steps[length - 1 :])
            case Traversal():
                return self.through(self.held(module, expression.source), expression.steps)
            case Conditional():
                return self._common(module, (expression.then, expression.otherwise))
            case Tuple():
                return _deeper(self._common(module, expression.items), 1)
            case For(form="tuple" | "object"):
                return _deeper(self.held(module, expression.value), 1)
            case Call(name="one" | "element", arguments=[collection, *_]):
                return _deeper(self.held(module, collection), -1)
            case Call(name="lookup", arguments=[collection, key, *default]):
                found = self._read(source := self.held(module, collection), key.string, key)
                others = [self.held(module, each) for each in default if not _is_fallback(each)]
                return _agreed([found, *others]) if source and source.depth else found
            case Call() if expression.name in _PASSING and not expression.expanded:
                return self._common(module, expression.arguments)
        return None

    def _common(self, module: Module, expressions: Iterable[Expression]) -> _Held | None:
        """What all of them give, leaving aside such fallbacks as `null` and `[]`."""
        return _agreed([self.held(module, each) for each in expressions if not _is_fallback(each)])

    def _start(self, module: Module, reference: Reference) -> tuple[_Held | None, int]:
        """What the first names of a reference stand for, and how many they are."""
        root, attribute = reference.root, reference.enclosing(Attribute)
        if reference.bound:
            loop = next(each for each in reference.ancestors() if _binds(each, reference))
            assert isinstance(loop, For)
            return _deeper(self.held(module, loop.collection), -1) if root == loop.names[-1] else None, 1
        top = attribute.blocks[0] if attribute and attribute.blocks else None
        repeated = attribute.iterators.get(root, top if root == "each" else None) if attribute else None
        if repeated:
            is_value = reference.names[1:2] == ("value",)
            return _deeper(self.held(module, repeated.value("for_each")), -1) if is_value else None, 2
        if root == "self":
            return _Held(module, top) if top and subject_of(top) else None, 1
        declared = evaluated.declaration(module, reference)
        if isinstance(declared, Attribute):
            return self.held(module, declared.value), 2
        if declared and declared.type == "variable":
            return self._passed(module, declared), 2
        depth = int(bool(declared and evaluated.repetition(declared)))
        return _Held(module, declared, depth) if declared else None, evaluated.name_length(reference)

    def _passed(self, module: Module, variable: Block) -> _Held | None:
        """An object type keeps only the attributes that it lists, so its reads are not the resource's."""
        if (written := variable.value("type")) and not re.fullmatch(
            r"(?:\w+\(\s*)*any[\s)]*", written.string or written.text
        ):
            return None
        passed = ((caller, call.value(variable.labels[0])) for caller, call in module.callers())
        given = ((caller, value) if value else (module, variable.value("default")) for caller, value in passed)
        return _agreed([self.held(caller, value) for caller, value in given if value and not _is_fallback(value)])

    def through(self, held: _Held | None, steps: Sequence[Step]) -> _Held | None:
        splats: list[Step] = []
        indexed: Step | None = None
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            if held is None:
                return None
            if splats and _ends(splats[-1], step):
                splats.pop()
                held = held.deeper(1)
            if splats and following and _ends(splats[-1], following):
                following = None
            if step.kind == "index" and step is not indexed and held.path and not held.depth:
                self._note_index(held, step)
            indexed = following if held.block.type != "module" and not held.depth else None
            if step.kind == "splat":
                splats.append(step)
                held = held.deeper(-1)
            else:
                name = step.key.string if step.key else step.name
                held = self._read(held, name, step, following, is_in_splat=bool(splats))
        return _deeper(held, len(splats))

    def _note_index(self, held: _Held, step: Step) -> None:
        if step.enclosing(Attribute) is self._attribute and not (step.key and step.key.string):
            self.found[step] = Read(held.module, held.block, held.path[:-1], held.path[-1], step, step, is_named=False)

    def _read(
        self, held: _Held | None, name: str | None, node: Node, following: Step | None = None, is_in_splat: bool = False
    ) -> _Held | None:
        if held is None or held.depth or name is None:
            return _deeper(held, -1)
        if held.block.type == "module":
            child = held.module.child(held.block.labels[0])
            output = child.outputs.get(name) if child else None
            return self.held(child, output.value("value")) if child and output else None
        if node.enclosing(Attribute) is self._attribute:
            self.found[node] = Read(held.module, held.block, held.path, name, node, following, is_in_splat)
        return held._replace(path=(*held.path, name))


def _ends(splat: Step, step: Step) -> bool:
    """In `a.*.b[0]`, the index is of the whole list."""
    return splat.is_legacy and step.kind == "index" and not step.is_legacy


def _binds(node: Node, reference: Reference) -> bool:
    return isinstance(node, For) and reference.root in node.names and reference.start >= node.collection.end


def _is_fallback(expression: Expression) -> bool:
    return isinstance(expression, Literal) or (isinstance(expression, Tuple | Object) and not expression.items)


def _deeper(held: _Held | None, levels: int) -> _Held | None:
    return held and held.deeper(levels)


def _agreed(candidates: Sequence[_Held | None]) -> _Held | None:
    """The first, if all are the same part of the same type of resource."""
    kinds = {each and (subject_of(each.block) or each.block, each.depth, each.path) for each in candidates}
    return candidates[0] if len(kinds) == 1 else None
