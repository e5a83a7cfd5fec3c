"""Joins reading, checking and diagnosis. Every front end goes through here."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tfdoctor import configuration
from tfdoctor.diagnosis.surroundings import Surroundings
from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge.base import KnowledgeBase, team_folders
from tfdoctor.model import NO_SIGN, Edit, Finding, Problem, Report, Run, Shell, UpgradeSummary, selected
from tfdoctor.storage import folders
from tfdoctor.workspace import Files, Site, Toolchain, Workspace

if TYPE_CHECKING:
    from tfdoctor.checks.baseline import Baseline
    from tfdoctor.semantics.gaps import Gap
    from tfdoctor.semantics.upgrades.starts import Starts


class Doctor:
    """Diagnoses what happens in `directory`, where Terraform runs. Not for use by two threads at once."""

    def __init__(
        self,
        directory: Path,
        *,
        kb: Sequence[Path] = (),
        files: Files | None = None,
        assume: Mapping[str, str] | None = None,
        knowledge: KnowledgeBase | None = None,
    ) -> None:
        """`kb` adds folders of entries to the team's; `knowledge` replaces them all with what is already loaded."""
        for folder in (directory, *kb):
            if not folder.is_dir():
                raise TfdoctorError(f"{folder} is not a folder.")
        self.workspace = Workspace(directory, files)
        self.directory = self.workspace.directory
        self.configuration = configuration.load(self.directory)
        self.knowledge = knowledge or KnowledgeBase([*kb, *team_folders(self.directory)])
        self.notices = list(self.knowledge.notices)
        """What is wrong with the entries and the settings, which every report repeats."""
        self._assumed: dict[str, str] = {}
        if assume or self.configuration.assume:
            from tfdoctor.semantics import assumptions

            self._assumed = assumptions.of_caller(assume or {}, self.workspace)
            self.configuration, notices = assumptions.of_settings(self.configuration, self.workspace)
            self.notices += notices
        self._surroundings = Surroundings(self.knowledge, self.workspace, self._toolchain(self.directory))

    def explain(self, sources: Iterable[tuple[str, Iterable[str]]], *, shell: Shell | None = None) -> Report:
        """Each source is a log's name and its text, in pieces of any size. Commands are suggested for `shell`."""
        from tfdoctor import logs
        from tfdoctor.masking import mask_secrets

        runs: list[Run] = []
        problems: list[Problem] = []
        notices = list(self.notices)
        shown: dict[str, bool] = {}
        for name, chunks in sources:
            transcript = logs.read(chunks, self.knowledge.watched())
            problems += [problem._replace(run=len(runs) + (problem.run or 0)) for problem in transcript.problems]
            runs += [run._replace(log=name, shell=shell or run.shell) for run in transcript.runs]
            notices += [f"{name}: {notice}" for notice in transcript.notices]
            shown[name] = transcript.shows_terraform
        report = self.diagnose(problems, runs, notices)
        shown |= {runs[each.run].log or "": True for each in report.findings if each.run is not None}
        foreign = tuple(mask_secrets(f"{name}: {NO_SIGN}") for name in shown if not shown[name])
        return report._replace(notices=report.notices + foreign, no_sign_of_terraform=not any(shown.values()))

    def diagnose(self, problems: Sequence[Problem], runs: Sequence[Run], notices: Iterable[str] = ()) -> Report:
        """The report for problems that were read from a log."""
        naming_engine = next((run for run in runs if run.engine), None)
        self.workspace.engine = self._surroundings.toolchain.in_run(naming_engine).engine.name
        findings = _findings([each for each in problems if each.kind != "silent"], runs, self._surroundings)
        # A bare sign of failure is reported only for a log that gives no other error.
        explained = {runs[each.run].log for each in findings if each.severity == "error" and each.run is not None}
        signs = [each for each in problems if each.kind == "silent" and runs[each.run or 0].log not in explained]
        findings += _findings(signs, runs, self._surroundings)
        toolchain = self._surroundings.toolchain
        tried = self._tried(findings, lambda each: toolchain.in_run(None if each.run is None else runs[each.run]))
        return self._masked(Report(tuple(runs), tried, tuple(notices)), problems)

    def masked_problem(self, problem: Problem, runs: Sequence[Run]) -> Problem:
        """A problem of a log, without the secrets that its finding would not show."""
        from tfdoctor.diagnosis.secrets.search import Search
        from tfdoctor.masking.report import mask

        finding = Finding(problem.severity, problem.summary, run=problem.run, log_line=problem.log_line)
        return mask(problem, Search(self.workspace, [problem], runs).secrets_of(finding))

    def check(self, paths: Iterable[Path], *, allow_excluded: bool = False) -> Report:
        """Check every module at or under `paths`, and the local ones that they use. A file stands for its folder.

        With `allow_excluded`, it is no failure that the settings leave nothing to check.
        """
        from tfdoctor.checks.discovery import Discovery

        discovery = Discovery(self.workspace, paths, self.configuration)
        findings: list[Finding] = []
        seen: set[Finding] = set()
        gaps: set[Gap] = set()
        toolchains: dict[int, Toolchain] = {}
        problems: dict[Path, list[Problem]] = {}
        notices, not_judged = [*self.notices, *discovery.notices], list(discovery.not_judged)
        for directory in discovery.directories:
            toolchain = self._toolchain(directory)
            report, own_gaps, problems[directory] = self._check_module(
                directory, toolchain, True, discovery.named_files
            )
            # Units that include one file each find its faults.
            new, offset = selected(report.findings, lambda finding: finding not in seen), len(findings)
            seen.update(new)
            findings += [each if each.follows is None else each._replace(follows=each.follows + offset) for each in new]
            toolchains |= dict.fromkeys(map(id, findings[offset:]), toolchain)
            gaps |= own_gaps
            notices += report.notices
            not_judged += report.not_judged
        if not discovery.directories and not allow_excluded:
            not_judged += discovery.notices
        report = self._without_accepted(Report((), tuple(findings), tuple(notices)))
        tried = self._tried(report.findings, lambda finding: toolchains[id(finding)], problems)
        report = report._replace(findings=tried, upgrade=self._upgrade(discovery.directories, not_judged))
        return self._finished(report.with_not_judged(*not_judged), gaps)

    def use_baseline(self, path: Path | None) -> None:
        """In place of the one that the settings name."""
        self._baseline = self.read_baseline(folders.absolute(path)) if path else None

    def read_baseline(self, path: Path) -> Baseline:
        from tfdoctor.checks import baseline

        return baseline.load(path, lambda name: found.record.id if (found := self.knowledge.find(name)) else name)

    @cached_property
    def _baseline(self) -> Baseline | None:
        path = self.configuration.baseline
        return self.read_baseline(path) if path else None

    def _without_accepted(self, report: Report) -> Report:
        accepted = set(map(id, self._baseline.accepted(report.findings, self.workspace))) if self._baseline else ()
        if not accepted:
            return report
        new = selected(report.findings, lambda finding: id(finding) not in accepted)
        return report._replace(findings=new, accepted=len(accepted))

    def _upgrade(self, directories: Iterable[Path], not_judged: Iterable[str]) -> UpgradeSummary | None:
        releases = {name: self._assumed[name] for name in self._surroundings.toolchain.targets}
        if not releases:
            return None
        from tfdoctor.checks import unseen

        sentences = unseen.sentences([*map(self.workspace.module, directories)], releases, self._surroundings.schemas)
        return UpgradeSummary(releases, tuple(dict.fromkeys((*not_judged, *sentences))))

    @cached_property
    def _starts(self) -> Starts:
        from tfdoctor.semantics.upgrades.starts import Starts

        return Starts()

    def check_module(self, directory: Path, *, thorough: bool = True) -> Report:
        """Check the module in an absolute folder.

        Without `thorough`, the second parser and evaluation are left out, and so are edits, whose trial needs them.
        """
        toolchain = self._toolchain(directory)
        report, gaps, problems = self._check_module(directory, toolchain, thorough)
        report = self._without_accepted(report)
        if thorough:
            findings = self._tried(report.findings, lambda _: toolchain, {directory: problems})
        else:
            findings = tuple(each.keeping_edits(()) for each in report.findings)
        return self._finished(report._replace(findings=findings), gaps)

    def _tried(
        self,
        findings: Sequence[Finding],
        toolchain_of: Callable[[Finding], Toolchain],
        known: Mapping[Path, Sequence[Problem]] | None = None,
    ) -> tuple[Finding, ...]:
        """With only the edits that remove their fault, add none, and leave excluded files alone.

        `known` is what has just been checked.
        """
        with_edits: dict[Toolchain, list[Finding]] = {}
        for finding in findings:
            if finding.follows is None and any(fix.edits for fix in finding.fixes):
                with_edits.setdefault(toolchain_of(finding), []).append(finding)
        passed: set[tuple[Edit, ...]] = set()
        for toolchain, own in with_edits.items():
            from tfdoctor.trials.trial import Trial

            passed |= Trial(self.workspace, self._surroundings.schemas, toolchain, known or {}).passed(own)
        allowed = {edits for edits in passed if not any(map(self._is_excluded, edits))}
        return tuple(finding.keeping_edits(allowed) for finding in findings)

    def _is_excluded(self, edit: Edit) -> bool:
        return edit.location.path is not None and self.configuration.excludes(edit.location.path)

    def _finished(self, report: Report, gaps: set[Gap]) -> Report:
        from tfdoctor.checks import coverage

        return self._masked(report._replace(notices=(*dict.fromkeys(report.notices), *coverage.notices(gaps))))

    def _check_module(
        self, directory: Path, toolchain: Toolchain, thorough: bool, named_files: Collection[Path] = ()
    ) -> tuple[Report, set[Gap], list[Problem]]:
        """The report with its edits not yet tried, the gaps in the schemas, and all problems, silenced or not."""
        from tfdoctor.checks import runner
        from tfdoctor.checks.context import Context

        self.workspace.engine = toolchain.engine.name
        context = Context(self.workspace, self._surroundings.schemas, toolchain, thorough, named_files, self._starts)
        problems = runner.run(context, directory)
        findings = _findings(problems, (), self._surroundings.with_toolchain(toolchain))
        kept = selected(findings, lambda finding: not self.silences(finding))
        skipped = [reason for path, reason in context.not_judged.items() if not self.configuration.excludes(path)]
        return Report((), kept, (*self.notices, *context.notices)).with_not_judged(*skipped), context.gaps, problems

    def silences(self, finding: Finding) -> bool:
        """Whether the configuration or an ignore comment hides this finding."""
        site = Site.at(self.workspace, finding.location)
        aliases = self.knowledge.listing(finding.entry).record.aliases if finding.entry else ()
        return self.configuration.silences(finding, site.comments if site else (), aliases)

    def _masked(self, report: Report, problems: Sequence[Problem] = ()) -> Report:
        """Every report leaves through here. It comes last, since a diagnosis needs the real names of files."""
        if report == Report():
            return report
        from tfdoctor.diagnosis.secrets.search import Search
        from tfdoctor.masking.report import mask_report

        return mask_report(report, Search(self.workspace, problems, report.runs).secrets_of)

    def _toolchain(self, directory: Path) -> Toolchain:
        return Toolchain.of_folder(directory, self.configuration.assume, self._assumed)


def _findings(problems: Sequence[Problem], runs: Sequence[Run], surroundings: Surroundings) -> tuple[Finding, ...]:
    """Most checks find nothing, and then need not load what diagnoses."""
    if not problems:
        return ()
    from tfdoctor.diagnosis.findings import diagnose

    return diagnose(problems, runs, surroundings)


def directory_for(paths: Sequence[Path]) -> Path:
    """The folder whose repository, configuration and entries apply to a check of `paths`."""
    absolute = [folders.absolute(path) for path in paths]
    for given, path in zip(paths, absolute, strict=True):
        if not path.exists():
            raise TfdoctorError(f"{given} does not exist.")
    common = Path(os.path.commonpath(absolute))
    common = common if common.is_dir() else common.parent
    # With no repository to mark the top, the folder that the user stands in is the best sign of it.
    marked = os.path.lexists(folders.repository_root(common) / ".git")
    return Path.cwd() if not marked and common.is_relative_to(Path.cwd()) else common
