"""Code actions: a quick fix for each edit, one action for all safe fixes, and ignoring a finding."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lsprotocol import types

from tfdoctor.lsp import wording
from tfdoctor.lsp.checker import Checker
from tfdoctor.lsp.diagnostics import Underline, diagnostic
from tfdoctor.lsp.documents import Documents
from tfdoctor.lsp.session import Session
from tfdoctor.model import Edit, Location
from tfdoctor.storage.folders import is_generated

QUICK_FIX = "quickfix"
FIX_ALL = "source.fixAll.tfdoctor"
KINDS = (QUICK_FIX, FIX_ALL)


async def code_actions(session: Session, path: Path, params: types.CodeActionParams) -> list[types.CodeAction]:
    """The actions for a range of a file, of the kinds that the client asks for."""
    only = params.context.only
    # An editor asks by itself after each keystroke, for its light bulb. Only on saving does it name the kinds.
    is_unasked = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic and not only
    await session.prepare_edits(path, can_wait=is_unasked)
    wanted = [kind for kind in KINDS if not only or any(f"{kind}.".startswith(f"{each}.") for each in only if each)]
    abilities = session.capabilities.workspace
    versioned = bool(abilities and abilities.workspace_edit and abilities.workspace_edit.document_changes)
    builder = _ActionBuilder(session.documents, versioned)
    actions: list[types.CodeAction] = []
    if QUICK_FIX in wanted:
        marks = session.marks(path, params.range)
        actions += builder.fixes(marks)
        actions += builder.ignores(marks, session.checker)
    if FIX_ALL in wanted:
        actions += builder.fix_all(session.marks(path))
    return actions


class _ActionBuilder:
    """`versioned` says that the client can refuse an edit made for an older version of a file."""

    def __init__(self, documents: Documents, versioned: bool) -> None:
        self._documents, self._versioned = documents, versioned

    def fixes(self, marks: Sequence[Underline]) -> Iterator[types.CodeAction]:
        """A quick fix for each distinct set of edits that is not destructive."""
        seen = set()
        for mark in marks:
            for fix in mark.finding.fixes:
                if fix.edits and fix.safety != "destructive" and fix.edits not in seen:
                    seen.add(fix.edits)
                    action = self._action(wording.action_title(fix), QUICK_FIX, fix.edits, [mark])
                    action.is_preferred = fix.safety == "safe" and fix is mark.finding.automatic_fix
                    yield action

    def fix_all(self, marks: Sequence[Underline]) -> Iterator[types.CodeAction]:
        """One action with all safe fixes. A fix that would overlap an earlier one is left for the next time."""
        edits: list[Edit] = []
        fixed = []
        for mark in marks:
            fix = mark.finding.automatic_fix
            if fix and fix.safety == "safe":
                fresh = [edit for edit in fix.edits if edit not in edits]
                if not any(self._overlap(edit, other) for edit in fresh for other in edits):
                    edits += fresh
                    fixed.append(mark)
        if edits:
            yield self._action("Apply tfdoctor's safe fixes", FIX_ALL, edits, fixed)

    def ignores(self, marks: Sequence[Underline], checker: Checker) -> Iterator[types.CodeAction]:
        """For each finding, an action that writes a `# tfdoctor:ignore` comment above it."""
        for mark in marks:
            finding = mark.finding
            site = finding.location and checker.site(finding.location)
            if not site or not finding.entry or site.file.is_json or is_generated(site.file.path):
                continue
            # Above the whole argument, because a line inside it may be part of a heredoc.
            line = (site.attribute or site).location.line
            code = site.file.lines[line - 1]
            comment = f"{code[: len(code) - len(code.lstrip())]}# tfdoctor:ignore {finding.entry}{site.file.newline}"
            edit = Edit(Location(site.file.name, line, 1, line, 1, site.file.path), comment)
            yield self._action(f"Ignore {finding.entry} here", QUICK_FIX, [edit], [mark])

    def _overlap(self, edit: Edit, other: Edit) -> bool:
        path = edit.location.path
        if not path or path != other.location.path:
            return False
        text = self._documents.text(path)
        (start, end), (other_start, other_end) = text.span(edit.location), text.span(other.location)
        return start == other_start or (start < other_end and other_start < end)

    def _action(self, title: str, kind: str, edits: Iterable[Edit], marks: Iterable[Underline]) -> types.CodeAction:
        diagnostics = [diagnostic(mark, self._documents) for mark in marks]
        return types.CodeAction(title, kind, diagnostics, edit=self._workspace_edit(edits))

    def _workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        documents = self._documents
        files: dict[Path, list[types.TextEdit]] = {}
        for edit in edits:
            if path := edit.location.path:
                change = types.TextEdit(documents.text(path).range(edit.location), edit.new_text)
                files.setdefault(path, []).append(change)
        if not self._versioned:
            return types.WorkspaceEdit(changes={documents.uri(path): changes for path, changes in files.items()})
        versions = {path: document.version for path, document in documents.open.items()}
        return types.WorkspaceEdit(
            document_changes=[
                types.TextDocumentEdit(
                    types.OptionalVersionedTextDocumentIdentifier(uri=documents.uri(path), version=versions.get(path)),
                    changes,
                )
                for path, changes in files.items()
            ]
        )
