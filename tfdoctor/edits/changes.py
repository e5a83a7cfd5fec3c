"""Collects fixes, then shows or writes them."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from tfdoctor.edits.safety import editable, encoded, still_parses, still_parses_strictly
from tfdoctor.edits.text import applied, by_file, ordered, overlap
from tfdoctor.errors import TfdoctorError
from tfdoctor.hcl import File
from tfdoctor.model import Edit
from tfdoctor.workspace import Workspace


class Changes:
    """Fixes that can be made together, to the files as `workspace` read them."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._edits: dict[File, list[Edit]] = {}
        self._by_target: dict[str, File] = {}

    def __bool__(self) -> bool:
        return bool(self._edits)

    def add(self, edits: Iterable[Edit]) -> bool:
        """Take all the edits of one fix, or none: not if they clash with an earlier fix or would break a file."""
        grouped = by_file(self._workspace, edits)
        merged = {}
        for file, own in grouped.items():
            # Through two links, one file would be written twice.
            if self._by_target.setdefault(os.path.realpath(file.path), file) is not file:
                return False
            merged[file] = ordered(file, dict.fromkeys([*self._edits.get(file, ()), *own]))
            if not editable(self._workspace, file) or overlap(file, merged[file]):
                return False
            nearby = _in_same_blocks(file, merged[file], own)
            if not still_parses(file, nearby) or not still_parses_strictly(file, nearby):
                return False
        self._edits |= merged
        return bool(merged)

    def diff(self) -> str:
        """A unified diff that `patch -p1` applies from where Terraform runs. Secrets are not masked."""
        import difflib

        lines: list[str] = []
        for file in sorted(self._edits, key=lambda file: file.path):
            before, after = (_kept_ends(data.decode()) for data in (file.data, self._result(file)))
            lines += difflib.unified_diff(before, after, f"a/{file.name}", f"b/{file.name}")
        return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)

    def write(self) -> list[Path]:
        """Replace the files, each atomically. All are written out first, so a full disk changes none."""
        files = list(self._edits)
        with ExitStack() as leftovers:
            try:
                staged = []
                for file in files:
                    staged.append(_stage(file, self._result(file), leftovers))
                for file in files:
                    if file.path.read_bytes() != file.data:
                        raise TfdoctorError(
                            f"{file.name} has changed since it was read, so nothing was fixed; run again"
                        )
                for file, temporary in zip(files, staged, strict=True):
                    temporary.replace(os.path.realpath(file.path))
                    self._workspace.invalidate(file.path)
            except OSError as error:
                raise TfdoctorError(f"cannot write {file.name}: {error.strerror}; it is unchanged") from error
        self._edits.clear()
        self._by_target.clear()
        return [file.path for file in files]

    def _result(self, file: File) -> bytes:
        return encoded(file, applied(file, self._edits[file]))


def _in_same_blocks(file: File, edits: list[Edit], own: list[Edit]) -> list[Edit]:
    """The edits in the segments from the first of `own` to the last."""
    first = file.segment_at(own[0].location.line).line
    last = file.segment_at(own[-1].location.end_line or own[-1].location.line)
    return [edit for edit in edits if first <= edit.location.line <= last.line + last.data.count(b"\n")]


def _kept_ends(text: str) -> list[str]:
    *lines, rest = text.split("\n")
    return [f"{line}\n" for line in lines] + ([rest] if rest else [])


def _stage(file: File, data: bytes, leftovers: ExitStack) -> Path:
    """A copy with the new text, beside the file that any link leads to, with its mode and owner."""
    import errno
    import tempfile

    target = Path(os.path.realpath(file.path))
    status = target.stat()
    if not status.st_mode & stat.S_IWUSR or not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".tfdoctor-", suffix=".tmp")
    temporary = Path(name)
    leftovers.callback(temporary.unlink, missing_ok=True)
    with os.fdopen(descriptor, "wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(descriptor)
    if hasattr(os, "chown") and os.geteuid() == 0:
        os.chown(temporary, status.st_uid, status.st_gid)
    temporary.chmod(stat.S_IMODE(status.st_mode))
    return temporary
