"""Which module a run of a test file exercises."""

import os
from pathlib import Path

from tfdoctor.hcl import Block
from tfdoctor.workspace import Module


def under_test(folder: Module, run: Block | None = None) -> Module | None:
    """For a test file in `folder`. None where `-test-directory` would decide it, or the module cannot be read whole."""
    root = _root(folder)
    chosen = run.blocks_of("module") if run else []
    if root and chosen:
        source = chosen[0].string("source") or ""
        directory = Path(os.path.normpath(root.directory / source))
        root = folder.workspace.module(directory) if source.startswith(("./", "../")) else None
    return root if root and root.files and not root.broken else None


def _root(folder: Module) -> Module | None:
    """The engine reads the test files beside a module, and those in its `tests` folder."""
    directory = folder.directory
    if not folder.files:
        return folder.workspace.module(directory.parent) if directory.name == "tests" else None
    # The .tf files beside the tests may be only their helpers.
    is_among_tests = any(name.startswith("test") for name in directory.parts[-2:])
    above = (folder.workspace.module(each) for each in list(directory.parents)[:2])
    return None if is_among_tests and any(each.files for each in above) else folder
