"""A place in the source, with what surrounds it."""

from __future__ import annotations

from functools import cached_property

from tfdoctor.hcl import Attribute, Block, File, Node
from tfdoctor.hcl.node import N
from tfdoctor.model import Location
from tfdoctor.workspace.modules import Module, Workspace


class Site:
    """Where a problem is. When the log did not say what it underlined, `location` is the whole line."""

    def __init__(self, workspace: Workspace, file: File, location: Location) -> None:
        self.workspace = workspace
        self.file = file
        self.location = location

    @classmethod
    def at(cls, workspace: Workspace, location: Location | None) -> Site | None:
        """None unless the location is a line of one of the user's files."""
        file = workspace.file(location.path) if location and location.path else None
        return cls(workspace, file, location) if location and file and 0 < location.line <= len(file.lines) else None

    @property
    def module(self) -> Module:
        return self.workspace.module(self.file.path.parent)

    @cached_property
    def node(self) -> Node | None:
        """The innermost node at the start of `location`."""
        column = self.location.column or self.file.line_location(self.location.line).column or 1
        return self.file.node_at(self.location.line, column)

    @cached_property
    def _chain(self) -> tuple[Node, ...]:
        return (self.node, *self.node.ancestors()) if self.node else ()

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        """The blocks around it, outermost first and without overrides. On a block's header, that block is the last."""
        return tuple(node for node in reversed(self._chain) if isinstance(node, Block))

    @property
    def top(self) -> Block | None:
        """The top-level block, with its overrides."""
        return self.module.merged(self.blocks[0]) if self.blocks else None

    @property
    def attribute(self) -> Attribute | None:
        return next((node for node in self._chain if isinstance(node, Attribute)), None)

    @property
    def comments(self) -> list[str]:
        """The lines whose comments are about this place: its own, and those that open or precede what holds it."""
        enclosing = (node.location.line for node in self._chain if isinstance(node, Attribute | Block))
        found = []
        for line in {self.location.line, *enclosing}:
            found.append(self.file.lines[line - 1])
            while line > 1 and self.file.lines[line - 2].lstrip().startswith(("#", "//", "/*")):
                line -= 1
                found.append(self.file.lines[line - 1])
        return found

    def find(self, kind: type[N]) -> list[N]:
        """The nodes of that class that hold the start of `location`, innermost first, then the others on its line."""
        around = [node for node in self._chain if isinstance(node, kind)]
        scope = self.attribute or self.node
        inside = scope.find(kind) if scope else []
        return around + [node for node in inside if node not in around and node.location.line == self.location.line]

    def item(self, name: str) -> Attribute | Block | None:
        """The argument or block of that name which starts on this line."""
        found: list[Attribute | Block] = [*self.find(Attribute), *self.find(Block)]
        named = (item for item in found if item.name == name or (isinstance(item, Block) and item.type == name))
        return next((item for item in named if item.location.line == self.location.line), None)
