"""Turns a folder's YAML files into its index."""

from __future__ import annotations

import contextlib
import json
import re
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

from tfdoctor import folders, shipped
from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge import literals, patterns
from tfdoctor.knowledge.conditions import MESSAGE_FIELDS, Conditions
from tfdoctor.knowledge.document import UnreadableError, read_document
from tfdoctor.knowledge.entry import Data, read_entry
from tfdoctor.knowledge.index import Index, Record, stamp_files
from tfdoctor.storage import snapshot

_SLOW_TO_COMPILE = 150
"""The length of a pattern from which it pays to look for its literals first."""


def compile_snapshot(folder: Path) -> bytes:
    """The built-in knowledge base, entries and data, as a wheel carries it."""
    names = stamp_files(str(folder))
    records = [compile_file(folder, name, trusted=True) for name in names]
    if faults := [record.fault for record in records if record.fault]:
        raise TfdoctorError("\n".join(faults))
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.yaml"))}
    data = {name: snapshot.pack(shipped.parse(path)) for name, path in files.items() if name not in names}
    packed_records, *tables = tabulate(records)
    return snapshot.assemble({snapshot.INDEX: snapshot.pack(tables), **packed_records, **data})


def tabulate(records: Iterable[Record]) -> Index:
    by_name = {record.name: record for record in sorted(records)}
    # Of `x.yaml` and `x.yml`, the first counts.
    entries = {each.id: each for each in reversed(by_name.values()) if not (each.fault or each.is_shared_patterns)}
    entries = dict(sorted(entries.items()))
    return Index(
        packed_records={name: snapshot.pack(tuple(record)) for name, record in by_name.items()},
        entries={entry_id: record.name for entry_id, record in entries.items()},
        others=[name for name, record in by_name.items() if entries.get(record.id) is not record],
        keywords=[keyword for record in entries.values() for keyword in record.keywords],
        keyword_owners=[entry_id for entry_id, record in entries.items() for _ in record.keywords],
        watched=sorted({literal for record in entries.values() for literal in record.watched}),
        packed_phrases=snapshot.pack({entry_id: record.phrases for entry_id, record in entries.items()}),
    )


def compile_file(folder: Path, name: str, *, trusted: bool) -> Record:
    """The record of one file, which may hold only a `fault`. A trusted file is validated by the tests, not here."""
    record = Record(name)
    if trusted:
        # If this fails, validation names the fault.
        with contextlib.suppress(OSError, yaml.YAMLError, ValueError, AttributeError, LookupError, TypeError, re.error):
            return _compiled(shipped.parse(folder / name), record)
    try:
        document = read_document(folder / name)
    except UnreadableError as error:
        return record._replace(fault=str(error))
    from tfdoctor.knowledge.validation import validate, validate_shared_patterns

    faults = validate_shared_patterns(document) if record.is_shared_patterns else validate(document)
    return record._replace(fault=str(faults[0])) if faults else _compiled(document.data, record)


def _compiled(whole: Data, record: Record) -> Record:
    data = {key: value for key, value in whole.items() if key != "examples"}
    if record.is_shared_patterns:
        needs = tuple({"message": patterns.need(pattern)} for pattern in (data["when"], *data["patterns"]))
        return record._replace(content=_content(data), needs=needs)
    entry = read_entry(record.id, data)
    slow = [_slow_needs(cause.when) for cause in entry.causes]
    causes = [cause | {"needs": each} for cause, each in zip(data["causes"], slow, strict=True)]
    needs = tuple(map(_needs, entry.alternatives))
    return record._replace(
        content=_content(data | {"causes": causes}),
        aliases=entry.aliases,
        is_specific=entry.rank == "specific",
        overrides=entry.overrides,
        alternatives=tuple(tuple((field, pattern) for field, pattern in each) for each in entry.alternatives),
        needs=needs,
        keywords=literals.shortest([keyword for each in needs for keyword in literals.clues(each["message"]) or ("",)]),
        watched=tuple(
            literal for field, pattern in entry.conditions() if field == "log" for literal in patterns.gate(pattern)
        ),
        phrases=tuple(map(_phrases, entry.alternatives)),
    )


def _slow_needs(conditions: Conditions) -> list[tuple[str, literals.Need]]:
    return [
        (field, patterns.need(pattern))
        for field, pattern in conditions
        if len(pattern) > _SLOW_TO_COMPILE and (field == "message" or "." in field)
    ]


def _content(data: dict[str, object]) -> bytes:
    return zlib.compress(json.dumps(data).encode())


def _needs(conditions: Conditions) -> dict[str, literals.Need]:
    """The literal text that each field must hold, the message first. Fields that cost a probe are left out."""
    # A detail may be pasted without its summary.
    if any(field in ("message", "detail") and patterns.need(pattern) for field, pattern in conditions):
        conditions = tuple(condition for condition in conditions if condition.field != "summary")
    captured = {name for _, pattern in conditions for name in re.findall(r"\(\?P<(\w+)>", pattern)}
    needs: dict[str, literals.Need] = {"message": ()}
    for condition in conditions:
        field = "message" if _is_part_of_message(condition.field) else condition.field
        if not (condition.is_constraint or condition.field in captured or "." in field):
            needs[field] = needs.get(field, ()) + patterns.need(condition.pattern)
    return needs


@cache
def _is_part_of_message(field: str) -> bool:
    """True of `summary`, and of a field such as `aws.code` that shared patterns take out of the message."""
    namespace, dot, _ = field.partition(".")
    return (folders.built_in_kb() / "_fields" / f"{namespace}.yaml").is_file() if dot else field in MESSAGE_FIELDS


def _phrases(conditions: Conditions) -> tuple[str, ...]:
    ordered = [
        pattern for wanted in ("summary", "message", "detail") for field, pattern in conditions if field == wanted
    ]
    return tuple(literal for pattern in ordered for literal in patterns.required_literals(pattern))
