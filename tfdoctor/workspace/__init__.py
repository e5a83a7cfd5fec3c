"""The user's source: files, modules, locks and units."""

from tfdoctor.workspace.files import Files
from tfdoctor.workspace.modules import Module, Workspace
from tfdoctor.workspace.providers import Locked, Requirement
from tfdoctor.workspace.site import Site
from tfdoctor.workspace.toolchain import ENGINES, Engine, Selection, Toolchain

__all__ = [
    "ENGINES", "Engine", "Files", "Locked", "Module", "Requirement", "Selection", "Site", "Toolchain",
    "Workspace",
]  # fmt: skip
