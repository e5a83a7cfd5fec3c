"""Expressions. Nothing here evaluates them."""

from __future__ import annotations

import typing
from collections.abc import Sequence

from tfdoctor.hcl.node import Node, Segment
from tfdoctor.model import Location


class Expression(Node):
    __slots__ = ()

    @property
    def string(self) -> str | None:
        """The value, if this is a quoted string with no interpolation."""
        return None

    @property
    def unwrapped(self) -> Expression:
        """Without parentheses, and `x` for `"${x}"`."""
        return self


class Opaque(Expression):
    """Text that could not be parsed. It may mean anything."""

    __slots__ = ()


class Literal(Expression):
    """A number, bool, null, or quoted string with no interpolation. A string's range includes its quotes."""

    __slots__ = ("value",)

    def __init__(self, segment: Segment, start: int, end: int, value: str | float | bool | None) -> None:
        super().__init__(segment, start, end)
        self.value = value

    @property
    def string(self) -> str | None:
        return self.value if isinstance(self.value, str) else None


class Name(Expression):
    """A bare word that refers to nothing: an object's key, or an unquoted label."""

    __slots__ = ()


class Template(Expression):
    """A heredoc, or a string with interpolation. `texts` stand before, between and after its `parts`.

    `%{ if }` is a `Conditional` and `%{ for }` a `For`, whose bodies are templates again.
    """

    __slots__ = ("parts", "texts")

    def __init__(
        self, segment: Segment, start: int, end: int, parts: Sequence[Expression], texts: Sequence[str]
    ) -> None:
        super().__init__(segment, start, end, parts)
        self.parts = parts
        self.texts = texts
        """As they come out: escapes, strip markers and a heredoc's indentation are dealt with."""

    @property
    def heredoc(self) -> bool:
        return self.segment.data.startswith(b"<<", self.start)

    @property
    def unwrapped(self) -> Expression:
        if len(self.parts) != 1:
            return self
        data, only = self.segment.data, self.parts[0]
        around = data[self.start : only.start].rstrip(b" ~\t\r\n") + data[only.end : self.end].lstrip(b" ~\t\r\n")
        is_template_file = around == b"${}" and self.parent is None
        return only.unwrapped if around == b'"${}"' or is_template_file else self


class Step(Node):
    """`.name`, an index (`[key]` or `.0`), or a splat (`[*]` or `.*`). The range includes the dot or brackets."""

    __slots__ = ("key", "kind", "name")

    def __init__(
        self,
        segment: Segment,
        start: int,
        end: int,
        kind: typing.Literal["attribute", "index", "splat"],
        name: str | None = None,
        key: Expression | None = None,
    ) -> None:
        super().__init__(segment, start, end, (key,) if key else ())
        self.kind = kind
        self.name = name
        self.key = key

    @property
    def is_legacy(self) -> bool:
        """Whether it is `.0` or `.*`. That splat reaches only over the steps after it that start with a dot."""
        return self.kind != "attribute" and self.segment.data.startswith(b".", self.start)

    @property
    def name_location(self) -> Location:
        """Of an attribute step, without the dot."""
        return self.segment.location(self.end - len((self.name or "").encode()), self.end)


class Reference(Expression):
    """A name and the steps after it, such as `aws_subnet.private[0].id`."""

    __slots__ = ("bound", "names", "root", "steps")

    def __init__(self, segment: Segment, start: int, root: str, steps: Sequence[Step], bound: bool) -> None:
        super().__init__(segment, start, steps[-1].end if steps else start + len(root.encode()), steps)
        self.root = root
        self.steps = steps
        self.bound = bound
        """The root is a variable of an enclosing `for`. For `dynamic`, see `Attribute.iterators`."""
        names = [root]
        for step in steps:
            if step.name is None:
                break
            names.append(step.name)
        self.names = tuple(names)
        """The root and the attribute names up to the first index or splat."""

    def prefix_location(self, count: int) -> Location:
        """Of the first `count` parts, the root being the first."""
        steps = self.steps[: count - 1]
        return self.segment.location(self.start, steps[-1].end if steps else self.start + len(self.root.encode()))


