"""The general edits of one setting: move it, convert its value, write other HCL for it, remove it or add it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from tfdoctor.edits.rewriting import outline, templates
from tfdoctor.edits.rewriting.moving import is_single, put, put_all, route_to
from tfdoctor.edits.rewriting.outline import Assignment, Item, Nested, NotPossible
from tfdoctor.edits.rewriting.place import Place
from tfdoctor.edits.rewriting.templates import Names, operand
from tfdoctor.hcl import Literal
from tfdoctor.schemas.rewrites import Rewrite
from tfdoctor.workspace import Module


def apply_all(place: Place, rewrites: Mapping[str, Sequence[Rewrite]]) -> None:
    """The rewrites of an `inside`, in order. One that applies but has no edit stops the whole."""
    for path, alternatives in rewrites.items():
        *outer, name = path.split(".")
        for holder in list(_holders(place, outer)):
            written: Sequence[Item | None] = holder.body.named(name)
            for item in written or [None]:
                if (rewrite := holder.chosen(alternatives, item)) and not rewrite.is_only_for_reads:
                    apply(holder, name, item, rewrite)


def _holders(place: Place, path: Sequence[str]) -> Iterator[Place]:
    if not path:
        yield place
        return
    for block in place.body.named(path[0]):
        if isinstance(block, Assignment):
            raise NotPossible
        yield from _holders(place.enter(block), path[1:])


def apply(place: Place, name: str, item: Item | None, rewrite: Rewrite) -> None:
    """Changes the outline. After `NotPossible` it is half changed, and of no further use."""
    if item is None:
        text = rewrite.add or (rewrite.default and f"{name} = {rewrite.default}")
        if not text:
            raise NotPossible
        for new in instantiated(place, text, place.names(None)):
            put(place, None, [], new, None)
    elif rewrite.default and isinstance(item, Assignment):
        given = operand(item.value)
        if templates.when_set(place.module, item.value):
            item.value = rewrite.default if given == "null" else f"{given} == null ? {rewrite.default} : {given}"
    elif rewrite.remove:
        place.body.remove(item)
    elif not rewrite.changes_what_is_written:
        raise NotPossible
    elif isinstance(item, Assignment):
        _argument(place, item, rewrite)
    else:
        _block(place, item, rewrite)


def instantiated(place: Place, text: str, names: Names) -> list[Item]:
    """The items of a rewrite's HCL, less the arguments that come out as null."""
    holder = Nested("", outline.of_text(text))
    templates.fill_in(holder, names)
    _simplify(place.module, holder)
    return holder.items


def _simplify(module: Module, block: Nested) -> None:
    for item in list(block.items):
        if isinstance(item, Nested):
            _simplify(module, item)
            item.is_inline = not item.items
        elif (value := templates.folded(module, item.value)) == "null":
            block.replace(item, [])
        else:
            item.value = value


def presence(place: Place, item: Item, rewrite: Rewrite) -> str | None:
    """The condition under which the old setting has an effect. None if it always has, and `false` if never."""
    if isinstance(item, Nested):
        own = templates.only_element(item)[0] if item.is_dynamic else None
    else:
        own = "false" if item.value == "null" else templates.when_set(place.module, item.value)
    if not rewrite.only_if or own == "false":
        return own
    stated = _stated(place, item, rewrite)
    if isinstance(item, Nested) and item.is_dynamic:
        stated = templates.filled(stated, _iterator(item))
    if stated in ("true", "false"):
        return own if stated == "true" else stated
    # Before Terraform 1.12, `&&` evaluates both sides, and the second may fail on null.
    return f"({own} ? {operand(stated)} : false)" if own else templates.as_condition(stated)


def _stated(place: Place, item: Item, rewrite: Rewrite) -> str:
    """The rewrite's `only_if` for this item."""
    return templates.folded(place.module, templates.filled(rewrite.only_if or "true", place.names(item)))


def _argument(place: Place, item: Assignment, rewrite: Rewrite) -> None:
    if rewrite.inside or rewrite.flattens:
        raise NotPossible
    *route, name = route_to(rewrite.to or item.name)
    condition = presence(place, item, rewrite)
    if condition == "false" and (rewrite.write or route or rewrite.only_if):
        place.body.remove(item)
    elif rewrite.write:
        put_all(place, item, route, instantiated(place, rewrite.write, place.names(item)), condition)
    else:
        value = _converted(place, item, rewrite)
        # An equals sign that is lined up stays in its column, if there is room.
        padding = item.equals.find("=") + len(item.name) - len(name) if item.equals.startswith("  ") else 1
        new = Assignment(name, value, "" if route or not item.equals else " " * max(padding, 1) + "= ")
        new.above, new.after = list(filter(None, item.above)), item.after
        new.above = new.above if route else item.above
        put(place, item, route, new, None if "null" in rewrite.values else condition)


