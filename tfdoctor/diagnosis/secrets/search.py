"""Gathers the secrets that a report could show, from its log and from the source around each finding."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from operator import itemgetter
from pathlib import Path

from tfdoctor.diagnosis.secrets import marks
from tfdoctor.diagnosis.secrets.quoting import logged_text
from tfdoctor.hcl import File
from tfdoctor.masking.credentials import masked, merged, secrets_in
from tfdoctor.masking.known import Secrets, unmistakable
from tfdoctor.masking.literals import WrittenValue
from tfdoctor.masking.names import looks_random, secrecy
from tfdoctor.masking.rules import Found
from tfdoctor.model import Finding, Location, Problem, Run
from tfdoctor.placing import paths
from tfdoctor.workspace import Module, Workspace
from tfdoctor.workspace.names import is_values

_PLAIN = r"-?\d{1,5}(?:\.\d+)?|[\d./]{7,18}|[A-Za-z][a-z]{0,14}|[a-z][a-z0-9]{0,11}(?:[._-][a-z0-9]{1,12}){1,4}"
"""A small number, an address range, a word, or a name such as `eu-west-1`."""


class Search:
    """For one report. `problems` and `runs` are what its logs held."""

    def __init__(self, workspace: Workspace, problems: Sequence[Problem] = (), runs: Sequence[Run] = ()) -> None:
        self._workspace, self._runs = workspace, runs
        self._problems: dict[tuple[int | None, int | None], list[Problem]] = {}
        for problem in problems:
            self._problems.setdefault((problem.run, problem.log_line), []).append(problem)
        self._in_modules: dict[Module, frozenset[str]] = {}
        self._reader = cache(self._find_reader)
        self._root = cache(self._find_root)
        self._in_command = cache(self._find_in_command)

    def secrets_of(self, finding: Finding | None) -> Secrets:
        """Those around one finding. For None, those that the command lines and notices could hold."""
        if finding is None:
            given = [value for run in range(len(self._runs)) for value in self._in_command(run)]
            return Secrets(unmistakable(given), frozenset(given))
        problems = self._problems.get((finding.run, finding.log_line), [])
        logged = "\n".join(map(logged_text, problems))
        root = self._root(finding.run)
        own = [*secrets_in(logged), *(value for problem in problems for value in _in_snippet(problem, root))]
        own += [] if finding.run is None else self._in_command(finding.run)
        own += finding.traced_secrets
        hidden: list[str] = []
        lines: dict[str, str] = {}
        modules = {root}
        for file, first, last in self._shown(finding):
            module = self._reader(file, root)
            modules |= {module, *(caller for caller, _ in module.callers())}
            shown = [each for each in _literals(file, first, last) if marks.is_value(each, is_values(file.name))]
            secret = [each for each in shown if marks.of(module).is_secret(each, file.name)]
            private = [each for each in shown if is_values(file.name) and not _may_show(each, file, finding, logged)]
            own += [each.text for each in secret if each.kind != "comment"]
            hidden += [line.strip() for each in secret + private for line in each.text.split("\n")]
            lines |= _masked_lines(file, first, last, secret + private)
        anywhere = unmistakable([*own, *filter(looks_random, hidden)]).union(*map(self._in_module, modules))
        return Secrets(anywhere, frozenset(filter(None, own + hidden)), lines)

    def _find_root(self, run: int | None) -> Module:
        return paths.working_module(self._workspace, None if run is None else self._runs[run]).as_run

    def _find_reader(self, file: File, root: Module) -> Module:
        """The module that a file belongs to, or gives its inputs to, as `env/prod.tfvars` and terragrunt.hcl do."""
        for folder in (file.path.parent, file.path.parent.parent):
            module = self._workspace.module(folder).as_run
            if module.files and self._workspace.contains(module.directory):
                return module
        return root

    def _shown(self, finding: Finding) -> Iterator[tuple[File, int, int]]:
        """The first and last line of each piece of source that the finding shows or edits."""
        places = [edit.location for cause in finding.causes for fix in cause.fixes for edit in fix.edits]
        if finding.location and finding.excerpt:
            places.append(finding.location._replace(line=finding.excerpt[0][0], end_line=finding.excerpt[-1][0]))
        for place in places:
            if place.path and (file := self._workspace.file(place.path)):
                yield file, place.line, place.last_line

    def _in_module(self, module: Module) -> frozenset[str]:
        """A provider or a service may quote any of these, and Terraform does not hide them there."""
        if module not in self._in_modules:
            files = [*module.files, *module.value_files, *self._input_files]
            found = (value for file in files for value in marks.of(module).secrets(file))
            self._in_modules[module] = unmistakable(found)
        return self._in_modules[module]

    @cached_property
    def _input_files(self) -> list[File]:
        """Those that the runs were given: with -var-file, or as Terragrunt units."""
        files: dict[Path, File | None] = {}
        for run in self._runs:
            working = paths.working_module(self._workspace, run)
            files |= {working.directory: working.unit.file} if working.unit else {}
            for path in (working.directory / word.rpartition("=")[2] for word in run.arguments if is_values(word)):
                files[path] = self._workspace.file(path) if self._workspace.contains(path) else None
        return [file for file in files.values() if file]

    def _find_in_command(self, run: int) -> list[str]:
        """The values of `-var NAME=VALUE`."""
        given = (re.sub(r"\A--?var=", "", word).partition("=") for word in self._runs[run].arguments)
        return [value for name, _, value in given if value and name[:1] != "-" and self._is_secret_input(name, run)]

    def _is_secret_input(self, name: str, run: int) -> bool:
        return secrecy(name) == "certain" or marks.of(self._root(run)).is_secret_input(name)


def _in_snippet(problem: Problem, root: Module) -> Iterator[str]:
    """In the lines that the log quotes, whose file may have changed or may not be at hand."""
    snippet, name = problem.snippet, problem.location.reported_path if problem.location else ""
    if snippet and snippet.lines:
        lines = [text for _, text in snippet.lines]
        has_header = not snippet.context or lines[0].lstrip().startswith(snippet.context)
        source = "\n".join(lines if has_header else [f"{snippet.context} {{", *lines])
        yield from marks.of(root).secrets_in_snippet(source, name)


def _literals(file: File, first: int, last: int) -> Iterator[WrittenValue]:
    """Those on these lines, with offsets into the file."""
    start, end = file.offset(first, 1), file.offset(last + 1, 1)
    blocks = marks.blocks(file.text)
    holding_start = bisect_right(blocks, start, key=itemgetter(0)) - 1
    for offset, text in blocks[holding_start : bisect_left(blocks, end, key=itemgetter(0))]:
        values = marks.read(text)
        after = bisect_right(values, start - offset, key=lambda each: each.end)
        near = values[after : bisect_left(values, end - offset, key=lambda each: each.start)]
        yield from (each._replace(start=offset + each.start) for each in near)


def _may_show(value: WrittenValue, file: File, finding: Finding, logged: str) -> bool:
    """For a value in a .tfvars file: the log held it, or the error is about it and it is plainly no secret."""
    if value.text in logged and re.search(rf"(?<![\w-]){re.escape(value.text)}(?![\w-])", logged):
        return True
    is_harmless = is_plain(value.text) and not any(map(secrecy, value.path))
    return is_harmless and (_points_at(finding.location, file, value) or _is_traced(value, file, finding))


def is_plain(text: str) -> bool:
    """Whether a value is plainly no secret, unless its name says otherwise."""
    return bool(re.fullmatch(_PLAIN, text)) and not looks_random(text)


def _points_at(location: Location | None, file: File, value: WrittenValue) -> bool:
    if location is None or location.path != file.path:
        return False
    start, end = file.span(location if location.end_column else file.line_location(min(location.line, len(file.lines))))
    return start <= value.end and value.start <= end


def _is_traced(value: WrittenValue, file: File, finding: Finding) -> bool:
    """Whether the trace starts at this very value, and not at a map or list that holds it among others."""
    origins = (each.location for each in finding.related if each.role == "origin" and each.location.path == file.path)
    quoted = (value.start - 1, value.end + 1)
    return not finding.traced_secrets and any(file.span(each) == quoted for each in origins if each.end_column)


def _masked_lines(file: File, first: int, last: int, secrets: list[WrittenValue]) -> dict[str, str]:
    lines = {}
    for number in range(first, min(last, len(file.lines)) + 1) if secrets else ():
        line, offset = file.lines[number - 1], file.offset(number, 1)
        indent, end = len(line) - len(line.lstrip()), len(line.rstrip())
        spans = (Found(max(each.start - offset, indent), min(each.end - offset, end)) for each in secrets)
        if found := merged(span for span in spans if span.start < span.end):
            lines[line.strip()] = masked(line, found).strip()
    return lines
