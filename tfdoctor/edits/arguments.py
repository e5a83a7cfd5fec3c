"""Gives the parameters of an edit's `plan` their values, by their annotations.

A `str` is the text that the entry wrote under `with`. Any other class is a fact that a probe or the check found,
unless the class is one of `_SPELLINGS` and the entry spells the value out itself.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, get_args

from tfdoctor.model import find_fact
from tfdoctor.schemas import History, Schemas
from tfdoctor.schemas.definition import Definition
from tfdoctor.versions import Version

_SPELLINGS: dict[type, tuple[tuple[str, ...], Callable[..., object]]] = {
    Definition: (("source", "key", "release"), Definition.find),
    History: (("source",), Schemas.provider),
    Version: (("version",), lambda _schemas, version: Version.parse(version)),
}
"""For each class, the keys under `with` that spell a value, and what makes it from the schemas and their texts."""


class EditParameter(NamedTuple):
    name: str
    kind: type
    required: bool

    @property
    def keys(self) -> tuple[str, ...]:
        """What an entry may write for it under `with`."""
        return (self.name,) if self.kind is str else _SPELLINGS[self.kind][0] if self.kind in _SPELLINGS else ()

    def value(self, written: Mapping[str, str], facts: Sequence[object], schemas: Schemas) -> object:
        if self.kind is str:
            return written.get(self.name)
        if any(key in written for key in self.keys):
            return _SPELLINGS[self.kind][1](schemas, *(written.get(key, "") for key in self.keys))
        return find_fact(facts, self.kind)


@cache
def parameters(plan: Callable[..., Any]) -> list[EditParameter]:
    """Those after the site. `X | None` counts as `X`."""
    _site, *others = inspect.signature(plan, eval_str=True).parameters.values()
    return [EditParameter(p.name, (*get_args(p.annotation), p.annotation)[0], p.default is p.empty) for p in others]