class Traversal(Expression):
    """Steps after anything but a name, such as `split(",", x)[0]`."""

    __slots__ = ("source", "steps")

    def __init__(self, source: Expression, steps: Sequence[Step]) -> None:
        super().__init__(source.segment, source.start, steps[-1].end, (source, *steps))
        self.source = source
        self.steps = steps


class Call(Expression):
    """A function call. `name` may be `provider::aws::arn_parse`, and `expanded` says that it ends in `...`."""

    __slots__ = ("arguments", "expanded", "name")

    def __init__(
        self, segment: Segment, start: int, end: int, name: str, arguments: Sequence[Expression], expanded: bool
    ) -> None:
        super().__init__(segment, start, end, arguments)
        self.name = name
        self.arguments = arguments
        self.expanded = expanded

    @property
    def name_location(self) -> Location:
        return self.segment.location(self.start, self.start + len(self.name.encode()))


def is_forgiven(node: Node) -> bool:
    """Whether `try` or `can` would swallow an error in evaluating it."""
    return any(isinstance(outer, Call) and outer.name in ("try", "can") for outer in node.ancestors())


class Tuple(Expression):
    __slots__ = ("items",)

    def __init__(self, segment: Segment, start: int, end: int, items: Sequence[Expression]) -> None:
        super().__init__(segment, start, end, items)
        self.items = items


class ObjectItem(Node):
    """A key and its value in an object."""

    __slots__ = ("key", "name", "value")

    def __init__(self, key: Expression, value: Expression) -> None:
        super().__init__(key.segment, key.start, value.end, (key, value))
        self.key = key
        self.value = value
        self.name = key.text if isinstance(key, Name) else key.string
        """The key, unless it is computed."""


class Object(Expression):
    __slots__ = ("items",)

    def __init__(self, segment: Segment, start: int, end: int, items: Sequence[ObjectItem]) -> None:
        super().__init__(segment, start, end, items)
        self.items = items

    def get(self, name: str) -> Expression | None:
        return next((item.value for item in self.items if item.name == name), None)


ForForm = typing.Literal["tuple", "object", "groups", "text"]
"""`[for …]`, `{for …}`, `{for … => value...}`, or a template's `%{ for … }`."""


class For(Expression):
    """`names` are its one or two variables. Only the forms in braces have a `key`."""

    __slots__ = ("collection", "condition", "form", "key", "names", "value")

    def __init__(
        self,
        start: int,
        end: int,
        form: ForForm,
        names: tuple[str, ...],
        collection: Expression,
        key: Expression | None,
        value: Expression,
        condition: Expression | None,
    ) -> None:
        super().__init__(value.segment, start, end, [part for part in (collection, key, value, condition) if part])
        self.form = form
        self.names = names
        self.collection = collection
        self.key = key
        self.value = value
        self.condition = condition


class Conditional(Expression):
    __slots__ = ("condition", "otherwise", "then")

    def __init__(self, start: int, end: int, condition: Expression, then: Expression, otherwise: Expression) -> None:
        super().__init__(condition.segment, start, end, (condition, then, otherwise))
        self.condition = condition
        self.then = then
        self.otherwise = otherwise


class Operation(Expression):
    """One or two operands. A negative number is an operation too."""

    __slots__ = ("operands", "operator")

    def __init__(self, segment: Segment, start: int, end: int, operator: str, operands: Sequence[Expression]) -> None:
        super().__init__(segment, start, end, operands)
        self.operator = operator
        self.operands = operands


class Parentheses(Expression):
    __slots__ = ("inner",)

    def __init__(self, start: int, end: int, inner: Expression) -> None:
        super().__init__(inner.segment, start, end, (inner,))
        self.inner = inner

    @property
    def unwrapped(self) -> Expression:
        return self.inner.unwrapped
