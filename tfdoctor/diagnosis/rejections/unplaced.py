"""A rejected argument or block known only from the log, which names the resource but not the blocks around the name."""

from __future__ import annotations

from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import answer, module_calls, placed
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.schemas import Form, NameRecord
from tfdoctor.schemas.verdicts import Scope, Verdict

_ONE_LEVEL = 2
"""The indentation of a formatted top-level block's own items. Any deeper one may be another style's first level."""
_SOURCE = (".tf", ".tofu")
_IN_EVERY_RELEASE = ("is-argument", "is-block", "read-only")


def explain(setting: Setting, name: str, form: Form) -> Evidence | None:
    block_type = setting.inputs["block_type"]
    if block_type == "module":
        return module_calls.explain_input(setting, name, form)
    if block_type is None:
        whole_file = setting.language()
        at_top = whole_file and setting.indentation is not None and (setting.inputs["file"] or "").endswith(_SOURCE)
        return placed.in_scopes(setting, [whole_file], name, form) if whole_file and at_top else None
    own, language = roots(setting)
    if setting.subject and language and name in language.offers(form) and not (own and _holders(own, name)):
        if form == "dynamic":
            return answer.plain({"verdict": "not-dynamic", "name": name})
        if any(shape.accepts(form) for child in language.item.children if child.name == name for shape in child.kinds):
            return answer.plain({"verdict": "meta-argument", "name": name}, certain=False)
    stated = setting.inputs["path"]
    if (
        own
        and stated is not None
        and (holder := own.item.find([each for each in stated.split(".") if not each.isdigit()]))
    ):
        return placed.in_scopes(setting, [Scope(holder, own.constraint)], name, form)
    holders = _holders(own, name) if own else []
    if language and not holders:
        # The language's plain words, such as `enabled`, are far more often a provider's.
        telling = not setting.subject or "_" in name or len(name) > len("condition")
        holders = [each for each in _holders(language, name) if telling or each.item is language.item]
    if holders:
        return _among(setting, holders, name, form)
    return _nowhere(setting, own, language, name, form)


def roots(setting: Setting) -> tuple[Scope | None, Scope | None]:
    """The provider's and the language's definitions of the failing top-level block."""
    releases, subject = setting.provider, setting.subject
    own = releases.scope(subject) if releases and subject else None
    block_type = setting.inputs["block_type"]
    return own, setting.language(block_type) if block_type else None


def _holders(root: Scope, name: str) -> list[Scope]:
    return [Scope(holder, root.constraint) for holder in root.item.holders() if holder.child(name)]


def _depth(item: NameRecord) -> int:
    return len(item.path) - (item.history.is_core and item.key.startswith("file"))


def _among(setting: Setting, holders: list[Scope], name: str, form: Form) -> Evidence | None:
    """Judge each place that has ever had the name, and trust the answer as far as they agree."""
    indentation = setting.indentation or 0
    judged = [(scope, placed.of_child(setting, scope, name, form)) for scope in holders]
    writable = [(scope, verdict) for scope, verdict in judged if not _is_read_only(scope, name)] or judged
    outermost = [(scope, verdict) for scope, verdict in writable if _depth(scope.item) == 0]
    explained = any(verdict and (indentation != _ONE_LEVEL or scope.constraint.exact) for scope, verdict in writable)
    if not outermost and not explained:
        root = writable[0][0].item
        while _depth(root) and root.parent:
            root = root.parent
        return _doubted(placed.in_scopes(setting, [Scope(root, holders[0].constraint)], name, form), setting)
    fitting = [(scope, verdict) for scope, verdict in writable if (_depth(scope.item) + 1) * _ONE_LEVEL == indentation]
    rejected = [(scope, verdict) for scope, verdict in fitting or writable if verdict]
    if not rejected and indentation != _ONE_LEVEL:
        rejected = [(scope, verdict) for scope, verdict in outermost if verdict]
    if not rejected:
        return _accepted(setting, (fitting or writable)[0][0], name, form)
    scope, verdict = rejected[0]
    releases = setting.releases_of(scope.item)
    agreed = all(
        other and other.kind == verdict.kind
        for _, other in (fitting or writable if indentation == _ONE_LEVEL else writable)
    )
    pinned_down = (
        verdict.kind in _IN_EVERY_RELEASE
        or indentation == _ONE_LEVEL
        or bool(scope.constraint.exact or setting.inputs["other_form"])
    )
    misplaced = indentation == _ONE_LEVEL and not outermost
    verdict = verdict._replace(certain=verdict.certain and agreed and pinned_down and not misplaced)
    fields = {"name": name, "form": form, "owner": answer.describe(scope.item)}
    return releases and answer.build(setting, releases, verdict, fields)


def _is_read_only(scope: Scope, name: str) -> bool:
    child = scope.item.child(name)
    return child is not None and all(shape.read_only for shape in child.kinds)


def _accepted(setting: Setting, scope: Scope, name: str, form: Form) -> Evidence | None:
    """Every release takes the name in this scope, so it was written somewhere else."""
    releases = setting.releases_of(scope.item)
    if releases is None or (setting.indentation == _ONE_LEVEL and _depth(scope.item) == 0):
        return None
    verdict = Verdict("wrong-level", scope.item.child(name), certain=False)
    return answer.build(setting, releases, verdict, {"name": name, "form": form})


def _nowhere(setting: Setting, own: Scope | None, language: Scope | None, name: str, form: Form) -> Evidence | None:
    """No release has the name anywhere in the block."""
    if own is None:
        # `terraform` holds a backend's settings, and a resource its provider's, which the language does not define.
        if language is None or setting.subject:
            return None
        evidence = placed.in_scopes(setting, [language], name, form)
        open_ended = any(child.latest.accepts_any for child in language.item.children)
        vague = evidence and evidence.fields["verdict"] == "not-in-language" and setting.indentation != _ONE_LEVEL
        return None if open_ended and vague else evidence
    scopes = [own, language] if language else [own]
    outermost = placed.in_scopes(setting, scopes, name, form)
    if (
        setting.indentation == _ONE_LEVEL
        or outermost is None
        or outermost.fields["verdict"] not in ("unknown", "other-mode")
    ):
        return outermost if setting.indentation == _ONE_LEVEL else _doubted(outermost, setting)
    facts, hint = own.item.history.notes, setting.inputs["hint"]
    for holder in own.item.holders():
        key = f"{holder.key}.{name}"
        if key in facts.beta_only or facts.advice(key) or (hint and holder.child(hint)):
            return _doubted(placed.in_scopes(setting, [Scope(holder, own.constraint)], name, form), setting)
    return _doubted(outermost._replace(fields={**outermost.fields, "level": "unknown"}), setting)


def _doubted(evidence: Evidence | None, setting: Setting) -> Evidence | None:
    """The log does not prove the level, unless the engine's own suggestion bears the verdict out."""
    if evidence is None or evidence.fields.get("suggestion", "") == setting.inputs["hint"]:
        return evidence
    return evidence._replace(ceiling="likely")


def candidates(setting: Setting, name: str) -> list[NameRecord]:
    """The records of a name anywhere in the failing block, outermost first."""
    found = (holder.item.child(name) for root in roots(setting) if root for holder in _holders(root, name))
    return [item for item in found if item]
