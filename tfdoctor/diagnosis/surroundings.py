"""The knowledge, source and toolchain that problems are diagnosed against."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tfdoctor.knowledge.base import KnowledgeBase

if TYPE_CHECKING:
    from tfdoctor.model import Problem
    from tfdoctor.schemas import Schemas
    from tfdoctor.workspace import Toolchain, Workspace


class Surroundings:
    """What all the problems of one report share."""

    def __init__(self, knowledge: KnowledgeBase, workspace: Workspace, toolchain: Toolchain) -> None:
        self.knowledge = knowledge
        self.workspace = workspace
        self.toolchain = toolchain
        self.problems: Sequence[Problem] = ()
        """Those that are being diagnosed together."""
        self.by_run: dict[Hashable, Any] = {}
        """For `Case.shared_in_run`. It holds evaluated source, so it lasts for one report."""

    @cached_property
    def schemas(self) -> Schemas:
        from tfdoctor.schemas import Schemas

        return Schemas()

    def with_toolchain(self, toolchain: Toolchain) -> Surroundings:
        other = Surroundings(self.knowledge, self.workspace, toolchain)
        other.schemas = self.schemas
        return other
