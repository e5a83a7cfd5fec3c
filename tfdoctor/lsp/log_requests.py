"""Checks the argument of each command that takes a log, and has a `worker` process answer it."""

from __future__ import annotations

import asyncio
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tfdoctor.errors import TfdoctorError
from tfdoctor.lsp.past_runs import FolderReport
from tfdoctor.reports import json as json_report

Json = dict[str, Any]
_Value = TypeVar("_Value")

_TYPE_NAMES = {str: "a string", int: "an integer", bool: "true or false", list: "a list"}


class LogRequest(NamedTuple):
    """What a worker is given."""

    header: Json
    text: str
    """The log, unless the header names a file."""

    @property
    def is_plain_log(self) -> bool:
        """Whether it is a file or a paste, and not the output of a command that the client saw run."""
        return not (self.header["command"] or self.header["commands"])


def read_request(task: str, arguments: Sequence[object], workspace: Sequence[Path], kb: Sequence[Path]) -> LogRequest:
    """`task` is a command's name without `tfdoctor.`. Raises TfdoctorError for an argument of the wrong shape."""
    given = arguments[0] if len(arguments) == 1 and isinstance(arguments[0], dict) else {}
    path, text = given.get("path"), given.get("text")
    if not (isinstance(path, str) and path and text is None) and not (isinstance(text, str) and path is None):
        raise TfdoctorError(f'tfdoctor.{task} takes one object, with either "path" or "text".')
    top = workspace[0] if workspace else Path.cwd()
    header = _invocation(given, top)
    if given.get("cwd") and not header["cwd"]:
        raise TfdoctorError(f"{given['cwd']} is not a folder, so Terraform cannot have run there.")
    if task == "explainLog":
        header["cwd"] = header["cwd"] or str(top)
    commands = _optional(given, "commands", list) or []
    if not all(isinstance(each, dict) for each in commands):
        raise TfdoctorError('"commands" must be a list of objects.')
    header |= {
        "task": task,
        "name": path or ("the terminal" if commands else "the text"),
        "path": path and str(Path(header["cwd"] or top, path)),
        "commands": [_invocation(each, top) for each in commands],
        "stops": bool(_optional(given, "stopsAtFailure", bool)),
        "shell": _optional(given, "shell", str),
        "near": _folder(given, "near", top),
        "workspace": list(map(str, workspace)),
        "kb": [str(folder.absolute()) for folder in kb],
    }
    return LogRequest(header, text or "")


async def ask_worker(request: LogRequest) -> Json:
    pipe = asyncio.subprocess.PIPE
    # Without -P, Python would import modules from the user's folder.
    worker = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "tfdoctor.lsp.worker", stdin=pipe, stdout=pipe
    )
    try:
        output, _ = await worker.communicate(f"{json.dumps(request.header)}\n{request.text}".encode(errors="replace"))
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
    if worker.returncode:
        raise TfdoctorError("A bug in tfdoctor stopped the explanation. The server's log has the details to report.")
    answer: Json = json.loads(output)
    if "error" in answer:
        raise TfdoctorError(answer["error"])
    return answer


def reports_in(answer: Json) -> list[FolderReport]:
    """The runs get their arguments back, which a JSON report leaves out and `expiry` compares with advice."""
    reports = []
    for each in answer.get("reports", ()):
        report = json_report.parse(each["report"])
        runs = tuple(run._replace(arguments=tuple(each["arguments"])) for run in report.runs)
        reports.append(FolderReport(Path(each["directory"]), report._replace(runs=runs)))
    return reports


def _invocation(given: Json, top: Path) -> Json:
    command = given.get("command") or []
    if not isinstance(command, list) or not all(isinstance(word, str) for word in command):
        raise TfdoctorError('"command" must be a list of strings.')
    status, uncertain = _optional(given, "status", int), bool(_optional(given, "uncertain", bool))
    return {"command": command, "cwd": _folder(given, "cwd", top), "status": status, "uncertain": uncertain}


def _folder(given: Json, key: str, top: Path) -> str | None:
    """The real path of the folder that the key names. None if the key is missing, or there is no such folder."""
    name = _optional(given, key, str)
    return str((top / name).resolve()) if name and os.path.isdir(top / name) else None  # noqa: PTH112 - never raises


def _optional(given: Json, key: str, kind: type[_Value]) -> _Value | None:
    value = given.get(key)
    if value is not None and not isinstance(value, kind):
        raise TfdoctorError(f'"{key}" must be {_TYPE_NAMES[kind]}.')
    return value
