"""Names that a schema has: a required one that is missing, and one whose future or nature an entry asks about."""

from __future__ import annotations

from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import answer, module_calls, references, unplaced
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.schemas import NameRecord, verdicts
from tfdoctor.schemas.verdicts import Verdict
from tfdoctor.versions import Constraint


def explain_missing(setting: Setting, path: str) -> Evidence | None:
    name = _last(path)
    if setting.inputs["block_type"] == "module" and name != "source":
        return module_calls.explain_missing(setting, name)
    site, levels = setting.site, setting.levels
    here = levels.inside(site.blocks).scopes if site and levels else []
    found = [scope.item.child(name) for scope in here] + _candidates(setting, path)
    item = next((each for each in found if each and any(shape.required for shape in each.kinds)), None)
    releases = setting.releases_of(item) if item else None
    if item is None or releases is None or item.parent is None:
        return None
    history = item.history
    required = [release for release, shape in item.shapes.items() if shape.required]
    optional = [release for release in item.parent.shapes if release not in required]
    verdict = Verdict("required", item, release=required[-1])
    fields = {"name": name, "owner": answer.describe(item.parent)}
    if optional and optional[0] < required[0]:
        verdict = verdict._replace(change=history.change(required[0], history.notes.added.get(item.key)))
    if later := [release for release in optional if release > required[-1]]:
        fields["relaxed"] = str(history.change(later[0]))
    return answer.build(setting, releases, verdict, fields)


def explain_setting(setting: Setting, path: str) -> Evidence | None:
    """For an argument, a block or the type of the failing resource."""
    own, _ = unplaced.roots(setting)
    is_type = own and path == setting.inputs["resource_type"]
    found = [own.item] if own and is_type else _candidates(setting, path)
    deprecated = [item for item in found if any(shape.deprecated for shape in item.kinds)]
    return _future(setting, (deprecated or found)[0]) if found else None


def explain_attribute(setting: Setting, name: str) -> Evidence | None:
    words, scope = references.locate(setting, name) or ([], None)
    item = scope and scope.item.find([*words[scope.item.key.count(".") + 2 :], name])
    return _future(setting, item) if item else None


def _future(setting: Setting, item: NameRecord) -> Evidence | None:
    releases, newest = setting.releases_of(item), item.history.releases[-1]
    gone = verdicts.of_known(item, "reference", Constraint.exactly(newest))
    verdict = gone._replace(kind="known") if gone else Verdict("known", item)
    replacement = item.history.notes.replacement(item.key)
    fields = {
        "name": item.name,
        "owner": answer.describe(item.parent) if item.parent else None,
        "suggestion": replacement.names[0] if replacement and replacement.same_value else None,
    }
    return releases and answer.build(setting, releases, verdict._replace(certain=True), fields)


def _last(path: str) -> str:
    return next((word for word in reversed(path.split(".")) if not word.isdigit()), path)


def _candidates(setting: Setting, path: str) -> list[NameRecord]:
    words = tuple(word for word in path.split(".") if not word.isdigit())
    return [item for item in unplaced.candidates(setting, _last(path)) if item.path[-len(words) :] == words]
