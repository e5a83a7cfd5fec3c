"""Why a provider, or the language, rejects a name. Every function here starts from the fact that it was rejected."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tfdoctor import spelling
from tfdoctor.schemas.history import Change, History, NameRecord
from tfdoctor.schemas.shape import Form
from tfdoctor.versions import Constraint, Version

RESERVED = "reserved"
"""The type of a name that the language keeps for itself."""


class Scope(NamedTuple):
    """A block's definition, and the releases that may be in use."""

    item: NameRecord
    constraint: Constraint

    def offers(self, form: Form) -> list[str]:
        """The names that could be written there."""
        window = self.item.history.window(self.constraint)
        return [
            child.name
            for child in self.item.children
            if any(
                shape and shape.type != RESERVED and (form == "reference" or not shape.read_only)
                for shape in child.possible(window)
            )
        ]


class Verdict(NamedTuple):
    kind: str
    """As listed for the field `schema.verdict`."""
    item: NameRecord | None = None
    """The name's own record, or that of what was meant."""
    change: Change | None = None
    release: Version | None = None
    """A release in which `item` is as the verdict describes it. For a removed name, the last one that has it."""
    suggestion: str | None = None
    certain: bool = True


def of_known(item: NameRecord, form: Form, constraint: Constraint, *, other_form: bool = False) -> Verdict | None:
    """For a name that some release has. None if all that may be in use accept it.

    `other_form` says that the release which ran is known to have the name, but not in this form.
    """
    history = item.history
    window = history.window(constraint)
    decodes = [release for release, shape in item.shapes.items() if shape.accepts(form)]
    takes = [release for release in decodes if form == "reference" or not item.shapes[release].read_only]
    if not takes:
        gone = max(item.shapes) < window.releases[-1] if window.releases else False
        if (
            not other_form
            and (gone or not item.exists(window))
            and (verdict := of_known(item, "reference", constraint))
        ):
            return verdict._replace(certain=verdict.certain and not item.exists(window))
        having = [release for release in window.releases if release in item.shapes] or list(item.shapes)
        shape = item.shapes[having[-1]]
        return Verdict("read-only" if shape.read_only else _kind("is", form), item, release=having[-1])
    suspects = [release for release in window.releases if release not in decodes]
    if item.parent and not constraint.exact:
        suspects = [release for release in suspects if release in item.parent.shapes]
    if other_form or None not in item.possible(window):
        suspects = [release for release in suspects if release in item.shapes]
    if not suspects:
        return _outside_index(item, constraint)
    ran = suspects[-1]
    earlier, later = [each for each in takes if each < ran], [each for each in takes if each > ran]
    certain = not any(suspects[0] < each < ran for each in takes)
    if later:
        kind = "newer-form" if ran in item.shapes else "added-later"
        change = history.change(later[0], history.notes.added.get(item.key))
        return Verdict(kind, item, change, ran if ran in item.shapes else later[0], certain=certain)
    first_without = next(release for release in history.releases if release > earlier[-1])
    replacement = history.notes.replacement(item.key)
    # A later release may give a flattened block's name to an argument that has nothing to do with its settings.
    if ran in item.shapes and not (replacement and replacement.flattened):
        return Verdict(_kind("became", form), item, history.change(first_without), ran, certain=certain)
    return _removed(item, history.change(first_without, history.notes.removed.get(item.key)), earlier[-1], certain)


def _kind(verb: str, written: Form) -> str:
    return f"{verb}-block" if written == "argument" else f"{verb}-argument"


def _removed(item: NameRecord, change: Change, last: Version, certain: bool) -> Verdict:
    replacement = item.history.notes.replacement(item.key)
    if replacement and replacement.same_value:
        return Verdict("renamed", item, change, last, replacement.names[0], certain)
    return Verdict("removed", item, change, last, certain=certain)


def _outside_index(item: NameRecord, constraint: Constraint) -> Verdict | None:
    """A name that the indexed releases accept can still be missing from an older or a newer one."""
    first, last = item.history.releases[0], item.history.releases[-1]
    if constraint.limit and constraint.limit <= first:
        return Verdict("added-later", item, Change(first, False), first)
    removed = item.history.notes.removed.get(item.key)
    if removed and removed > last and (constraint.limit is None or constraint.limit > removed):
        return _removed(item, Change(removed, True), last, constraint.lowest >= removed)
    return None


