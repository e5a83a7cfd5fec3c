"""Turns a folder's YAML files into its index."""

import contextlib
import json
import re
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge import keywords, literals, patterns
from tfdoctor.knowledge.conditions import MESSAGE_FIELDS, Conditions
from tfdoctor.knowledge.document import UnreadableError, read_document
from tfdoctor.knowledge.entry import TRACE_AREA, Data, read_entry
from tfdoctor.knowledge.index import PHRASES, Index, Record, stamp_files
from tfdoctor.storage import folders, shipped, snapshot


def compile_snapshot(folder: Path) -> bytes:
    """The built-in knowledge base, entries and data, as a wheel carries it."""
    names = stamp_files(str(folder))
    records = [compile_file(folder, name, trusted=True) for name in names]
    if faults := [record.fault for record in records if record.fault]:
        raise TfdoctorError("\n".join(faults))
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.yaml"))}
    data = {name: snapshot.pack(shipped.parse(path)) for name, path in files.items() if name not in names}
    packed, *tables = tabulate(records)
    return snapshot.assemble({snapshot.INDEX: snapshot.pack(tables), **packed, **data})


def tabulate(records: Iterable[Record]) -> Index:
    by_name = {record.name: record for record in sorted(records)}
    # Of `x.yaml` and `x.yml`, the first counts.
    entries = {each.id: each for each in reversed(by_name.values()) if not (each.fault or each.is_shared_patterns)}
    entries = dict(sorted(entries.items()))
    owned = (
        (keyword, (entry_id, number))
        for entry_id, record in entries.items()
        for number, own in enumerate(record.keywords)
        for keyword in own
    )
    return Index(
        packed={
            **{name: snapshot.pack(tuple(record)) for name, record in by_name.items()},
            **keywords.pack(owned),
            PHRASES: snapshot.pack({entry_id: record.phrases for entry_id, record in entries.items()}),
        },
        entries={entry_id: record.name for entry_id, record in entries.items()},
        others=[name for name, record in by_name.items() if entries.get(record.id) is not record],
        watched=sorted({literal for record in entries.values() for literal in record.watched}),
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


def _compiled(data: Data, record: Record) -> Record:
    if record.is_shared_patterns:
        required = tuple({"message": patterns.required_text(each)} for each in (data["when"], *data["patterns"]))
        return record._replace(content=_content(data), required=required)
    entry = read_entry(record.id, data)
    required = tuple(map(_required_by_field, entry.alternatives))
    telling = tuple(literals.shortest(literals.keywords(each["message"])) or ("",) for each in required)
    return record._replace(
        content=_content(_without_examples(data) | {"causes": list(map(_without_examples, data["causes"]))}),
        aliases=entry.aliases,
        is_specific=entry.rank == "specific",
        overrides=entry.overrides,
        alternatives=tuple(tuple((field, pattern) for field, pattern in each) for each in entry.alternatives),
        required=required,
        keywords=() if entry.id.startswith(TRACE_AREA) else telling,
        watched=tuple(
            literal for field, pattern in entry.conditions() if field == "log" for literal in patterns.keywords(pattern)
        ),
        phrases=tuple(map(_phrases, entry.alternatives)),
    )


def _without_examples(holder: Data) -> dict[str, object]:
    return {key: value for key, value in holder.items() if key not in ("examples", "near_misses")}


def _content(data: Data) -> bytes:
    return zlib.compress(json.dumps(data).encode())


def _required_by_field(conditions: Conditions) -> dict[str, literals.RequiredText]:
    """The literal text that each field must hold, the message first. Fields that cost a probe are left out."""
    # A detail may be pasted without its summary.
    if any(field in ("message", "detail") and patterns.required_text(pattern) for field, pattern in conditions):
        conditions = tuple(condition for condition in conditions if condition.field != "summary")
    captured = {name for _, pattern in conditions for name in re.findall(r"\(\?P<(\w+)>", pattern)}
    required: dict[str, literals.RequiredText] = {"message": ()}
    for condition in conditions:
        field = "message" if _is_part_of_message(condition.field) else condition.field
        if not (condition.is_constraint or condition.field in captured or "." in field):
            required[field] = required.get(field, ()) + patterns.required_text(condition.pattern)
    return required


@cache
def _is_part_of_message(field: str) -> bool:
    """True of `summary`, and of a field such as `aws.code` that shared patterns take out of the message."""
    namespace, dot, _ = field.partition(".")
    return (folders.built_in_kb() / "_fields" / f"{namespace}.yaml").is_file() if dot else field in MESSAGE_FIELDS


def _phrases(conditions: Conditions) -> tuple[str, ...]:
    """The literal text of an alternative, in the order that a message has it."""
    ordered = [
        pattern for wanted in ("summary", "message", "detail") for field, pattern in conditions if field == wanted
    ]
    return tuple(literal for pattern in ordered for literal in patterns.required_literals(pattern))
