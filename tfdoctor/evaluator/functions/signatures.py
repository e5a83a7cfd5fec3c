"""What each function takes and gives, from kb/_language/functions.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb


class Parameter(NamedTuple):
    name: str
    type: Type
    nullable: bool


class Signature(NamedTuple):
    name: str
    parameters: tuple[Parameter, ...]
    variadic: Parameter | None
    result: Type

    def parameter(self, index: int) -> Parameter | None:
        return self.parameters[index] if index < len(self.parameters) else self.variadic

    def __str__(self) -> str:
        names = [each.name for each in self.parameters] + ([f"{self.variadic.name}..."] if self.variadic else [])
        return f"{self.name}({', '.join(names)})"


@cache
def signatures() -> dict[str, Signature]:
    rows = shipped.load(built_in_kb() / "_language" / "functions.yaml")["functions"]
    return {
        name: Signature(
            name,
            _parameters(row.get("takes", {})),
            next(iter(_parameters(row.get("then", {}))), None),
            types.parse(row["gives"]).of_values(unknown=True),
        )
        for name, row in rows.items()
    }


def _parameters(written: Mapping[str, str]) -> tuple[Parameter, ...]:
    return tuple(
        Parameter(name, types.parse(text.removesuffix(" or null")), text.endswith(" or null"))
        for name, text in written.items()
    )