def of_unknown(scopes: Sequence[Scope], name: str, form: Form, written: Collection[str] = ()) -> Verdict:
    """For a name that no release has in any of the scopes, the main one being first. `written` are its neighbours."""
    main = scopes[0]
    for scope in scopes:
        notes, key = scope.item.history.notes, f"{scope.item.key}.{name}"
        if key in notes.beta_only:
            return Verdict("beta-only")
        if advice := notes.advice(key):
            return Verdict("mistaken", suggestion=advice)
    closed = not main.item.history.window(main.constraint).open
    offered = {each: scope for scope in reversed(scopes) for each in scope.offers(form) if each not in written}
    match = spelling.nearest(name, offered)
    misspelt = match and _misspelt(offered[match.name], match)
    if misspelt and misspelt.certain:
        return misspelt
    places = [found for scope in scopes for found in elsewhere(scope, name, form)]
    # A plain word such as `name` or `enabled` is found somewhere in most resources, and proves little.
    telling = [found for found in places if "_" in name or _always_needed(found) or found.history.is_core]
    if telling:
        return Verdict("wrong-level", telling[0], certain=closed and len(places) == 1 and "_" in name)
    if misspelt:
        return misspelt
    twin = _twin(main.item.history, main.item.key)
    found = twin and twin.child(name)
    if found and (form == "reference" or not found.latest.read_only):
        return Verdict("other-mode", found, certain=False)
    return Verdict("unknown", places[0] if places else None, certain=closed)


def _misspelt(scope: Scope, match: spelling.NearName) -> Verdict:
    item = scope.item.child(match.name)
    window = scope.item.history.window(scope.constraint)
    release = max((each for each in window.releases if item and each in item.shapes), default=None)
    return Verdict("misspelt", item, release=release, suggestion=match.name, certain=match.slip)


def _always_needed(item: NameRecord) -> bool:
    """It is required, or the block that holds it is."""
    return bool(item.parent and item.parent.latest.required) or (len(item.path) == 1 and item.latest.required)


def elsewhere(scope: Scope, name: str, form: Form) -> list[NameRecord]:
    """The other places in the same subject that take the name: enclosing blocks first, then the nearest."""
    window = scope.item.history.window(scope.constraint)
    above = [scope.item]
    while above[-1].parent:
        above.append(above[-1].parent)
    if scope.item.history.is_core:
        # Several of the language's blocks share names, and the largest of them is the usual home.
        others = sorted(scope.item.holders(), key=lambda holder: (len(holder.path), -len(holder.names)))
    else:
        others = [*scope.item.holders(), *above[-1].holders()]
    holders = [*above[1:], *others]
    found = (child for holder in holders if holder is not scope.item and (child := holder.child(name)))
    return [
        child
        for child in dict.fromkeys(found)
        if any(
            shape and shape.type != RESERVED and shape.accepts(form) and (form == "reference" or not shape.read_only)
            for shape in child.possible(window)
        )
    ]


def of_type(history: History, subject: str, constraint: Constraint) -> Verdict | None:
    """For a resource type, or `data.TYPE`."""
    item = history.subject(subject)
    if item:
        return of_known(item, "reference", constraint)
    if subject in history.notes.beta_only:
        return Verdict("beta-only")
    if advice := history.notes.advice(subject):
        return Verdict("mistaken", suggestion=advice)
    window = history.window(constraint)
    twin = _twin(history, subject)
    if twin:
        return Verdict("other-mode", twin, certain=not window.open)
    prefix, dot, name = subject.rpartition(".")
    match = spelling.nearest(name, types(history, prefix))
    meant = match and history.subject(prefix + dot + match.name)
    if match and meant and meant.exists(window):
        return Verdict("misspelt", meant, suggestion=match.name, certain=match.slip)
    return Verdict("unknown", certain=not window.open)


def types(history: History, mode: str) -> list[str]:
    """Of resources if `mode` is empty; otherwise it is `data` or `ephemeral`."""
    return [name for prefix, _, name in (each.rpartition(".") for each in history.subjects) if prefix == mode]


def _twin(history: History, key: str) -> NameRecord | None:
    """The same path in the data source of a resource, or in the resource of a data source."""
    return history.record(key.removeprefix("data.") if key.startswith("data.") else f"data.{key}")
