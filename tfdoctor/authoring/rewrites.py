"""`kb check` for kb/_upgrades: the form of each rewrite, its names against the schema history, and its examples."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tfdoctor import fixing
from tfdoctor.authoring.examples import scratch_workspace
from tfdoctor.doctor import Doctor
from tfdoctor.knowledge.base import KnowledgeBase
from tfdoctor.knowledge.document import Fault, UnreadableError, read_document
from tfdoctor.schemas import History, NameRecord, Schemas, rewrites
from tfdoctor.schemas.catalogue import UPGRADES
from tfdoctor.schemas.rewrites import Rewrite, Split
from tfdoctor.storage import folders

_KINDS: dict[str, type] = {
    **dict.fromkeys(Rewrite._fields, str),
    **dict.fromkeys(("when", "unless", "values", "inside", "split"), dict),
    **dict.fromkeys(("remove", "moved"), bool),
    **dict.fromkeys(("use", "examples"), list),
}
_NEED_AN_EXAMPLE = ("write", "value", "inside", "split", "add", "moved", "import_id")
_RELEASE = r"\d+\.\d+\.\d+"
_TOP_LEVEL = r'(?m)^(resource|data|provider) "'


def files_at(paths: Sequence[Path]) -> list[Path]:
    """The files of rewrites at or under the absolute paths."""
    every = sorted((folders.built_in_kb().resolve() / UPGRADES).glob("*/*.yaml"))
    return [file for file in every if any(map(file.is_relative_to, paths))]


def check(path: Path, knowledge: KnowledgeBase) -> tuple[list[Fault], int]:
    """The faults of a file in `kb/_upgrades/PROVIDER/`, and how many examples it has."""
    try:
        document = read_document(path)
    except UnreadableError as error:
        return [error.fault], 0
    data, history = document.data, Schemas().named(path.parent.name)
    if not isinstance(data, dict) or set(data) != {"format", "rewrites"} or not isinstance(data["rewrites"], dict):
        return [document.fault([], "the file needs `format: 1` and a mapping under `rewrites`, and nothing else.")], 0
    if history is None:
        return [document.fault([], f"`{path.parent.name}` is not an indexed provider. Rename the folder.")], 0
    faults, count = [], 0
    for pattern, written in data["rewrites"].items():
        keys = rewrites.expanded(str(pattern))
        messages = list(_of_form(written))
        messages = messages or [each for key in keys for each in _of_names(history, key, written)]
        examples = [] if messages else [each for one in _listed(written) for each in one.get("examples", ())]
        messages += filter(None, (_of_example(history, keys[0], each, knowledge) for each in examples))
        faults += [document.fault(["rewrites", pattern], message) for message in messages]
        count += len(examples)
    return faults, count


def _listed(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written]


def _of_form(written: Any, *, is_inside: bool = False) -> Iterator[str]:
    for one in _listed(written):
        if not isinstance(one, dict):
            yield "a rewrite is a mapping, such as `{to: new_name}`."
            continue
        for key, value in one.items():
            if key not in _KINDS:
                yield f"`{key}` is not a key of a rewrite. Use one of: {', '.join(_KINDS)}."
            elif not isinstance(value, _KINDS[key]):
                yield f"`{key}` must be a {_KINDS[key].__name__}. HCL such as true or 1 needs quotes in YAML."
            else:
                yield from _of_part(key, value)
    mappings = [one for one in _listed(written) if isinstance(one, dict)]
    needs = next((key for key in _NEED_AN_EXAMPLE for one in mappings if key in one), None)
    if needs and not is_inside and not any(one.get("examples") for one in mappings):
        yield f"a rewrite with `{needs}` needs `examples`, each with `before` and `after`."


def _of_part(key: str, value: Any) -> Iterator[str]:
    if key in ("when", "unless", "values") and not all(
        isinstance(side, str) for pair in value.items() for side in pair
    ):
        yield f"both sides of `{key}` must be text. Put true, false, null and numbers in quotes."
    elif key in ("when", "unless"):
        for pattern in value.values():
            try:
                re.compile(pattern)
            except re.error as error:
                yield f"`{pattern}` is not a regular expression: {error}."
    elif key == "inside":
        yield from (message for inner in value.values() for message in _of_form(inner, is_inside=True))
    elif key == "split" and not {"type"} <= set(value) <= set(Split._fields):
        yield f"`split` needs `type`, and takes only: {', '.join(Split._fields)}."
    elif key == "since" and not re.fullmatch(_RELEASE, value):
        yield "`since` must be a release, such as 5.0.0."
    elif key == "examples" and not all(map(_is_example, value)):
        yield "each example needs `before` and `after`, and takes only `from` and `to` besides, which are releases."


def _is_example(written: Any) -> bool:
    if not isinstance(written, dict) or set(written) - {"from", "to"} != {"before", "after"}:
        return False
    return all(re.fullmatch(_RELEASE, str(written[end])) for end in ("from", "to") if end in written)


def _of_names(history: History, key: str, written: Any) -> Iterator[str]:
    old, own = history.record(key) or history.in_beta(key), rewrites.read(written)
    if old is None:
        yield f"no indexed release has `{key}`. `tfdoctor schema show` lists the names."
        return
    if history.notes.rewrites[key] != own:
        yield f"`{key}` has another rewrite elsewhere. List the alternatives under one key."
    for rewrite in own:
        if rewrite.read != f"here.{old.name}" and re.search(rf"\bhere\.{old.name}\b", rewrite.read):
            yield f"`read` would be applied again to its own result. To warn without an edit, write `here.{old.name}`."
        for name in rewrite.successors:
            new = _successor(old, name)
            if new is None or max(new.shapes) < max(old.shapes):
                yield f"`{name}` does not outlive `{key}` in the indexed releases."
            elif rewrite.is_rename and old.parent and not _is_alike(old, new):
                yield f"`{name}` has another form or type than `{key}`. Convert it with `value` or `write`."
        if rewrite.flattens and not (rewrite.inside or rewrite.split) and old.parent:
            lost = [name for name in old.names if not old.parent.child(name)]
            yield from (f"the block around `{key}` has no `{name}`. Rewrite it under `inside`." for name in lost)


def _successor(old: NameRecord, name: str) -> NameRecord | None:
    holder, path = old.parent, name
    while holder and path.startswith("../"):
        holder, path = holder.parent, path.removeprefix("../")
    found = holder.find(path.split(".")) if holder else None
    return found or old.history.subject("data." * old.key.startswith("data.") + name)


def _is_alike(old: NameRecord, new: NameRecord) -> bool:
    """Terraform converts between a list and a set."""
    types = {shape.type.replace("set(", "list(") for shape in new.kinds}
    return any(shape.block for shape in old.kinds) == new.latest.block and (
        new.latest.block or old.latest.type.replace("set(", "list(") in types
    )


def _of_example(history: History, key: str, example: Mapping[str, str], knowledge: KnowledgeBase) -> str | None:
    """Unless it names others, it is upgraded from the oldest indexed release to the newest."""
    start, target = example.get("from", history.releases[0]), example.get("to", history.releases[-1])
    before, after = (_whole(history, key, example[side]) for side in ("before", "after"))
    lock = f'provider "registry.terraform.io/{history.source}" {{\n  version = "{start}"\n}}\n'
    with scratch_workspace({"main.tf": before, ".terraform.lock.hcl": lock}) as root:
        doctor = Doctor(root, knowledge=knowledge, assume={history.name: str(target)})
        left = fixing.apply(doctor.check([root]), doctor.workspace, lambda: doctor.check([root]), unsafe=True).report
        actual = (root / "main.tf").read_text()
    if actual != after:
        return f"an example becomes {actual!r}. Mend the rewrite or `after`."
    rejected = [each for each in left.findings if each.summary.startswith("Unsupported") and before != after]
    return f"after an example, this is left: {rejected[0].detail}" if rejected else None


def _whole(history: History, key: str, text: str) -> str:
    """An example may give only what stands inside the key's resource, data source or `provider` block."""
    if re.search(_TOP_LEVEL, text):
        return text
    first, second, *_ = [*key.split("."), ""]
    heads = {"provider": f'provider "{history.name}"', "data": f'data "{second}" "a"'}
    body = textwrap.indent(text.rstrip() + "\n", "  ") if text.strip() else ""
    user = f'\ndata "{_any_data_source(history)}" "a" {{}}\n' if first == "provider" else ""
    return heads.get(first, f'resource "{first}" "a"') + f" {{\n{body}}}\n{user}"


def _any_data_source(history: History) -> str:
    """Terraform does not read the block of a provider that nothing uses."""
    current = (each for each in history.subjects if each.startswith("data."))
    found = next(
        each for each in current if (record := history.subject(each)) and history.releases[-1] in record.shapes
    )
    return found.removeprefix("data.")
