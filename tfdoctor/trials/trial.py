"""Decides which edits hold: each must remove its fault and add none.

All the edits of a report are tried together, which takes one more check however many there are, and lets an edit count
on its neighbour. Only those that may be to blame for the same new fault are tried again, apart.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tfdoctor.checks import runner
from tfdoctor.checks.context import Context
from tfdoctor.edits.text import by_file, overlap
from tfdoctor.model import Edit, Finding, Problem
from tfdoctor.schemas import Schemas
from tfdoctor.trials.candidate import TriedEdits
from tfdoctor.trials.draft import Draft
from tfdoctor.trials.faults import ByLine, PlacedProblem, faults, places_of, reported_by
from tfdoctor.trials.scope import Scope
from tfdoctor.workspace import Toolchain, Workspace

MOST_DRAFTS = 24
"""An edit that is still in doubt after so many is not offered."""


class _Outcome(NamedTuple):
    failed: set[TriedEdits]
    in_doubt: set[TriedEdits]


class Trial:
    """For findings that one toolchain judges."""

    def __init__(
        self, workspace: Workspace, schemas: Schemas, toolchain: Toolchain, known: Mapping[Path, Sequence[Problem]]
    ) -> None:
        """`known` has the problems of folders that have just been checked."""
        self._workspace, self._schemas, self._toolchain, self._known = workspace, schemas, toolchain, known
        self._scope = Scope(workspace)
        self._before: dict[Path, ByLine[PlacedProblem]] = {}

    def passed(self, findings: Iterable[Finding]) -> set[tuple[Edit, ...]]:
        """Those of the findings' edits that may be offered."""
        offered_by: dict[tuple[Edit, ...], list[Finding]] = {}
        for finding in findings:
            for edits in {fix.edits: None for fix in finding.fixes if fix.edits}:
                offered_by.setdefault(edits, []).append(finding)
        pending = list(self._batches([TriedEdits(self._workspace, *each) for each in offered_by.items()]))
        passed: set[tuple[Edit, ...]] = set()
        for _ in range(MOST_DRAFTS):
            if not pending:
                break
            batch = pending.pop(0)
            failed, in_doubt = self._try(batch)
            passed.update(tuple(each.edits) for each in batch if each not in failed and each not in in_doubt)
            # Two that are in doubt over one line follow each other, so taking every other one parts them.
            again = [each for each in batch if each in in_doubt and each not in failed]
            pending += filter(None, (again[::2], again[1::2]))
        return passed

    def _batches(self, candidates: list[TriedEdits]) -> Iterator[list[TriedEdits]]:
        """Groups that can be made together: of one kind, not overlapping, and with one fix for each finding."""
        for _ in range(MOST_DRAFTS):
            if not candidates:
                return
            batch: list[TriedEdits] = []
            later: list[TriedEdits] = []
            taken, served = ByLine[Edit](), set[int]()
            for each in candidates:
                beside = taken.at(*(edit.location for edit in each.edits))
                together = by_file(self._workspace, dict.fromkeys([*beside, *each.edits]))
                clashes = any(overlap(file, edits) for file, edits in together.items())
                if clashes or each.kind != candidates[0].kind or not served.isdisjoint(map(id, each.findings)):
                    later.append(each)
                    continue
                batch.append(each)
                served.update(map(id, each.findings))
                for edit in each.edits:
                    taken.add(edit.location, edit)
            yield batch
            candidates = later

    def _try(self, batch: Sequence[TriedEdits]) -> _Outcome:
        draft = Draft(self._workspace, dict.fromkeys(edit for each in batch for edit in each.edits))
        by_folder: dict[Path, list[TriedEdits]] = {}
        for each in batch:
            shown = [place.path for finding in each.findings for place in places_of(finding)]
            for folder in self._scope.folders(shown, (edit.location.path for edit in each.edits)):
                by_folder.setdefault(folder, []).append(each)
        after = {folder: faults(self._check(draft, folder), draft.in_original) for folder in by_folder}
        # As a rule nothing is left, and then what was wrong before need not be worked out.
        if not any(after.values()):
            return _Outcome(set(), set())
        own: dict[TriedEdits, list[PlacedProblem]] = {each: [] for each in batch}
        for folder, candidates in by_folder.items():
            for each in candidates:
                own[each] += self._faults_of(each, folder)
        left = ByLine((fault.place, fault) for found in after.values() for fault in found)
        outcome = _Outcome({each for each in batch if each.kind != "release" and _all_remain(own[each], left)}, set())
        near = ByLine((place, each) for each in batch for place in each.places)
        for folder, found in after.items():
            for new in (fault for fault in found if self._is_added(fault, folder)):
                suspects = near.at(new.place, new.origin) or by_folder[folder]
                if not all(each.only_uncovers(new, own[each]) for each in suspects):
                    (outcome.failed if len(suspects) == 1 else outcome.in_doubt).update(suspects)
        return outcome

    def _faults_of(self, candidate: TriedEdits, folder: Path) -> list[PlacedProblem]:
        before = self._faults_before(folder)
        return [fault for each in candidate.findings for fault in reported_by(each, before.at(each.location))]

    def _is_added(self, fault: PlacedProblem, folder: Path) -> bool:
        """A warning counts if it is a failure of evaluation, which some run would meet."""
        matters = fault.problem.severity == "error" or fault.trace is not None
        return matters and not any(map(fault.is_same, self._faults_before(folder).at(fault.place)))

    def _faults_before(self, folder: Path) -> ByLine[PlacedProblem]:
        if folder not in self._before:
            problems = self._known[folder] if folder in self._known else self._check(self._workspace, folder)
            self._before[folder] = ByLine((fault.place, fault) for fault in faults(problems))
        return self._before[folder]

    def _check(self, workspace: Workspace, folder: Path) -> list[Problem]:
        workspace.engine = self._toolchain.engine.name
        return runner.run(Context(workspace, self._schemas, self._toolchain), folder)


def _all_remain(own: Sequence[PlacedProblem], left: ByLine[PlacedProblem]) -> bool:
    """A log may not show which of the faults on a line it means, so one that goes is enough."""
    return bool(own) and all(any(map(fault.is_same, left.at(fault.place))) for fault in own)
