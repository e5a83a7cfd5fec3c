"""Puts a `Rejection` into words: the fields and notes of the `schema` probe."""

import re
from itertools import takewhile

from tfdoctor import prose
from tfdoctor.model import Related
from tfdoctor.schemas import Change, History, NameRecord, core
from tfdoctor.semantics.rejections.inquiry import Inquiry
from tfdoctor.semantics.rejections.rejection import BY_RELEASE, DROPPED, TOO_NEW, CalledModule, Rejection
from tfdoctor.versions import Constraint
from tfdoctor.workspace import Selection

_Fields = dict[str, object]
_NO_SUCH_NAME = ("unknown", "top-level", "not-in-language")
_MOST_OFFERED = {"top-level": 12, "not-in-language": 12, "not-in-type": 8, "not-in-object": 8}


def fields(rejection: Rejection, inquiry: Inquiry) -> dict[str, str | None]:
    provider = rejection.releases.selection if rejection.releases else rejection.provider
    found: _Fields = {
        "verdict": rejection.verdict,
        "name": rejection.name,
        "form": rejection.form,
        "level": None if rejection.level_known else "unknown",
        "address": rejection.address,
        "provider": provider and provider.name,
        "source": provider and provider.source,
        "change": rejection.change,
        "relaxed": rejection.relaxed,
        "release": rejection.release,
        "suggestion": rejection.suggestion,
        "similar": prose.names(rejection.similar),
        "offered": prose.names(rejection.offered, _MOST_OFFERED.get(rejection.verdict, prose.MOST_NAMES)),
        "advice": rejection.advice,
        **_of_owner(rejection),
    }
    if rejection.record:
        found |= _of_record(rejection.record, rejection)
    if provider and rejection.releases and rejection.releases.history:
        found |= _of_history(provider, rejection.releases.history, rejection, inquiry)
    return {name: str(value) for name, value in found.items() if value}


def evidence(rejection: Rejection, inquiry: Inquiry) -> tuple[tuple[str, ...], tuple[Related, ...]]:
    """The sentences and places that bear on the verdict, such as how the release is known."""
    if rejection.variable:
        return (), (Related("declared here, with no default", rejection.variable.header_location),)
    if rejection.verdict == "wrong-level" and rejection.similar:
        return (f"Where it stands, the block takes {prose.names(rejection.similar)}, which may be what was meant.",), ()
    if rejection.releases is None or rejection.verdict not in BY_RELEASE:
        return (), ()
    provider, history = rejection.releases
    if history and history.is_core:
        release = rejection.change and inquiry.schemas.toolchain.engine.release
        return (f"The release of {provider.name} is {release}.",) if release else (), ()
    constraints = [each.version for each in provider.requirements[:2] if each.version and rejection.change]
    related = tuple(Related(f"{provider.name} is constrained here", each.location) for each in constraints)
    return (_how_known(provider, inquiry),), related


def _how_known(provider: Selection, inquiry: Inquiry) -> str:
    run, name, version = inquiry.clues.run, provider.name, provider.constraint.exact
    if provider.locked:
        return f"{provider.locked.block.file.name} holds {name} {version}."
    if run and provider.known_from == "log":
        line = run.provider_lines.get(inquiry.loaded[name])
        return f"This run loaded {name} {version}" + (f" (log line {line})." if line else ".")
    if provider.known_from == "assumption":
        return f"{name} {version} is assumed."
    if provider.constraint.terms:
        return f"No lock file gives the release of {name}; the configuration allows {provider.constraint}."
    return f"Nothing shows which release of {name} is in use."


def _of_owner(rejection: Rejection) -> _Fields:
    owner = rejection.owner
    if isinstance(owner, CalledModule):
        return _of_module(owner, rejection)
    if not isinstance(owner, NameRecord):
        is_object = rejection.address and rejection.verdict in ("misspelt", "not-in-type", "not-in-object")
        return {"owner": f"`{rejection.address}`" if is_object else owner}
    found: _Fields = {"owner": describe(owner)}
    if rejection.verdict in _NO_SUCH_NAME:
        found["holder"] = re.sub("^provider", f"provider.{owner.history.name}", owner.key)
    if rejection.verdict == "wrong-level" and rejection.record and rejection.record.parent and not rejection.similar:
        found["route"] = _route(owner, rejection.record.parent)
    return found


def _of_module(called: CalledModule, rejection: Rejection) -> _Fields:
    name, call, module = called
    found: _Fields = {"module": name, "owner": f"module `{name}`"}
    if call and module:
        contradicts_error = rejection.verdict in ("module-input", "module-output") and not rejection.certain
        found["path"] = None if contradicts_error else module.workspace.name(module.directory)
    if call:
        found["local"] = _yes_or_no((call.string("source") or "").startswith("."))
    if rejection.verdict == "module-block":
        found["declared"] = _yes_or_no(module is None or rejection.name in module.variables)
    if type_ := rejection.variable and rejection.variable.value("type"):
        found["type"] = " ".join(type_.text.split())
    return found


