"""Where in an outline a rewrite is being made, and what its templates can read there."""

from collections.abc import Sequence
from typing import NamedTuple

from tfdoctor.edits.rewriting import outline
from tfdoctor.edits.rewriting.outline import Assignment, Item, Nested, NotPossible
from tfdoctor.edits.rewriting.templates import Names
from tfdoctor.hcl import Block
from tfdoctor.schemas import NameRecord
from tfdoctor.schemas.rewrites import Rewrite
from tfdoctor.semantics.upgrades.choice import applicable
from tfdoctor.workspace import Module


class Place(NamedTuple):
    """A block whose settings are being rewritten."""

    module: Module
    chain: Sequence[Nested]
    """The blocks from the resource down to it."""
    record: NameRecord | None
    """Its history, if it has one under this name."""
    known: str | None = None
    """In a resource that is being made: the condition under which it exists, or "" if it always does."""

    @property
    def body(self) -> Nested:
        return self.chain[-1].body

    def child(self, name: str) -> NameRecord | None:
        return self.record and self.record.child(name)

    def enter(self, block: Nested) -> "Place":
        return self._replace(chain=[*self.chain, block], record=self.child(block.name))

    def chosen(self, rewrites: Sequence[Rewrite], item: Item | None) -> Rewrite | None:
        """The first that applies to an item of this block, or to the lack of one."""

        def text_at(path: str) -> str:
            first, *rest = path.split(".")
            roots = {"old": item, "here": self.body, "self": self.chain[0]}
            found = roots.get(first, next(iter(self.body.named(first)), None))
            for name in rest:
                found = next(iter(found.body.named(name)), None) if isinstance(found, Nested) else None
            return found.value if isinstance(found, Assignment) else outline.written(found) if found else ""

        return applicable(rewrites, text_at)

    def names(self, item: Item | None) -> Names:
        """What `old`, `old.NAME`, `here.NAME` and `here.BLOCK.NAME` stand for. A setting that is not there is null.

        One that is written as a block has no value to give.
        """

        def lookup(written: tuple[str, ...]) -> tuple[int, str] | None:
            if written[0] == "old" and isinstance(item, Assignment):
                return 1, item.value
            holder = self.body if written[0] == "here" else item if written[0] == "old" else None
            if not isinstance(holder, Nested):
                return None
            found: Item | None = holder
            for count, name in enumerate(written[1:], 2):
                if isinstance(found, Nested) and (found is holder or not found.is_dynamic):
                    found = next(iter(found.body.named(name)), None)
                if not isinstance(found, Nested):
                    return (count, found.value) if found else (len(written), "null")
            raise NotPossible

        return lookup


def is_overridden(module: Module, block: Block) -> bool:
    """Whether an override file has a part of it. A nested block there replaces all those of its type."""
    return block.file.is_override or module.merged(block) is not block
