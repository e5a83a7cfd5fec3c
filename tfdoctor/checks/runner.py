"""Runs every rule over a module."""

import importlib
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tfdoctor.checks import borrowed_files, latency, rules
from tfdoctor.checks.context import Context
from tfdoctor.model import Location, Problem, Related
from tfdoctor.semantics.provider_rules.deprecations import Deprecation
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.semantics.upgrades.touched import Touched
from tfdoctor.workspace import Module, Site
from tfdoctor.workspace.names import is_sample, is_values


class _Rule(NamedTuple):
    """A module of `rules`. It may set each flag, under that name in capitals."""

    check: Callable[[Module, Context], Iterable[Problem]]
    reads_broken_blocks: bool
    """Its problems count even in a block that has a syntax error."""
    found_before_evaluation: bool
    """The engine finds its problems even in a `dynamic` block that makes no block."""


@cache
def _rules() -> list[_Rule]:
    names = sorted(file.stem for file in Path(rules.__file__).parent.glob("[!_]*.py"))
    modules = [importlib.import_module(f"{rules.__name__}.{name}") for name in names]
    return [
        _Rule(each.check, getattr(each, "READS_BROKEN_BLOCKS", False), getattr(each, "FOUND_BEFORE_EVALUATION", False))
        for each in modules
    ]


def run(context: Context, directory: Path) -> list[Problem]:
    """The problems of the module in an absolute folder, in source order."""
    module = context.workspace.module(directory)
    # What is skipped in another module is no concern of this check, so those get a context of their own.
    aside = Context(context.workspace, context.schemas, context.toolchain, context.thorough)
    problems_of = cache(partial(_problems, aside))
    real = (each for each in _problems(context, module) if not borrowed_files.is_spurious(module, each, problems_of))
    return [problem._replace(kind="check") for problem in real]


def _problems(context: Context, module: Module) -> list[Problem]:
    problems = [
        _warning_if_unloaded(
            context, module, problem if rule.found_before_evaluation else _warning_if_latent(context, module, problem)
        )
        for rule in _rules()
        for problem in rule.check(module, context)
        if rule.reads_broken_blocks or not _in_broken_block(context, problem)
    ]
    return sorted(_once_each(_without_repeated_deprecations(problems)), key=_identity)


def _without_repeated_deprecations(problems: list[Problem]) -> list[Problem]:
    """An upgrade's own warning about a setting or a type says more than that it is deprecated."""
    replaced = {(change.record, change.location) for each in problems if (change := each.fact(Touched))}
    return [
        each
        for each in problems
        if not ((old := each.fact(Deprecation)) and (old.record, old.item.header_location) in replaced)
    ]


def _once_each(problems: list[Problem]) -> list[Problem]:
    """Where evaluation fails at a place that a rule reports, the rule's problem stays, as the graver of the two."""
    from_rules = {_identity(each): each for each in problems if not each.fact(Trace)}
    places = {_end(each): key for key, each in from_rules.items()}
    kept = []
    for problem in (each for each in problems if each.fact(Trace)):
        if (key := places.get(_end(problem))) is None:
            kept.append(problem)
        elif problem.severity == "error":
            from_rules[key] = from_rules[key]._replace(severity="error")
    return [*from_rules.values(), *kept]


def _end(problem: Problem) -> tuple[object, ...]:
    """One rule marks a whole reference, and another only its last step."""
    where = problem.location
    return (where.path, where.end_line, where.end_column) if where else ()


def _warning_if_latent(context: Context, module: Module, problem: Problem) -> Problem:
    """A fault in a value that a run may never read is a warning."""
    site = Site.at(module.workspace, problem.location)
    attribute = site.attribute if site and not site.file.broken else None
    if not (site and attribute) or not latency.may_go_unread(module, context, attribute):
        return problem
    in_value = site.file.span(site.location)[0] >= site.file.span(attribute.value.location)[0]
    return problem._replace(severity="warning") if in_value else problem


def _warning_if_unloaded(context: Context, module: Module, problem: Problem) -> Problem:
    """A fault in a file of values that no run is known to read is a warning."""
    where = problem.location
    if problem.severity == "warning" or not (where and where.path and is_values(where.path.name)):
        return problem
    is_asked_for = where.path in context.named_files and not is_sample(where.path.name)
    if is_asked_for or any(file.path == where.path for file in module.loaded_value_files):
        return problem
    reason = Related(
        "a run reads this file only if -var-file names it", Location(where.reported_path, 1, path=where.path)
    )
    return problem._replace(severity="warning", related=(*problem.related, reason))


def _in_broken_block(context: Context, problem: Problem) -> bool:
    """What is recovered from a block with a syntax error, or a file with a merge conflict, only resolves names."""
    site = Site.at(context.workspace, problem.location)
    if site is None or not site.file.broken:
        return False
    return site.file.segment_at(site.location.line).broken or "\n>>>>>>>" in site.file.text


def _identity(problem: Problem) -> tuple[str, int, int, str, str]:
    where = problem.location
    place = (where.reported_path, where.line, where.column or 0) if where else ("", 0, 0)
    return *place, problem.summary, problem.detail
