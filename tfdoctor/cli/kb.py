"""`tfdoctor kb`: read and contribute entries."""

import json
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from tfdoctor.cli import options, output
from tfdoctor.cli.parser import Parser
from tfdoctor.cli.progress import open_log
from tfdoctor.doctor import Doctor
from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge.base import KnowledgeBase, team_folders
from tfdoctor.knowledge.entry import Entry
from tfdoctor.reports.layout import Page, clipped
from tfdoctor.storage import folders


def register(program: Parser) -> None:
    group = program.add_group("kb", "Read and contribute knowledge-base entries.")
    parser = group.add_command("list", list_entries)
    parser.add_argument("area", metavar="AREA", nargs="?", default="")
    options.add_format(parser, ("text", "json"))
    group.add_command("show", show).add_argument("entry_id", metavar="ID")
    group.add_command("search", search).add_argument("text", metavar="TEXT", nargs="+")
    group.add_command("fields", fields)
    parser = group.add_command("new", new)
    parser.add_argument("entry_id", metavar="ID", nargs="?")
    parser.add_argument("--from", dest="log", required=True, type=Path, metavar="LOG")
    text = "Draft from the error at this line of the log, even if an entry recognises it."
    parser.add_argument("--line", type=int, help=text)
    group.add_command("check", check).add_argument("paths", metavar="PATH", nargs="*", type=options.existing_path)
    for parser in group.commands.values():
        options.add_kb(parser)


def list_entries(area: str, format_name: str, kb: list[Path]) -> None:
    """List the entries, or those whose id starts with AREA."""
    knowledge = _knowledge(kb)
    entries = [knowledge.entry(entry_id) for entry_id in sorted(knowledge.ids) if entry_id.startswith(area)]
    if format_name == "json":
        rows = [{"id": each.id, "title": each.title, "causes": [cause.id for cause in each.causes]} for each in entries]
        print(json.dumps(rows, indent=2))
    elif entries:
        _table((entry.id, entry.title) for entry in entries)
    else:
        areas = sorted({entry_id.partition("/")[0] for entry_id in knowledge.ids})
        raise TfdoctorError(f"no id starts with {area!r}. The areas are {', '.join(areas)}.")


def show(entry_id: str, kb: list[Path]) -> None:
    """Show an entry with all its causes, fixes and references."""
    from tfdoctor.authoring import browsing

    knowledge = _knowledge(kb)
    listing = knowledge.find(entry_id.partition(":")[0])
    if listing is None:
        near = [entry.id for entry in browsing.search(knowledge, entry_id, most=3)]
        hint = f"Did you mean {' or '.join(near)}?" if near else "Try: tfdoctor kb search TEXT"
        raise TfdoctorError(f"there is no entry {entry_id!r}. {hint}")
    page = _page()
    browsing.describe(listing, knowledge.entry(listing.record.id), page)
    sys.stdout.write(page.text())


def search(text: list[str], kb: list[Path]) -> int:
    """Find entries by words of their message or advice. Exits 1 if there are none."""
    from tfdoctor.authoring import browsing

    found: list[Entry] = browsing.search(_knowledge(kb), " ".join(text))
    if not found:
        output.notify("no entry holds those words. To match a whole error, pipe it to: tfdoctor explain")
        return 1
    _table((entry.id, entry.title) for entry in found)
    return 0


def fields(kb: list[Path]) -> None:
    """List the fields that entries can use, the captures that probes read, and the edits."""
    from tfdoctor.authoring import vocabulary

    page = _page()
    sections = {"Fields": vocabulary.fields(_knowledge(kb)), "Captures that probes read": vocabulary.probe_inputs()}
    for heading, rows in (*sections.items(), ("Edits", vocabulary.edits())):
        page.line((heading, "bold"))
        for name, meaning in rows.items():
            page.paragraph((f"  {name} ".ljust(32), "label"), meaning)
    sys.stdout.write(page.text())


def new(entry_id: str | None, log: Path, line: int | None, kb: list[Path]) -> None:
    """Draft an entry from the first error in LOG that has no entry of its own.

    With an ID, such as aws/queue-deleted-recently, it is saved in the first --kb folder, in kb/ of a tfdoctor
    checkout, or in .tfdoctor/kb/. Without one it is printed.
    """
    from tfdoctor.authoring import drafting

    _, text = open_log(str(log))
    draft = drafting.draft(drafting.choose(Doctor(Path.cwd(), kb=kb), text, line))
    if entry_id is None:
        output.write_document(draft, sys.stdout)
        output.notify("give an ID to save this draft. Read it for private names before you share it.")
        return
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*(/[a-z0-9][a-z0-9-]*)*", entry_id):
        raise TfdoctorError(f"{entry_id!r} is not an id. Use lower-case words with dashes, such as aws/queue-exists.")
    target = (kb[0] if kb else _own_folder()) / f"{entry_id}.yaml"
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("x", encoding="utf-8") as file:
        file.write(draft)
    shown = _shown(target)
    print(f"Wrote {shown}. Replace each TODO, read it for private names, then run: tfdoctor kb check {shown}")


def check(paths: list[Path], kb: list[Path]) -> int:
    """Validate entries and run their examples. Exits 1 on a fault.

    Checks the folders or files given, or else your own entries, or else the built-in ones.
    """
    from tfdoctor.authoring import checking

    own = [*kb, *team_folders(Path.cwd())]
    chosen = [path / ".tfdoctor/kb" if (path / ".tfdoctor/kb").is_dir() else path for path in paths]
    default = _own_folder() if _own_folder().is_dir() else folders.built_in_kb().resolve()
    result = checking.check(chosen or own or [default], own)
    page = _page()
    for severity, faults in (("error", result.errors), ("warning", result.warnings)):
        for fault in faults:
            page.line(f"{_shown(fault.path)}:{fault.line}: ", (severity, severity), f": {fault.message}")
    counts = {"entries": result.entries, "examples": result.examples}
    counts |= {"errors": len(result.errors), "warnings": len(result.warnings)}
    page.line((", ".join(f"{name}: {count}" for name, count in counts.items()), "bold"))
    sys.stdout.write(page.text())
    return 1 if result.errors else 0


def _own_folder() -> Path:
    """Where a new entry belongs: kb/ in a checkout of tfdoctor, otherwise the team's folder."""
    root = folders.repository_root(Path.cwd())
    return root / "kb" if (root / "kb" / "entry.schema.json").is_file() else root / ".tfdoctor" / "kb"


def _knowledge(kb: list[Path]) -> KnowledgeBase:
    knowledge = KnowledgeBase([*kb, *team_folders(Path.cwd())])
    for notice in knowledge.notices:
        output.notify(notice)
    return knowledge


def _page() -> Page:
    return Page(output.width(sys.stdout), colour=output.wants_colour(sys.stdout))


def _table(rows: Iterable[tuple[str, str]]) -> None:
    page, listed = _page(), list(rows)
    column = min(max(len(name) for name, _ in listed), 48)
    for name, text in listed:
        room = page.width - max(column, len(name)) - 2
        page.line((name.ljust(column), "label"), "  ", clipped(text, room) if sys.stdout.isatty() else text)
    sys.stdout.write(page.text())


def _shown(path: Path) -> str:
    return os.path.relpath(path) if path.is_relative_to(folders.repository_root(Path.cwd())) else str(path)
