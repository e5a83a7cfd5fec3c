"""The addresses in `moved`, `removed` and `import` blocks, and the blocks that declare what they name."""

from typing import NamedTuple

from tfdoctor.hcl import Block, Expression, Literal, Reference
from tfdoctor.workspace import Module


class Part(NamedTuple):
    """A module call or a resource on the way to a target: `module.app` or `aws_vpc.main`, and any instance key."""

    address: str
    key: Expression | None = None

    @property
    def literal_key(self) -> str | float | None:
        return self.key.value if isinstance(self.key, Literal) else None

    def __str__(self) -> str:
        return f"{self.address}[{self.key.text}]" if self.key else self.address


class Target(NamedTuple):
    """`module.app["blue"].aws_vpc.main` has two parts."""

    parts: tuple[Part, ...]

    @classmethod
    def of(cls, value: Expression | None) -> "Target | None":
        """None unless the whole expression is the address of a module or a resource."""
        if not isinstance(value, Reference) or any(step.kind == "splat" for step in value.steps):
            return None
        parts: list[Part] = []
        names: list[str] = []
        for name, key in ((value.root, None), *((step.name, step.key) for step in value.steps)):
            if name is None:
                if names or not parts or parts[-1].key:
                    return None
                parts[-1] = parts[-1]._replace(key=key)
            elif parts and not parts[-1].address.startswith("module."):
                return None
            else:
                names.append(name)
                if len(names) == (3 if names[0] in ("data", "ephemeral", "resource") else 2):
                    parts.append(Part(".".join(names).removeprefix("resource.")))
                    names = []
        return None if names else cls(tuple(parts))

    @property
    def last(self) -> Part:
        return self.parts[-1]

    @property
    def kind(self) -> str:
        """`module`, `data`, `ephemeral` or `resource`."""
        first = self.last.address.partition(".")[0]
        return first if first in ("module", "data", "ephemeral") else "resource"

    @property
    def is_static(self) -> bool:
        """Whether every key is written out, as all but those of an `import` must be."""
        return all(part.key is None or isinstance(part.key, Literal) for part in self.parts)

    def follow(self, module: Module) -> tuple[list[Block], Module | None]:
        """The block of each part, as far as they are declared, and the module that lacks the next part.

        That module is None if all were found, or if the way leads into one that cannot be read.
        """
        blocks: list[Block] = []
        current: Module | None = module
        for part in self.parts:
            if current is None or current.broken:
                break
            block = current.declaration(part.address.split("."))
            if not isinstance(block, Block) or block.address != part.address or block.type in ("variable", "output"):
                return blocks, current
            blocks.append(block)
            current = current.child(block.labels[0]) if block.type == "module" else None
        return blocks, None

    def declaration(self, module: Module) -> Block | None:
        blocks, _ = self.follow(module)
        return blocks[-1] if len(blocks) == len(self.parts) else None

    def __str__(self) -> str:
        return ".".join(map(str, self.parts))
