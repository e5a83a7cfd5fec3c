"""Checks the modules that have an open file. Nothing else is loaded, but for what they call and what calls them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from tfdoctor.configuration import FILE_NAME, VERSION_FILES, Configuration
from tfdoctor.doctor import Doctor
from tfdoctor.lsp import callers, wording
from tfdoctor.lsp.documents import Documents
from tfdoctor.lsp.file_watching import Stamp, WatchedFiles, stamp
from tfdoctor.lsp.notifications import Notifier
from tfdoctor.model import Finding, Location
from tfdoctor.storage import folders
from tfdoctor.storage.folders import is_generated
from tfdoctor.workspace import Site
from tfdoctor.workspace.names import is_source

_SETUP = (FILE_NAME, ".tfdoctor")
"""Where a repository keeps its configuration and its entries."""
_MOST_CALLERS = 50
_MOST_CLOSED_BYTES = 300_000
"""How much source of closed modules is kept. Parsed, it takes about a hundred times its size."""


class Checker:
    """Keeps every file that it has parsed. The session replaces it once it is outdated or holds too much."""

    def __init__(self, documents: Documents, kb: Sequence[Path], notifier: Notifier) -> None:
        self.kb = kb
        self.results: dict[Path, Sequence[Finding]] = {}
        """The findings of the last check of each module, by its folder."""
        self.callers: dict[Path, set[Path]] = {}
        """The folders that call each module directly."""
        self._documents, self._notifier = documents, notifier
        self._files = WatchedFiles()
        self._closed: set[Path] = set()
        self._doctors: dict[Path, Doctor] = {}
        self._setup: dict[Path, dict[Path, Stamp]] = {}
        self._watch_setup((*kb, folders.data()))
        for path, document in documents.open.items():
            self._files.overlay(path, document.text.string)

    def modules(self) -> set[Path]:
        """The folders to check: those with an open source file, other than downloaded modules."""
        return {path.parent for path in self._documents.open if is_source(path.name) and not is_generated(path)}

    def buffer_changed(self, path: Path) -> None:
        """Call this when a file is opened, changed or closed."""
        document = self._documents.open.get(path)
        self._files.overlay(path, document.text.string if document else None)
        self._invalidate(path)
        if not document and path.parent not in self.modules():
            self.results.pop(path.parent, None)
            self._closed.add(path.parent)

    def forget_changed_files(self) -> bool:
        """Drops what was parsed from files that have changed on disk, and says whether there were any."""
        changed = self._files.watch.changes()
        for path in changed:
            self._invalidate(path)
            self._invalidate(path / "any file")
        return bool(changed)

    def is_outdated(self) -> bool:
        """Whether the configuration, a team's entries or the imported schemas have changed on disk."""
        return any(_stamps(path) != known for path, known in self._setup.items())

    def holds_too_much(self) -> bool:
        """Whether modules that are no longer open take up enough memory to be worth dropping."""
        return self._files.watch.bytes_in(self._closed - self.modules()) > _MOST_CLOSED_BYTES

    def check(self, directory: Path, *, thorough: bool) -> None:
        """Replaces the results for one module. Without `thorough`, the slow second parser is not asked."""
        self.results.pop(directory, None)
        with self._notifier.guard(f"checking {directory.name}"):
            doctor = self.doctor(directory)
            above = callers.transitive(directory, self.callers)
            # Load all of the callers or none: what the lock files of some reject, that of another might allow.
            for caller in above if len(above) <= _MOST_CALLERS else ():
                _ = doctor.workspace.module(caller).local_calls
            report = doctor.check_module(directory, thorough=thorough)
            self.results[directory] = report.findings
            # A broken entry needs mending. Other notices, such as on what is indexed, change as a version is typed.
            for notice in report.notices:
                (self._notifier.warn if notice in doctor.notices else self._notifier.log)(notice)
            for finding in report.findings:
                if not finding.location:
                    self._notifier.warn(wording.unplaced(finding))

    def site(self, location: Location) -> Site | None:
        """The source at a location. None also if the module's settings cannot be read."""
        with self._notifier.guard("reading the source"):
            return Site.at(self.doctor(location.path.parent).workspace, location) if location.path else None
        return None

    def has_ignore_comment(self, finding: Finding) -> bool:
        """Whether a comment silences a run's finding. Settings silence only checks, never what really failed."""
        location = finding.location
        if not location or not location.path or "tfdoctor:ignore" not in self._documents.text(location.path).string:
            return False
        site = self.site(location)
        return site is not None and Configuration(location.path.parent).silences(finding, site.comments)

    def is_about_setup(self, directory: Path, finding: Finding) -> bool:
        """Whether the finding's entry blames a provider or a backend, such as its credentials, and not a resource."""
        with self._notifier.guard("reading the entries"):
            knowledge = self.doctor(directory).knowledge
            if finding.entry and finding.entry in knowledge.ids:
                return knowledge.entry(finding.entry).place.get("block") in ("provider", "backend")
        return False

    def doctor(self, directory: Path) -> Doctor:
        """The Doctor for a module. Modules with the same configuration and entries share one, and its parsed files."""
        top = self.repository_of(directory)
        chain = [folder for folder in (directory, *directory.parents) if folder.is_relative_to(top)]
        self._watch_setup(folder / name for folder in chain for name in (*_SETUP, *VERSION_FILES))
        home = next((folder for folder in chain if any(self._setup[folder / name] for name in _SETUP)), top)
        if home not in self._doctors:
            self._doctors[home] = Doctor(home, kb=tuple(self.kb), files=self._files)
        return self._doctors[home]

    def repository_of(self, directory: Path) -> Path:
        """The repository that holds a module, or failing that its workspace folder."""
        root = folders.repository_root(directory)
        return root if (root / ".git").exists() else self._documents.folder_of(directory) or directory

    def _watch_setup(self, paths: Iterable[Path]) -> None:
        self._setup |= {path: _stamps(path) for path in paths if path not in self._setup}

    def _invalidate(self, path: Path) -> None:
        for doctor in self._doctors.values():
            doctor.workspace.invalidate(path)


def _stamps(path: Path) -> dict[Path, Stamp]:
    """The stamp of a file, or of a folder and everything in it. Empty if there is neither."""
    own = stamp(path)
    return {path: own} | {each: stamp(each) for each in path.rglob("*")} if own else {}
