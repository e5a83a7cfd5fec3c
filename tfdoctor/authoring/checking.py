"""`tfdoctor kb check`: everything that can be wrong with a set of entries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tfdoctor import folders, sources
from tfdoctor.authoring import lint, vocabulary
from tfdoctor.authoring.examples import run_example, scratch_workspace
from tfdoctor.doctor import Doctor
from tfdoctor.errors import TfdoctorError
from tfdoctor.knowledge import literals
from tfdoctor.knowledge.base import KnowledgeBase, Listing
from tfdoctor.knowledge.document import Document, Fault, UnreadableError, read_document
from tfdoctor.knowledge.index import load_index
from tfdoctor.knowledge.validation import validate, validate_shared_patterns
from tfdoctor.model import Problem


class Result(NamedTuple):
    errors: list[Fault]
    warnings: list[Fault]
    """Where a team's entries fall short of what built-in ones must have."""
    entries: int
    examples: int


def check(paths: Sequence[Path], other_folders: Sequence[Path] = ()) -> Result:
    """Checks the entries at or under the absolute `paths`, beside the built-in ones and those in `other_folders`."""
    roots = list(dict.fromkeys(map(root_of, paths)))
    knowledge = KnowledgeBase([root for root in (*roots, *other_folders) if root != _built_in()])
    errors: list[Fault] = []
    warnings: list[Fault] = []
    documents: dict[str, Document] = {}
    fields = vocabulary.fields(knowledge)
    listings = list(_selected(roots, paths))
    if not listings:
        raise TfdoctorError(f"there are no entries (.yaml files) in {', '.join(map(str, paths))}.")
    for listing in listings:
        try:
            document = read_document(listing.path)
        except UnreadableError as error:
            errors.append(error.fault)
            continue
        if listing.path.suffix == ".yml" and (twin := listing.path.with_suffix(".yaml")).is_file():
            errors.append(document.fault([], f"`{twin.name}` has the same id, and is used instead. Rename one."))
        elif listing.record.is_shared_patterns:
            errors += validate_shared_patterns(document)
        elif faults := validate(document) or list(lint.mistakes(document, fields, knowledge)):
            errors += faults
        else:
            documents[listing.record.id] = document
            (errors if _is_project(listing.folder) else warnings).extend(lint.shortcomings(document))
    errors += _alias_clashes(documents, knowledge)
    errors += _own_examples(documents, knowledge)
    errors += _taken_examples(documents, knowledge)
    errors += _false_alarms(documents, knowledge)
    examples = sum(len(document.data.get("examples", ())) for document in documents.values())
    entries = sum(not listing.record.is_shared_patterns for listing in listings)
    return Result(sorted(set(errors)), sorted(set(warnings)), entries, examples)


def root_of(path: Path) -> Path:
    """The folder that the ids of the entries at `path` are relative to."""
    for folder in (path, *path.parents):
        if _is_project(folder) or folder.parts[-2:] == (".tfdoctor", "kb"):
            return folder
    return path if path.is_dir() else path.parent


def _built_in() -> Path:
    return folders.built_in_kb().resolve()


def _is_project(folder: Path) -> bool:
    """Whether this is tfdoctor's own knowledge base, installed or in a checkout."""
    return (folder / "entry.schema.json").is_file() and (folder / "_fields").is_dir()


def _selected(roots: list[Path], paths: Sequence[Path]) -> Iterator[Listing]:
    for root in roots:
        index = load_index(root)
        for record in map(index.record, [*index.entries.values(), *index.others]):
            listing = Listing(record, root, root != _built_in())
            if any(listing.path.is_relative_to(path) for path in paths):
                yield listing


def _alias_clashes(documents: dict[str, Document], knowledge: KnowledgeBase) -> Iterator[Fault]:
    for entry_id, document in documents.items():
        for alias in knowledge.listing(entry_id).record.aliases:
            if (owner := knowledge.find(alias)) and owner.record.id != entry_id:
                yield document.fault(["aliases"], f"`{alias}` already names `{owner.record.id}`. Remove it here.")


def _own_examples(documents: dict[str, Document], knowledge: KnowledgeBase) -> Iterator[Fault]:
    for entry_id, document in documents.items():
        for index, example in enumerate(document.data.get("examples", ())):
            failure = run_example(entry_id, example, knowledge)
            if failure and not (failure.taken_by and knowledge.entry(failure.taken_by).beats(entry_id)):
                yield document.fault(["examples", index, failure.key], failure.message)


def _taken_examples(documents: dict[str, Document], knowledge: KnowledgeBase) -> Iterator[Fault]:
    """Examples of entries that are not being checked, which one that is being checked now answers."""
    needs = [each["message"] for entry_id in documents for each in knowledge.listing(entry_id).record.needs]
    # A message may be wrapped anywhere, so only the longest word of a literal is sure to be whole.
    words = {max(literal.split() or [""], key=len) for need in needs for literal in literals.clues(need) or ("",)}
    for listing in knowledge:
        if listing.record.id in documents:
            continue
        try:
            other = read_document(listing.path)
        except UnreadableError:
            continue
        for index, example in enumerate(other.data.get("examples", ())):
            if not example.get("cause") or not any(word in example.get("log", "").lower() for word in words):
                continue
            failure = run_example(listing.record.id, example, knowledge)
            taker = failure.taken_by if failure else None
            if taker in documents and not knowledge.entry(taker).beats(listing.record.id):
                place = f"{listing.record.id} (line {other.fault(['examples', index], '').line})"
                remedy = "Narrow `match`, or name that entry under `overrides` if this one is meant to win."
                yield documents[taker].fault(["match"], f"this takes an example of {place}. {remedy}")


def _false_alarms(documents: dict[str, Document], knowledge: KnowledgeBase) -> Iterator[Fault]:
    """Tries each log in which Terraform did not fail, and each of its lines alone, as a short paste would have it."""
    with scratch_workspace({}) as root:
        doctor = Doctor(root, knowledge=knowledge)
        for log in sorted((_built_in() / "_clean").glob("*.log")):
            text = "".join(sources.text_chunks(log.name, sources.byte_chunks(log)))
            lines = {line.strip(): number for number, line in enumerate(text.split("\n"), 1)}
            loose = [Problem(line, kind="unmarked", log_line=number) for line, number in lines.items() if line]
            for finding in doctor.explain([(log.name, [text])]).findings + doctor.diagnose(loose, ()).findings:
                if finding.severity == "error" and finding.entry in documents:
                    message = f"this fires on {log}:{finding.log_line}, where Terraform did not fail."
                    yield documents[finding.entry].fault(["match"], f"{message} Narrow it, or drop `unmarked`.")
