"""Module sources that are no address, or that have a `version` without being in a registry."""

import re
from collections.abc import Iterator

from tfdoctor.checks.context import Context
from tfdoctor.checks.problems import problem
from tfdoctor.hcl import Expression
from tfdoctor.model import Problem
from tfdoctor.workspace import Module

_LOCAL = r"\.\.?[/\\]"
_PLAIN_PATH = r"[\w-]+([/\\][^:@]*)?"
"""It starts with no host name, scheme or dot."""
_NEVER_A_REGISTRY = r"[A-Za-z0-9]+::|\w+://|git@|/|(github\.com|bitbucket\.org)/"


def check(module: Module, context: Context) -> Iterator[Problem]:
    for name, call in module.calls.items():
        source, version = call.value("source"), call.value("version")
        if source and source.string is not None and not context.dialect(module).predates("first-class-expressions"):
            yield from _source(source, source.string, has_version=bool(version and version.string))
            if version is None and module.child(name) is None:
                yield from _folder_taken_for_registry(module, source, source.string)


def _folder_taken_for_registry(module: Module, at: Expression, source: str) -> Iterator[Problem]:
    """`modules/aws/queue` has the form of a registry address, and only the registry could rule that out."""
    if re.fullmatch(r"[\w-]+/[\w-]+/[\w-]+", source) and module.workspace.module(module.directory / source).files:
        detail = f'Module "{source}" probably cannot be found in the module registry.'
        yield problem("Module not found", detail, at, severity="warning")


def _source(at: Expression, source: str, has_version: bool) -> Iterator[Problem]:
    has_three_parts = source.partition("//")[0].count("/") == 2
    if not source or (re.fullmatch(_PLAIN_PATH, source) and not has_three_parts):
        if has_version:
            detail = "Failed to parse module registry address: it must have three or four slash-separated components."
            yield problem("Invalid registry module source address", detail, at)
        else:
            detail = f'If you intended this as a path relative to the current module, use "./{source}" instead.'
            yield problem("Invalid module source address", detail if source else "The address is empty.", at)
    elif has_version and re.match(f"{_LOCAL}|{_NEVER_A_REGISTRY}", source):
        detail = 'Failed to parse module registry address. The argument "version" applies only to registry modules.'
        yield problem("Invalid registry module source address", detail, at)