def _converted(place: Place, item: Assignment, rewrite: Rewrite) -> str:
    text, values = item.value, rewrite.values
    if text == "null" or not (values or rewrite.value):
        return values.get("null", text) if text == "null" else text
    if rewrite.value:
        converted = templates.folded(place.module, templates.filled(rewrite.value, place.names(item)))
        if not re.search(r"\bold\b", rewrite.value):
            return converted  # It is made of what `when` found, so the old value was not null.
    elif isinstance(templates.parsed(text), Literal) and text.strip('"') in values:
        return values[text.strip('"')]
    elif set(values) - {"null"} != {"true", "false"} or isinstance(templates.parsed(text), Literal):
        raise NotPossible
    elif rewrite.inverts:
        converted = text[1:].strip() if re.fullmatch(r"! *[\w.-]+", text) else f"!{operand(text)}"
    else:
        converted = f"{operand(text)} ? {values['true']} : {values['false']}"
    if templates.when_set(place.module, text) in (None, place.known):
        return converted
    is_choice = converted != operand(converted) and not rewrite.inverts
    return f"{operand(text)} == null ? {values.get('null', 'null')} : {operand(converted) if is_choice else converted}"


def _block(place: Place, block: Nested, rewrite: Rewrite) -> None:
    if rewrite.value or rewrite.values:
        raise NotPossible
    *route, name = route_to(rewrite.to or block.name)
    stays = not (route or rewrite.write or rewrite.flattens)
    condition = _stated(place, block, rewrite) if stays else presence(place, block, rewrite)
    if condition == "false":
        place.body.remove(block)
        return
    if stays and condition and condition != "true":
        _keep_only_if(block, condition)
    apply_all(place.enter(block), rewrite.inside)
    if rewrite.write:
        new = instantiated(place, rewrite.write, place.names(block))
    elif rewrite.flattens:
        new = [outline.unaligned(each) for each in block.body.items]
    else:
        if block.is_dynamic and name != block.name and block.value("iterator") is None:
            block.append(Assignment("iterator", block.name))
            outline.unaligned(block.named("for_each")[0])
        block.name = name
        if route:
            put(place, block, route, outline.unaligned(block), condition)
        return
    if not _is_only_one(place, block) and (block.is_dynamic or not rewrite.write):
        raise NotPossible
    for each in new if block.is_dynamic else ():
        templates.fill_in(each, _iterator(block))
    inner = _comments_inside(block, with_items=bool(rewrite.write))
    block.above = [*block.above, *inner]
    put_all(place, block, route, new, condition)


def _keep_only_if(block: Nested, condition: str) -> None:
    """A `dynamic` block loops over the elements for which the condition holds."""
    if not block.is_dynamic:
        block.conditions = [operand(condition)]
        return
    loop, name = block.named("for_each")[0], block.iterator
    assert isinstance(loop, Assignment)
    key, item = (templates.loop_variable(each, templates.parsed(condition)) for each in ("key", "item"))
    test = templates.filled(condition, templates.standing_for({f"{name}.key": key, f"{name}.value": item}))
    if any(each in outline.written(block) for each in (f"{name}.key", f'{name}["key"]')):
        loop.value = f"{{ for {key}, {item} in {operand(loop.value)} : {key} => {item} if {test} }}"
    else:
        loop.value = f"[for {item} in {operand(loop.value)} : {item} if {test}]"


def _is_only_one(place: Place, block: Nested) -> bool:
    """Whether it stands for one block at most: by the way it is written, or because the schema allows no more."""
    if len(place.body.named(block.name)) > 1:
        return False
    record = place.child(block.name)
    return not block.is_dynamic or templates.one_or_none(block) is not None or bool(record and is_single(record))


def _comments_inside(block: Nested, *, with_items: bool) -> list[str]:
    """Those that would be lost with the block's braces, or with all that it holds."""
    found = [block.opening.strip()]
    for item in block.items if with_items or block.is_dynamic else ():
        found += outline.comments_of(item)
        found += _comments_inside(item, with_items=with_items) if isinstance(item, Nested) else ()
    return [line for line in (*found, *block.closing) if line]


def _iterator(block: Nested) -> Names:
    """The iterator of a `dynamic` block that makes one block at most, for code that leaves the block."""
    element = templates.only_element(block)[1]

    def names(written: tuple[str, ...]) -> tuple[int, str] | None:
        if written[0] == block.iterator and written[1:2] != ("value",):
            raise NotPossible
        return (2, element) if written[0] == block.iterator else None

    return names
