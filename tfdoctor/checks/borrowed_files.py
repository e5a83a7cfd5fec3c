"""Files that no run reads where they lie: those linked or copied into other modules, and those that are replaced."""

import os
from collections.abc import Callable, Sequence

from tfdoctor.hcl import File
from tfdoctor.model import Problem
from tfdoctor.workspace import Module

ProblemsOf = Callable[[Module], Sequence[Problem]]

_NEED_OTHER_FILES = (
    "Reference to undeclared", "Duplicate", "Unreadable module directory", "Unknown provider function",
    "Provider configuration not present", "missing provider", "Provider type mismatch", "Missing base",
    "Missing resource to", "Missing data resource to", "Missing module call to", "Configuration for import",
)  # fmt: skip
"""How the summaries start of the problems that depend on which files stand beside a file."""


def is_spurious(module: Module, problem: Problem, problems_of: ProblemsOf) -> bool:
    """Whether the problem comes only of reading the folder as a module, as it is."""
    path = problem.location.path if problem.location else None
    file = next((file for file in module.files if file.path == path), None)
    if file is None or file.broken or module.callers():
        return False
    if _is_replaced(module, file):
        return True
    is_run = module.lock_file or module.unit or module.loaded_value_files
    return not is_run and _is_sound_where_used(module, file, problem, problems_of)


def _is_replaced(module: Module, file: File) -> bool:
    """Whether each unit that is known to run the module, or else each that may, puts other text in the file's place."""
    units = module.workspace.units_running(module)
    known = [unit for unit in units if unit is module.unit or module.directory in unit.source.candidates]
    generated = [module.workspace.units.generated_by(unit) for unit in known or units]
    return bool(generated) and all(file.path.name in each.replaced and not each.copies(file.path) for each in generated)


def _is_sound_where_used(module: Module, file: File, problem: Problem, problems_of: ProblemsOf) -> bool:
    """`shared/tags.tf` may use a variable that only the folders which link to it, or copy it, declare."""
    workspace = module.workspace
    links = workspace.survey.links.get(os.path.realpath(file.path), [])
    if links and all(link.parent != module.directory for link in links):
        line = problem.location.line if problem.location else None
        return not any(
            other.location
            and (other.location.path, other.location.line, other.summary) == (link, line, problem.summary)
            for link in links
            for other in problems_of(workspace.module(link.parent))
        )
    needs_others = problem.summary.startswith(_NEED_OTHER_FILES)
    return needs_others and any(workspace.units.generated_by(unit).copies(file.path) for unit in workspace.units.all)
