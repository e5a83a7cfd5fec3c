"""Checks the modules that have an open file. Nothing else is loaded, but for what they call and what calls them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from tfdoctor import folders
from tfdoctor.configuration import FILE_NAME, VERSION_FILES, Configuration
from tfdoctor.doctor import Doctor
from tfdoctor.folders import is_generated
from tfdoctor.lsp import callers, wording
from tfdoctor.lsp.disk import Stamp, WatchedFiles, stamp
from tfdoctor.lsp.documents import Documents
from tfdoctor.lsp.messages import Messages
from tfdoctor.model import Finding, Location
from tfdoctor.workspace import Site
from tfdoctor.workspace.names import is_source

_SETUP = (FILE_NAME, ".tfdoctor")
_MOST_CALLERS = 50
_MOST_CLOSED_BYTES = 300_000
"""Of source, which takes about a hundred times its size once parsed."""


class Checker:
    """Keeps all that it reads. The session replaces it once it is outdated or bloated."""

    def __init__(self, documents: Documents, kb: Sequence[Path], messages: Messages) -> None:
        self.kb = kb
        self.results: dict[Path, Sequence[Finding]] = {}
        """By module folder."""
        self.callers: dict[Path, set[Path]] = {}
        self._documents, self._messages = documents, messages
        self._files = WatchedFiles()
        self._closed: set[Path] = set()
        self._doctors: dict[Path, Doctor] = {}
        self._setup: dict[Path, dict[Path, Stamp]] = {}
        self._watch_setup((*kb, folders.data()))
        for path, document in documents.open.items():
            self._files.overlay(path, document.text.string)

    def modules(self) -> set[Path]:
        """The folders to check."""
        return {path.parent for path in self._documents.open if is_source(path.name) and not is_generated(path)}

    def note_buffer(self, path: Path) -> None:
        """Call this when a file is opened, changed or closed."""
        document = self._documents.open.get(path)
        self._files.overlay(path, document.text.string if document else None)
        self._invalidate(path)
        if not document and path.parent not in self.modules():
            self.results.pop(path.parent, None)
            self._closed.add(path.parent)

    def note_disk(self) -> bool:
        """Looks for changes to what has been read, and says whether there were any."""
        changed = self._files.watch.changes()
        for path in changed:
            self._invalidate(path)
            self._invalidate(path / "any file")
        return bool(changed)

    def is_outdated(self) -> bool:
        """The configuration, a team's entries or the imported schemas have changed."""
        return any(_stamps(path) != known for path, known in self._setup.items())

    def is_bloated(self) -> bool:
        """It holds too much of modules that are no longer open."""
        return self._files.watch.bytes_in(self._closed - self.modules()) > _MOST_CLOSED_BYTES

    def check(self, directory: Path, *, confirm_syntax: bool) -> None:
        self.results.pop(directory, None)
        with self._messages.guard(f"checking {directory.name}"):
            doctor = self.doctor(directory)
            above = callers.above(directory, self.callers)
            # Some of the callers would be worse than none: what they all reject, another might allow.
            for caller in above if len(above) <= _MOST_CALLERS else ():
                _ = doctor.workspace.module(caller).local_calls
            report = doctor.check_module(directory, confirm_syntax=confirm_syntax)
            self.results[directory] = report.findings
            # A broken entry needs mending. Other notices, such as on what is indexed, change as a version is typed.
            for notice in report.notices:
                (self._messages.warn if notice in doctor.notices else self._messages.note)(notice)
            for finding in report.findings:
                if not finding.location:
                    self._messages.warn(wording.unplaced(finding))

    def site(self, location: Location) -> Site | None:
        """None also where the module's settings cannot be read, as a run's finding still shows there."""
        with self._messages.guard("reading the source"):
            return self.doctor(location.path.parent).workspace.site(location) if location.path else None
        return None

    def has_ignore_comment(self, finding: Finding) -> bool:
        """For a run's finding. Settings that silence checks do not hide what really failed; only a comment does."""
        location = finding.location
        if not location or not location.path or "tfdoctor:ignore" not in self._documents.text(location.path).string:
            return False
        site = self.site(location)
        return site is not None and Configuration(location.path.parent).silences(finding, site.comments)

    def is_about_setup(self, directory: Path, finding: Finding) -> bool:
        """Whether the finding's entry blames a provider or a backend, such as its credentials, and not a resource."""
        with self._messages.guard("reading the entries"):
            knowledge = self.doctor(directory).knowledge
            if finding.entry and finding.entry in knowledge.ids:
                return knowledge.entry(finding.entry).place.get("block") in ("provider", "backend")
        return False

    def doctor(self, directory: Path) -> Doctor:
        """Modules that have the same configuration and entries share one, and so what it has parsed."""
        top = self.top(directory)
        chain = [folder for folder in (directory, *directory.parents) if folder.is_relative_to(top)]
        self._watch_setup(folder / name for folder in chain for name in (*_SETUP, *VERSION_FILES))
        home = next((folder for folder in chain if any(self._setup[folder / name] for name in _SETUP)), top)
        if home not in self._doctors:
            self._doctors[home] = Doctor(home, kb=tuple(self.kb), files=self._files)
        return self._doctors[home]

    def top(self, directory: Path) -> Path:
        """The repository that holds a module, or failing that its workspace folder."""
        root = folders.repository_root(directory)
        return root if (root / ".git").exists() else self._documents.folder_of(directory) or directory

    def _watch_setup(self, paths: Iterable[Path]) -> None:
        self._setup |= {path: _stamps(path) for path in paths if path not in self._setup}

    def _invalidate(self, path: Path) -> None:
        for doctor in self._doctors.values():
            doctor.workspace.invalidate(path)


def _stamps(path: Path) -> dict[Path, Stamp]:
    """Of a file, or of everything in a folder; empty if there is neither."""
    own = stamp(path)
    return {path: own} | {each: stamp(each) for each in path.rglob("*")} if own else {}