def _of_record(record: NameRecord, rejection: Rejection) -> _Fields:
    shape = (rejection.release and record.shapes.get(rejection.release)) or record.latest
    found: _Fields = {"key": record.key, "advice": record.history.notes.advice.get(record.key)}
    if not shape.block:
        found["type"] = shape.type
    if shape.type.startswith(("map", "object")):
        found["opening"] = "{ ... }"
    elif shape.type.startswith(("list", "set")) and not shape.block:
        found["opening"] = "[{ ... }]" if record.names else "[ ... ]"
    is_current = rejection.verdict in TOO_NEW and not record.is_outgoing
    if not is_current and (replacement := record.replacement):
        is_flattened = replacement.flattens and not (replacement.inside or replacement.split)
        found["replacement"] = prose.names(record.names if is_flattened else replacement.successors)
        found["flattened"] = is_flattened and "yes"
        found["dropped"] = replacement.remove and "yes"
        found["default"] = replacement.default
        found["advice"] = found["advice"] or replacement.note
        if replacement.inverts:
            found["inverted"] = replacement.to
        else:
            found["values"] = ", ".join(f"`{new}` for `{old}`" for old, new in replacement.values.items())
    if rejection.verdict in ("wrong-level", "other-mode", *_NO_SUCH_NAME):
        found["place"] = describe(record.parent or record)
    form = rejection.form
    if rejection.verdict == "misspelt" and form and not any(each.accepts(form) for each in record.kinds):
        found["also_form"] = "block" if form == "argument" else "argument"
    return found


def _of_history(provider: Selection, history: History, rejection: Rejection, inquiry: Inquiry) -> _Fields:
    file = inquiry.site.file.name if inquiry.site else ""
    found: _Fields = {"file": file if "/" in file else None}
    if history.is_core:
        return found | {"version": inquiry.schemas.toolchain.engine.release}
    found["version"] = provider.constraint.exact
    found["upgrading"] = inquiry.schemas.toolchain.target(provider.source) and "yes"
    found["indexed"] = f"{history.releases[0]} to {history.releases[-1]}"
    found["beta"] = history.notes.beta_source
    found["open"] = _yes_or_no(history.window(provider.constraint).open)
    if rejection.change and rejection.record and rejection.verdict in DROPPED:
        found |= _staying_before(rejection.change, rejection.record)
    if rejection.change and rejection.verdict in TOO_NEW:
        target = rejection.change.release
        found |= {"constraint": Constraint().raised_to(target), "target": target}
        if inquiry.site:
            from tfdoctor.semantics.upgrades import reach

            held_by, landing, breaks = reach.to_release(target, provider, history, inquiry.schemas)
            found |= {"held_by": held_by, "landing": landing}
            found["guide"] = landing and history.notes.guides.get(landing.major)
            found["breaks"] = breaks and prose.counted(breaks, "other place")
    return found


def _staying_before(change: Change, record: NameRecord) -> _Fields:
    """For what a release dropped: the constraint that stays before it, and the guide for getting past it."""
    release = change.release
    before = max((each for each in record.shapes if each < release), default=release)
    if before.major < release.major and (not change.exact or release.minor == 0):
        return {"constraint": f"~> {before.major}.0", "guide": record.history.notes.guides.get(release.major)}
    return {"constraint": f"< {release}" if change.exact else f"<= {before}"}


def _route(start: NameRecord, end: NameRecord) -> str:
    """From the block that holds the name to the one that should, as `../settings`."""
    here, there = start.path, end.path
    if end.key.startswith(core.FILE) and not start.key.startswith(core.FILE):
        # A resource's own paths leave out the top-level block, with which the language's start.
        there = there[1:]
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(here, there, strict=False))))
    return "/".join([".."] * (len(here) - shared) + list(there[shared:]))


def describe(block: NameRecord) -> str:
    """As a reader would name it, such as "`settings.ip_configuration` in google_sql_database_instance"."""
    top = block.key.removesuffix("".join(f".{name}" for name in block.path))
    if top == core.FILE:
        return f"the `{block.name}` block" if block.path else "the top level of a file"
    mode, _, name = top.rpartition(".")
    subject = {"provider": f"the {block.history.name} provider block", "dynamic": "the `dynamic` block"}.get(top)
    subject = subject or (f"data source {name}" if mode == "data" else name)
    return f"`{'.'.join(block.path)}` in {subject}" if block.path else subject


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
