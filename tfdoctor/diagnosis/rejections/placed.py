"""A rejected argument or block whose place in the source is known."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import takewhile

from tfdoctor import spelling
from tfdoctor.checks.levels import Level, Levels, written
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import answer, module_calls
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.hcl import Attribute, Block
from tfdoctor.schemas import Form, NameRecord, core, verdicts
from tfdoctor.schemas.verdicts import Scope, Verdict
from tfdoctor.versions import Constraint


def explain(setting: Setting, name: str) -> Evidence | None:
    """None if the source does not show the name there, or no schema covers that body."""
    site, levels = setting.site, setting.levels
    item = site.item(name) if site else None
    if item is None or levels is None or site is None:
        return None
    around = [node for node in item.ancestors() if isinstance(node, Block)][::-1]
    level = levels.inside(around)
    _, form = written(item, level)
    neighbours = {written(each, level)[0] for each in around[-1].items} if around else set()
    if len(around) == 1 and around[0].type == "module":
        return module_calls.explain_input(setting, name, form)
    if special := _language_rule(setting, levels, around, level, item, name):
        return special
    if not level.complete:
        return None
    return in_scopes(setting, level.scopes, name, form, neighbours)


def _language_rule(
    setting: Setting, levels: Levels, around: list[Block], level: Level, item: Attribute | Block, name: str
) -> Evidence | None:
    """The faults that depend on where the language's own constructs may stand."""
    _, form = written(item, level)
    if level.content:
        match = spelling.nearest(name, level.scopes[0].offers(form))
        return None if match else answer.plain({"verdict": "outside-content", "name": name})
    meta = levels.inside(around[:1]).language if level.generates else None
    own = level.own and level.own.item.child(name)
    if meta and meta.item.child(name) and not own and name in meta.offers(form):
        if len(around) > 1:
            return answer.plain({"verdict": "meta-argument", "name": name}, certain=level.complete)
        if form == "dynamic":
            return answer.plain({"verdict": "not-dynamic", "name": name})
    return None


def in_scopes(
    setting: Setting, scopes: Sequence[Scope], name: str, form: Form, neighbours: Collection[str] = ()
) -> Evidence | None:
    """For a name in a known body. None if every release accepts it there."""
    owner = scopes[0]
    if not any(scope.item.child(name) for scope in scopes):
        verdict = _other_engine(setting, scopes, name) or verdicts.of_unknown(scopes, name, form, neighbours)
    elif judged := next(filter(None, (of_child(setting, scope, name, form) for scope in scopes)), None):
        verdict = judged
    else:
        return None
    releases = setting.releases_of(verdict.item or owner.item)
    fields = {"name": name, "form": form, "owner": answer.describe(owner.item)}
    if verdict.kind == "unknown":
        fields["holder"] = re.sub("^provider", f"provider.{owner.item.history.name}", owner.item.key)
        if owner.item.history.is_core:
            fields["verdict"] = "top-level" if owner.item.key == core.FILE else "not-in-language"
            fields["offered"] = answer.listing([each for each in owner.offers(form) if each != "_"], 12)
        fields["similar"] = answer.listing(spelling.related(name, owner.offers(form)))
    if verdict.kind == "wrong-level" and verdict.item and verdict.item.parent:
        fields["route"] = _route(owner.item, verdict.item.parent)
    if verdict.kind == "misspelt" and verdict.item and not any(each.accepts(form) for each in verdict.item.kinds):
        fields["also_form"] = "block" if form == "argument" else "argument"
    return releases and answer.build(setting, releases, verdict, fields)


def of_child(setting: Setting, scope: Scope, name: str, form: Form) -> Verdict | None:
    """The release that the workspace gives may not be the one that ran: then the rejection itself has the last word."""
    item, other_form = scope.item.child(name), bool(setting.inputs["other_form"])
    if item is None or item.latest.type == verdicts.RESERVED:
        return None
    verdict = verdicts.of_known(item, form, scope.constraint, other_form=other_form)
    if verdict or setting.site is None or item.history.name in setting.loaded:
        return verdict
    verdict = verdicts.of_known(item, form, Constraint(), other_form=other_form)
    return verdict and verdict._replace(certain=False)


def _other_engine(setting: Setting, scopes: Sequence[Scope], name: str) -> Verdict | None:
    for scope in scopes:
        if scope.item.history.is_core and setting.case.schemas.core(None).record(f"{scope.item.key}.{name}"):
            return Verdict("other-tool", certain=bool(setting.case.run is None or setting.case.run.tool))
    return None


def _route(start: NameRecord, end: NameRecord) -> str:
    """From the body that holds the name to the one that should, as `../settings`."""
    here, there = start.path, end.path
    if end.key.startswith(core.FILE) and not start.key.startswith(core.FILE):
        # A resource's own paths leave out the top-level block, with which the language's start.
        there = there[1:]
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(here, there, strict=False))))
    return "/".join([".."] * (len(here) - shared) + list(there[shared:]))
