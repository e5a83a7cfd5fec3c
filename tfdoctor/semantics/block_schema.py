"""What one block may hold, given the releases that may be in use."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TypeVar

from tfdoctor.schemas import Form, NameRecord, Shape, Window
from tfdoctor.semantics.releases import Releases

T = TypeVar("T")


class BlockSchema:
    """A provider's or the language's definition of a block. Two are equal if they allow the same."""

    def __init__(self, record: NameRecord, releases: Releases) -> None:
        self.record, self.releases, self.constraint = record, releases, releases.constraint

    @classmethod
    def of(cls, releases: Releases, key: str) -> BlockSchema | None:
        """By a key such as `data.aws_ami`. None if no indexed release has it."""
        record = releases.history and releases.history.record(key)
        return cls(record, releases) if record else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BlockSchema) and (self.record, self.constraint) == (other.record, other.constraint)

    def __hash__(self) -> int:
        return hash((self.record, self.constraint))

    def answer(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """`question(self, *arguments)`, worked out once for all schemas that are equal to this one."""
        answers, key = self.record.answers, (question, self.constraint, arguments)
        try:
            found: T = answers[key]
        except KeyError:
            found = answers[key] = question(self, *arguments)
        return found

    @property
    def window(self) -> Window:
        return self.record.history.window(self.constraint)

    @property
    def exists(self) -> bool:
        """Whether a release that may be in use has the block itself."""
        return self.answer(_exists)

    def nested(self, *path: str) -> BlockSchema | None:
        record = self.record.find(path)
        return BlockSchema(record, self.releases) if record else None

    def holders_of(self, name: str) -> list[BlockSchema]:
        """This block and those inside it, outermost first, that have had the name in any release."""
        return [BlockSchema(holder, self.releases) for holder in self.record.holders() if holder.child(name)]

    def offers(self, form: Form) -> list[str]:
        """The names that could be written here, or for `reference`, read."""
        window = self.window
        return [
            child.name
            for child in self.record.children
            if any(shape and shape.is_usable(form) for shape in child.possible(window))
        ]

    def shapes_of(self, name: str) -> list[Shape]:
        """What the name is in the releases that may be in use. Empty if one lacks it, or if the index cannot say."""
        child, window = self.record.child(name), self.window
        return child.throughout(window) if child and not window.foreign else []


def _exists(schema: BlockSchema) -> bool:
    return schema.record.exists(schema.window)
