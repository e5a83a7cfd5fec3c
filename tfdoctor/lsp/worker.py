"""Reads one log in a process of its own, so that typing never waits for it and its memory is given back.

It takes a request as one line of JSON, followed by the log unless the request names a file, and prints one JSON answer.
`log_requests` is the other end.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tfdoctor import logs, running, sources
from tfdoctor.doctor import Doctor
from tfdoctor.errors import TfdoctorError
from tfdoctor.lsp.attribution import SeenCommand, Share, attribute
from tfdoctor.lsp.run_folder import Candidates
from tfdoctor.model import Report
from tfdoctor.reports.json import document

Json = dict[str, Any]


def _explain_log(request: Json) -> Json:
    """A log whose folder is given, with the command that printed it if the client saw that."""
    invocation = SeenCommand(request["command"], Path(request["cwd"]), request["status"])
    folder = invocation.folder or Path(request["cwd"])
    doctor = _doctor(folder, *request["kb"])
    if not invocation.words:
        source = request["name"], _text(request, may_be_empty=False)
        report = doctor.explain([source], shell=running.shell_named(request["shell"]))
        return {"reports": [_answer(folder, report)]}
    transcript = logs.read(
        _text(request, may_be_empty=True), doctor.knowledge.watched(), may_be_lone=invocation.status != 0
    )
    share = Share(invocation, folder, transcript.runs, transcript.problems)
    return {"reports": [_report(share, request, transcript.notices)]}


def _explain_terminal(request: Json) -> Json:
    """The output of a whole command line, which may have run Terraform several times in several folders."""
    invocations = [
        SeenCommand(each["command"], each["cwd"] and Path(each["cwd"]), each["status"], each["uncertain"])
        for each in request["commands"]
    ]
    tops = list(map(Path, request["workspace"]))
    text = "".join(_text(request, may_be_empty=True))
    folders = [folder for invocation in invocations if (folder := invocation.folder)] or tops
    watched = {literal for folder in folders for literal in _doctor(folder, *request["kb"]).knowledge.watched()}
    transcript, candidates = logs.read([text], watched, may_be_lone=False), Candidates(tops)
    chosen = request["cwd"] and Path(request["cwd"])
    found = attribute(text, transcript, invocations, candidates, stops_at_failure=request["stops"], chosen=chosen)
    return {
        "reports": [_report(share, request, transcript.notices) for share in found.shares],
        "undecided": found.undecided,
        "choices": candidates.choices(found.fitting) if found.undecided else [],
    }


def _find_folder(request: Json) -> Json:
    """Where Terraform ran. Failing evidence from the log, it is the log's own folder or the only root."""
    transcript = logs.read(_text(request, may_be_empty=False))
    candidates = Candidates(list(map(Path, request["workspace"])))
    fitting = candidates.fitting(transcript.runs, transcript.problems)
    near = request["near"] and Path(request["near"])
    likeliest = [near] if near in (fitting or candidates.all) else fitting or candidates.roots
    return {"folder": str(likeliest[0]) if len(likeliest) == 1 else None, "choices": candidates.choices(fitting)}


def _text(request: Json, *, may_be_empty: bool) -> Iterable[str]:
    """A command may well print nothing, but an empty log is a mistake."""
    chunks = sources.byte_chunks(request["path"] and Path(request["path"]))
    return logs.decode(chunks) if may_be_empty else sources.text_chunks(request["name"], chunks)


@cache
def _doctor(folder: Path, *kb: str) -> Doctor:
    return Doctor(folder, kb=tuple(map(Path, kb)))


def _report(share: Share, request: Json, notices: Iterable[str]) -> Json:
    doctor, name = _doctor(share.folder, *request["kb"]), request["name"]
    words, status = share.invocation.words, share.invocation.status
    shell = running.shell_named(request["shell"])
    runs, problems = running.informed(share.runs, share.problems, words, status or 0, shell)
    of_log = [f"{name}: {notice}" for notice in notices if status != 0 and notice != logs.EMPTY]
    report = doctor.diagnose(problems, [run._replace(log=name) for run in runs], (*doctor.notices, *of_log))
    return _answer(share.folder, running.with_outcome(report, words, status), share.invocation.run.arguments or words)


def _answer(folder: Path, report: Report, arguments: Sequence[str] = ()) -> Json:
    return {"directory": str(folder), "report": document(report), "arguments": arguments}


_TASKS = {"explainLog": _explain_log, "explainTerminal": _explain_terminal, "findFolder": _find_folder}


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # On a busy machine, typing comes first.
    request = json.loads(sys.stdin.buffer.readline())
    try:
        answer = _TASKS[request["task"]](request)
    except TfdoctorError as error:
        answer = {"error": str(error)}
    json.dump(answer, sys.stdout)


if __name__ == "__main__":
    main()
