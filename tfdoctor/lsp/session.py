"""Decides when to check and what to publish. All of it runs on the event loop, one module at a time."""

from __future__ import annotations

import asyncio
import gc
import os
from collections.abc import Coroutine, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from tfdoctor import handoff
from tfdoctor.lsp import callers, diagnostics, explaining, settings
from tfdoctor.lsp.checking import Checker
from tfdoctor.lsp.documents import Documents
from tfdoctor.lsp.messages import Messages
from tfdoctor.lsp.runs import MOST_MARKED, FolderReport, PastRuns
from tfdoctor.model import Report
from tfdoctor.reports import json as json_report
from tfdoctor.reports import text as text_report
from tfdoctor.reports.layout import printable

_IDLE = 0.5
"""Seconds without a keystroke before syntax errors are confirmed and the other open modules are checked."""
_BREATH = 0.002
"""Seconds between two modules, in which a keystroke can get through."""
_TICK = 0.25
_TICKS_PER_LOOK_AT_DISK = 4


class Session:
    def __init__(self, server: LanguageServer, kb: Sequence[Path], options: object) -> None:
        self._server, self._kb, self._options = server, kb, options
        self.capabilities = server.client_capabilities
        self._messages = Messages(server)
        self.documents = Documents(server.workspace.position_codec)
        self.checker = Checker(self.documents, kb, self._messages)
        self._initial = self._settings = settings.Settings()
        self._runs = PastRuns(self.documents, lambda *found: self.checker.is_about_setup(*found))
        self._publisher = diagnostics.Publisher(server, self.documents)
        self._inbox = handoff.Inbox()
        self._touched: set[Path] = set()
        """Files that were opened, changed or saved since diagnostics were last published."""
        self._stale: set[Path] = set()
        """Modules whose results are older than the last change."""
        self._unsettled: set[Path] = set()
        """Modules that have not had a thorough check published since the last change."""
        self._typing = False
        self._surveyed: set[Path] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._pending: asyncio.Task[None] | None = None
        self._explanations = asyncio.Lock()
        self._latest: Sequence[FolderReport] = ()
        """The reports of the last log or command line."""
        self._latest_was_asked_for = False
        """The user had this log explained, so it is the report even if it shows no failure."""
        self._reported: Sequence[FolderReport] = ()
        """Those that `last_report` gives."""
        self._status = {"explaining": False, "errors": 0}

    def start(self) -> None:
        self._initial = self._settings = settings.read(self._options, self._initial, self._messages.warn)
        self.start_afresh()
        self._spawn(self._poll())

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def configure(self, given: object) -> None:
        """Over the initial options, since a client may send only other servers' settings, or none at all."""
        if given:
            self._settings = settings.read(given, self._initial, self._messages.warn)
        self.start_afresh()

    def start_afresh(self) -> None:
        workspace = self._server.workspace
        self.documents.set_folders([each.uri for each in workspace.folders.values()] or [workspace.root_uri or ""])
        kb = list(self._kb)
        for name in self._settings.kb:
            places = [folder / os.path.expanduser(name) for folder in self.documents.folders or [Path.cwd()]]  # noqa: PTH111
            found = list(filter(os.path.isdir, places))
            kb += found
            if not found:
                self._messages.warn(f"The setting tfdoctor.kb names {name}, which is not a folder.")
        self._surveyed.clear()
        self._replace_checker(kb)

    def open(self, path: Path, item: types.TextDocumentItem) -> None:
        self.documents.forget_saved()
        self.documents.put(path, item)
        self._note_buffer(path)
        self._schedule()

    def change(self, path: Path, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]) -> None:
        document = self.documents.open[path]
        for change in changes:
            document = document._replace(version=version, text=document.text.edited(change))
        self.documents.open[path] = document
        self._note_buffer(path)
        self._schedule(typing=True)

    def save(self, path: Path) -> None:
        self._touched.add(path)
        self.look_at_disk()
        self._schedule()

    def close(self, path: Path) -> None:
        self._touched.add(path)
        uri = self.documents.open.pop(path).uri
        if uri != self.documents.uri(path):
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
        self.documents.forget_saved()
        self._note_buffer(path)
        self._schedule()
        if self.checker.is_bloated():
            self._replace_checker(self.checker.kb)

    def look_at_disk(self) -> None:
        moved, changed = self._runs.watch.changes(), self.checker.note_disk()
        if moved or changed:
            self.documents.forget_saved()
            self._runs.follow(*moved)
            self._schedule()
        if self.checker.is_outdated():
            self._messages.forget()
            self.start_afresh()

    def marks(self, path: Path, within: types.Range | None = None) -> list[diagnostics.Mark]:
        """Those in a file, or those that touch a range of it, as of the last keystroke."""
        if path.parent in self._stale:
            self._check(path.parent, thoroughly=not self._typing)
        found = self._merged().get(path, [])
        text = self.documents.text(path)
        ranges = [(mark, text.range(mark.finding.location)) for mark in found if mark.finding.location]
        return [each for each, at in ranges if not within or (at.start <= within.end and within.start <= at.end)]

    async def read_log(self, task: str, arguments: Sequence[object]) -> dict[str, Any]:
        """Has a worker answer one of the commands that take a log, and marks what it reports."""
        request = explaining.read_request(task, arguments, list(self.documents.folders), self.checker.kb)
        # In order, so that a quick success cannot overtake the failure that it clears.
        async with self._explanations:
            self._set_status(explaining=True)
            try:
                answer = await explaining.ask_worker(request)
                if reports := await asyncio.to_thread(explaining.reports_in, answer):
                    self._receive(reports, asked_for=request.is_plain_log)
                for notice in (notice for each in reports for notice in each.report.notices):
                    self._messages.warn(notice)
            finally:
                self._set_status(explaining=False)
        return answer

    def clear_runs(self) -> None:
        self._runs.clear()
        self._publish()

    def last_report(self) -> str:
        look, several = text_report.Look(everything=True), len(self._reported) > 1
        texts = [
            (f"In {printable(self.documents.label(directory))}:\n\n" if several else "")
            + text_report.render(report, directory, look)
            for directory, report in self._reported
        ]
        return "\n".join(texts) or "No run has been explained yet.\n"

    def _replace_checker(self, kb: Sequence[Path]) -> None:
        """The old results stay on show until there are new ones."""
        results, known_callers = self.checker.results, self.checker.callers
        self.checker = Checker(self.documents, kb, self._messages)
        self.checker.results, self.checker.callers = results, known_callers
        self.documents.forget_saved()
        gc.collect()
        self._schedule()

    def _note_buffer(self, path: Path) -> None:
        self._touched.add(path)
        self.checker.note_buffer(path)
        self._runs.follow(path)

    def _receive(self, reports: Sequence[FolderReport], *, asked_for: bool = False) -> None:
        self.look_at_disk()
        self._latest, self._latest_was_asked_for = reports, asked_for
        for each in reports:
            self._runs.add(each)
            self._messages.unplaced(each.report)
            if (count := len(each.report.findings)) > MOST_MARKED:
                self._messages.warn(f"Only {MOST_MARKED} of {count} findings are marked. The report has all.")
        self._check_touched(thoroughly=False)

    def _concerns_us(self, directory: Path, report: Report) -> bool:
        """The run was in the workspace, or marks a file in it, or may clear what an earlier run marked."""
        ours = {*self.documents.folders, *self.checker.modules()}
        places = {directory, *(each.location.path for each in report.findings if each.location and each.location.path)}
        inside = any(place in ours or not ours.isdisjoint(place.parents) for place in places)
        return inside or self._runs.has_any_from(directory)

    async def _poll(self) -> None:
        for tick in count(1):
            await asyncio.sleep(_TICK)
            with self._messages.guard("taking in a report"):
                for directory, document in self._inbox.collect():
                    received = FolderReport(directory.resolve(), await asyncio.to_thread(json_report.parse, document))
                    if self._concerns_us(*received):
                        self._receive([received])
            if tick % _TICKS_PER_LOOK_AT_DISK == 0:
                with self._messages.guard("looking for changed files"):
                    self.look_at_disk()

    def _schedule(self, *, typing: bool = False) -> None:
        self._unsettled = self.checker.modules()
        self._stale, self._typing = set(self._unsettled), typing
        if self._pending:
            self._pending.cancel()
        self._pending = self._spawn(self._settle(typing))

    async def _settle(self, typing: bool) -> None:
        with self._messages.guard("publishing diagnostics"):
            await asyncio.sleep(self._settings.debounce / 1000 if typing else 0)
            self._check_touched(thoroughly=not typing)
            for top in {self.checker.top(module) for module in self.checker.modules()} - self._surveyed:
                self._surveyed.add(top)
                self._spawn(self._survey(top))
            await asyncio.sleep(_IDLE if typing else _BREATH)
            while self._unsettled:
                self._check(self._unsettled.pop(), thoroughly=True)
                self._publish()
                await asyncio.sleep(_BREATH)

    async def _survey(self, top: Path) -> None:
        found = await asyncio.to_thread(callers.survey, top)
        self.checker.callers |= found
        if not self.checker.modules().isdisjoint(found):
            self._schedule()

    def _check_touched(self, *, thoroughly: bool) -> None:
        touched, self._touched = self._touched, set()
        for module in {path.parent for path in touched} & self._stale:
            self._check(module, thoroughly=thoroughly)
            if thoroughly:
                self._unsettled.discard(module)
        self._runs.discard(self.checker.has_ignore_comment)
        self._publish(touched)

    def _check(self, module: Path, *, thoroughly: bool) -> None:
        self._stale.discard(module)
        self.checker.check(module, confirm_syntax=thoroughly)

    def _merged(self) -> diagnostics.ByFile:
        results = self.checker.results
        return diagnostics.merge(chain.from_iterable(results.values()), self._runs.standing, results)

    def _publish(self, regardless: set[Path] | None = None) -> None:
        self._publisher.publish(self._merged(), regardless or ())
        self._set_status(errors=self._runs.error_count())
        self._choose_report()

    def _choose_report(self) -> None:
        """The last failure; after a success, the last whose errors still stand; failing that, the success."""
        failures = [each for each in self._latest if each.report.failed or self._latest_was_asked_for]
        standing = self._runs.newest_failure()
        before, self._reported = self._reported, failures or ([standing] if standing else self._latest[-1:])
        if list(map(id, before)) != list(map(id, self._reported)):
            self._notify("tfdoctor/reportChanged", {})

    def _set_status(self, **changes: int) -> None:
        before, self._status = self._status, self._status | changes
        if self._status != before:
            self._notify("tfdoctor/status", self._status)

    def _notify(self, method: str, params: object) -> None:
        """Sends one of tfdoctor's own notifications, if the client has asked for them."""
        wishes = self.capabilities.experimental
        if isinstance(wishes, dict) and wishes.get("tfdoctorStatus"):
            self._server.protocol.notify(method, params)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
