"""From tree-sitter's concrete tree to our syntax. No other module sees its nodes."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import tree_sitter
import tree_sitter_hcl
from tree_sitter import Node as Raw

from tfdoctor.hcl import expressions as ex
from tfdoctor.hcl import template_text
from tfdoctor.hcl.node import Segment
from tfdoctor.hcl.structure import Attribute, Block

MAX_DEPTH = 120
TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"

_KEYWORDS = {"true": True, "false": False, "null": None}
_PLAIN = re.compile(
    rb'(?P<names>[A-Za-z_][\w-]*+(?:\.[A-Za-z_][\w-]*+)*+)|"(?P<string>[^"\\$%]*+)"'
    rb"|(?P<number>\d++)|(?P<tuple>\[\])|(?P<object>\{\})"
)
_SENTENCE = re.compile(rb'(\n *+\w++ *+= ")([^"\\$%*\0\r\n]{8,}+)(?="\r?\n)')
"""A whole line, so that it is a string or else text in a heredoc or comment, which nothing in it ends."""
_UNSUPPORTED = rb"(?<![\w.\\-])(\d+[eE][+-]?\d+)(?![\w-])|\[\s*\*\s*\]"
"""Valid HCL that the grammar lacks: an exponent with no fraction, and spaces inside a splat."""


class _TooDeepError(Exception):
    pass


@lru_cache(maxsize=8)
def _parser(thread: int) -> tree_sitter.Parser:
    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_hcl.language()))


def _parse(data: bytes) -> Raw:
    """Some text gives way to stand-ins of the same length. Values are read from the real text."""
    parser = _parser(threading.get_ident())
    # The grammar makes a token of each character in a string, except of the spaces at its start.
    data = _SENTENCE.sub(lambda m: m[1] + b"x".rjust(len(m[2])), data)
    root = parser.parse(data).root_node
    if root.has_error:
        plain = re.sub(_UNSUPPORTED, lambda m: b"0" * len(m[0]) if m[1] else b"[*]".ljust(len(m[0])), data)
        if plain != data:
            return parser.parse(plain).root_node
    return root


def read_items(segment: Segment, start: int, end: int) -> list[Attribute | Block] | None:
    """The blocks and attributes in a part of the segment, or None if it has a syntax error."""
    root = _parse(segment.data[start:end] + b"\n")
    parts = _parts(root)
    if root.has_error or any(part.type != "body" for part in parts):
        return None
    try:
        return [item for body in parts for item in _Converter(segment, start).items(body)]
    except _TooDeepError:
        segment.limit = TOO_DEEP
        return None


def read_expression(segment: Segment, start: int, data: bytes) -> ex.Expression:
    """Parse `data`, which stands in for as many bytes of the segment."""
    root = _parse(b"x=" + data + b"\n")
    try:
        items = [] if root.has_error else _Converter(segment, start - 2).items(root.children[0])
    except _TooDeepError:
        segment.limit, segment.broken, items = TOO_DEEP, True, []
    if len(items) == 1 and isinstance(items[0], Attribute):
        return items[0].value
    return ex.Opaque(segment, start, start + len(data))


def read_template(segment: Segment) -> ex.Expression:
    """Parse a whole segment as a template file, which has the syntax of the inside of a heredoc."""
    marker = b"END_OF_TEMPLATE_FILE"
    opening, size = b"x=<<" + marker + b"\n", len(segment.data)
    root = _parse(opening + segment.data + b"\n" + marker + b"\n")
    if root.has_error or marker in segment.data:
        return ex.Opaque(segment, 0, size)
    heredoc = root.children[0].children[0].children[2].children[0].children[0]
    converter = _Converter(segment, -len(opening))
    try:
        return converter.template_body(0, size, heredoc.children, converter.template_texts(heredoc, 0, size, "heredoc"))
    except _TooDeepError:
        return ex.Opaque(segment, 0, size)


def _parts(raw: Raw) -> list[Raw]:
    """Its children, less comments."""
    return [child for child in raw.children if not child.is_extra]


def _sequences(raw: Raw) -> list[Raw]:
    """The `${…}` and `%{…}` of a template in source order, those inside its directives too."""
    found, pending = [], raw.children[::-1]
    while pending:
        part = pending.pop()
        if part.type in ("template_directive", "template_if", "template_for"):
            pending += part.children[::-1]
        elif part.type.startswith("template_") and part.type != "template_literal":
            found.append(part)
    return found


def _conditional_terms(raw: Raw) -> list[Raw]:
    """`a ? 1 : b ? 2 : 3` as a, 1, b, 2, 3. The grammar groups such a chain to the left, and HCL to the right."""
    terms, pending = [], [(raw, True)]
    while pending:
        part, in_chain = pending.pop()
        inner = _parts(part) if part.type == "expression" else [part]
        if in_chain and len(inner) == 1 and inner[0].type == "conditional":
            condition, then, otherwise = _parts(inner[0])[::2]
            pending += [(otherwise, True), (then, False), (condition, True)]
        else:
            terms.append(part)
    return terms


class _Converter:
    """Converts a tree without errors, whose text starts at `base` in the segment."""

    def __init__(self, segment: Segment, base: int) -> None:
        self.segment = segment
        self.base = base
        self.bound: tuple[str, ...] = ()
        self.depth = 0

    def span(self, raw: Raw) -> tuple[int, int]:
        return self.base + raw.start_byte, self.base + raw.end_byte

    def text(self, raw: Raw) -> str:
        return self.segment.data[self.base + raw.start_byte : self.base + raw.end_byte].decode(errors="ignore")

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise _TooDeepError

    def items(self, body: Raw) -> list[Attribute | Block]:
        self.descend()
        items = [self.attribute(raw) if raw.type == "attribute" else self.block(raw) for raw in _parts(body)]
        self.depth -= 1
        return items

    def attribute(self, raw: Raw) -> Attribute:
        children = raw.children
        name = self.name(children[0])
        return Attribute(name.text, name, self.expression(children[2] if len(children) == 3 else _parts(raw)[-1]))

    def block(self, raw: Raw) -> Block:
        first, *rest = _parts(raw)
        name = self.name(first)
        labels: list[ex.Expression] = []
        while (kind := (part := rest.pop(0)).type) != "block_start":
            labels.append(self.string(part) if kind == "string_lit" else self.name(part))
        inner = self.items(rest[0]) if len(rest) > 1 else []
        return Block(name.text, name, labels, inner, self.base + part.start_byte, self.base + rest[-1].end_byte)

    def name(self, raw: Raw) -> ex.Name:
        return ex.Name(self.segment, self.base + raw.start_byte, self.base + raw.end_byte)

    def expression(self, raw: Raw) -> ex.Expression:
        # Most expressions are this plain, and reading them from the text spares a walk of their subtrees.
        segment, start, end = self.segment, self.base + raw.start_byte, self.base + raw.end_byte
        plain = _PLAIN.fullmatch(segment.data, start, end)
        if plain is None:
            return self.term(_parts(raw))
        match plain.lastgroup:
            case "string":
                return ex.Literal(segment, start, end, plain["string"].decode())
            case "number":
                return self.number(start, end)
            case "tuple":
                return ex.Tuple(segment, start, end, [])
            case "object":
                return ex.Object(segment, start, end, [])
        root, *names = plain[0].decode().split(".")
        if root in _KEYWORDS:
            return self.term(_parts(raw)) if names else ex.Literal(segment, start, end, _KEYWORDS[root])
        steps, at = [], start + len(root)
        for name in names:
            steps.append(ex.Step(segment, at, at := at + 1 + len(name), "attribute", name))
        return ex.Reference(segment, start, root, steps, root in self.bound)

    def term(self, parts: Sequence[Raw]) -> ex.Expression:
        """The grammar lays a term out flat: a value, or one in parentheses, and then its steps."""
        self.descend()
        first = parts[0]
        kind = first.type
        steps = self.steps(parts[3 if kind == "(" else 1 :]) if len(parts) > 1 else ()
        result: ex.Expression
        if kind == "variable_expr":
            root = self.text(first)
            result = ex.Reference(self.segment, self.base + first.start_byte, root, steps, root in self.bound)
        else:
            if kind == "(":
                result = ex.Parentheses(self.span(first)[0], self.span(parts[2])[1], self.expression(parts[1]))
            else:
                result = self.value(first, kind)
            if steps:
                result = ex.Traversal(result, steps)
        self.depth -= 1
        return result

    def steps(self, parts: Sequence[Raw]) -> list[ex.Step]:
        steps = []
        for raw in parts:
            start, end = self.span(raw)
            if raw.type == "get_attr":
                steps.append(ex.Step(self.segment, start, end, "attribute", name=self.text(raw.children[-1])))
                continue
            opening, *inner = _parts(raw.children[0])
            if raw.type == "splat":
                steps += [ex.Step(self.segment, *self.span(opening), "splat"), *self.steps(inner)]
            else:
                key = self.expression(inner[0]) if inner else self.number(start + 1, end)
                steps.append(ex.Step(self.segment, start, end, "index", key=key))
        return steps

    def value(self, raw: Raw, kind: str) -> ex.Expression:
        start, end = self.span(raw)
        if kind == "function_call":
            name, _, *rest = _parts(raw)
            given = _parts(rest[0]) if len(rest) > 1 else []
            arguments = [self.expression(part) for part in given if part.type == "expression"]
            expanded = bool(given) and given[-1].type == "ellipsis"
            return ex.Call(self.segment, start, end, self.text(name), arguments, expanded)
        if kind == "conditional":
            return self.conditional(raw)
        inner = raw.children[0]
        match inner.type:
            case "string_lit":
                return self.string(inner)
            case "numeric_lit":
                return self.number(start, end)
            case "bool_lit" | "null_lit":
                return ex.Literal(self.segment, start, end, _KEYWORDS[self.text(inner)])
            case "tuple":
                values = [self.expression(part) for part in inner.children if part.type == "expression"]
                return ex.Tuple(self.segment, start, end, values)
            case "object":
                items = [self.item(part) for part in inner.children if part.type == "object_elem"]
                return ex.Object(self.segment, start, end, items)
            case "quoted_template" | "heredoc_template":
                return self.template(inner)
            case "for_tuple_expr" | "for_object_expr":
                return self.loop(inner)
            case "unary_operation" | "binary_operation":
                return self.operation(inner)
        return ex.Opaque(self.segment, start, end)

    def conditional(self, raw: Raw) -> ex.Expression:
        terms, outer_depth = [], self.depth
        for index, part in enumerate(_conditional_terms(raw)):
            if index % 2:
                self.descend()
            terms.append(self.expression(part))
        self.depth = outer_depth
        result = terms.pop()
        while terms:
            then, condition = terms.pop(), terms.pop()
            result = ex.Conditional(condition.start, result.end, condition, then, result)
        return result

    def string(self, raw: Raw) -> ex.Literal:
        return ex.Literal(self.segment, *self.span(raw), template_text.unescape(self.text(raw)[1:-1]))

    def number(self, start: int, end: int) -> ex.Expression:
        digits = self.segment.data[start:end]
        try:
            return ex.Literal(self.segment, start, end, int(digits) if digits.isdigit() else float(digits))
        except ValueError:
            return ex.Opaque(self.segment, start, end)

    def item(self, raw: Raw) -> ex.ObjectItem:
        parts = _parts(raw)
        key = self.expression(parts[0])
        if isinstance(key, ex.Reference) and not key.steps:
            key = ex.Name(self.segment, key.start, key.end)
        return ex.ObjectItem(key, self.expression(parts[-1]))

    def operation(self, raw: Raw) -> ex.Operation:
        parts = _parts(raw)
        at = next(i for i, part in enumerate(parts) if not part.is_named and part.type not in ("(", ")"))
        operands = [self.term(side) for side in (parts[:at], parts[at + 1 :]) if side]
        return ex.Operation(self.segment, *self.span(raw), parts[at].type, operands)

    def first_expression(self, raw: Raw) -> ex.Expression:
        for part in raw.children:
            if part.type == "expression":
                return self.expression(part)
        return ex.Opaque(self.segment, *self.span(raw))

    def loop(self, raw: Raw) -> ex.For:
        parts = _parts(raw)
        names, collection = self.loop_header(parts[1])
        outer, self.bound = self.bound, self.bound + names
        *key, value = [self.expression(part) for part in parts if part.type == "expression"]
        condition = next((self.first_expression(part) for part in parts if part.type == "for_cond"), None)
        self.bound = outer
        form: ex.ForForm = "groups" if any(part.type == "ellipsis" for part in parts) else "object" if key else "tuple"
        return ex.For(*self.span(raw), form, names, collection, key[0] if key else None, value, condition)

    def loop_header(self, raw: Raw) -> tuple[tuple[str, ...], ex.Expression]:
        return tuple(self.text(part) for part in raw.children if part.type == "identifier"), self.first_expression(raw)

    def template(self, raw: Raw) -> ex.Template:
        data, (start, end) = self.segment.data, self.span(raw)
        style: template_text.Style
        if raw.type == "quoted_template":
            style, first, last = "quoted", start + 1, end - 1
        else:
            style = "indented" if data.startswith(b"<<-", start) else "heredoc"
            first, last = data.find(b"\n", start) + 1, data.rfind(b"\n", start, end) + 1
        return self.template_body(start, end, raw.children, self.template_texts(raw, first, last, style))

    def template_texts(self, raw: Raw, first: int, last: int, style: template_text.Style) -> Iterator[str]:
        """The grammar drops white space around literal text, so that is read from between the sequences."""
        sequences = _sequences(raw)
        bounds = [first, *(offset for sequence in sequences for offset in self.span(sequence)), last]
        pieces = [self.segment.data[start:end].decode(errors="ignore") for start, end in pairwise(bounds)]
        return iter(template_text.resolve(pieces[::2], [piece.strip() for piece in pieces[1::2]], style))

    def template_body(self, start: int, end: int, pieces: Sequence[Raw], texts: Iterator[str]) -> ex.Template:
        """`texts` is shared by the whole template, whose bodies take from it in source order."""
        self.descend()
        parts: list[ex.Expression] = []
        own_texts = [next(texts)]
        for piece in pieces:
            if piece.type == "template_interpolation":
                parts.append(self.first_expression(piece))
            elif piece.type == "template_directive":
                inner = piece.children[0]
                parts.append((self.for_directive if inner.type == "template_for" else self.if_directive)(inner, texts))
            else:
                continue
            own_texts.append(next(texts))
        self.depth -= 1
        return ex.Template(self.segment, start, end, parts, own_texts)

    def for_directive(self, raw: Raw, texts: Iterator[str]) -> ex.Expression:
        parts = _parts(raw)
        names, collection = self.loop_header(parts[0])
        outer, self.bound = self.bound, self.bound + names
        body = self.template_body(self.span(parts[0])[1], self.span(parts[-1])[0], parts, texts)
        self.bound = outer
        return ex.For(*self.span(raw), "text", names, collection, None, body, None)

    def if_directive(self, raw: Raw, texts: Iterator[str]) -> ex.Expression:
        parts = _parts(raw)
        at = next((i for i, part in enumerate(parts) if part.type == "template_else_intro"), len(parts) - 1)
        middle, last = self.span(parts[at])[0], self.span(parts[-1])[0]
        then = self.template_body(self.span(parts[0])[1], middle, parts[:at], texts)
        otherwise = self.template_body(middle, last, parts[at:], texts if at < len(parts) - 1 else iter([""]))
        return ex.Conditional(*self.span(raw), self.first_expression(parts[0]), then, otherwise)
