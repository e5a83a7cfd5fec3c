"""What a rule may consult besides its module."""

from collections.abc import Collection
from pathlib import Path

from tfdoctor.schemas import Schemas
from tfdoctor.semantics.language import Dialect
from tfdoctor.workspace import Module, Toolchain, Workspace


class Context:
    def __init__(
        self,
        workspace: Workspace,
        schemas: Schemas,
        toolchain: Toolchain,
        confirm_syntax: bool = True,
        named_files: Collection[Path] = (),
    ) -> None:
        self.workspace = workspace
        self.schemas = schemas
        self.toolchain = toolchain
        self.confirm_syntax = confirm_syntax
        """Whether there is time to load the strict parser. Without it, no syntax error is reported."""
        self.named_files = named_files
        """Those that the user asked for by name, which count as in use even if nothing loads them."""
        self.notices: list[str] = []
        self.gaps: set[str] = set()
        """The providers and releases that the schema index does not cover."""
        self.not_judged: dict[Path, str] = {}
        """Each file or folder that was skipped, whole or in part, with a sentence that says why."""

    def dialect(self, module: Module) -> Dialect:
        return Dialect(module, self.toolchain.engine)
