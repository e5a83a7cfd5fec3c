"""A resource type or data source that its provider does not have."""

from __future__ import annotations

from tfdoctor import spelling
from tfdoctor.checks.levels import SUBJECT_PREFIXES
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.diagnosis.rejections import answer
from tfdoctor.diagnosis.rejections.setting import Setting
from tfdoctor.schemas import verdicts
from tfdoctor.schemas.verdicts import Verdict
from tfdoctor.versions import Constraint


def explain(setting: Setting, name: str) -> Evidence | None:
    case = setting.case
    mode = (setting.inputs["mode"] or "resource").lower()
    subject = SUBJECT_PREFIXES.get(mode, "") + name
    stated, prefix = setting.inputs["provider_address"], name.partition("_")[0]
    releases = setting.provider if setting.site and setting.subject else setting.named(stated or prefix)
    if releases is None:
        return None
    fields = {"name": name, "provider": releases.selection.name, "source": releases.selection.source}
    history = releases.history
    # A type's first word names its provider, unless that word is the misspelt one.
    is_near = spelling.lookalikes(prefix, [releases.selection.name])
    strange = prefix != releases.selection.name and (case.schemas.named(prefix) or not is_near)
    if strange and history and not history.is_core and not history.subject(subject):
        usual = case.schemas.named(prefix)
        fields |= {"verdict": "other-provider", "suggestion": usual.source if usual else f"the {prefix} provider"}
        return answer.plain(fields, certain=bool(usual and usual.subject(subject)))
    if history is None:
        return answer.plain({**fields, "verdict": "not-indexed"}, certain=False)
    verdict: Verdict | None = verdicts.of_type(history, subject, releases.constraint)
    if verdict is None and setting.site:
        verdict = verdicts.of_type(history, subject, Constraint())
        verdict = verdict and verdict._replace(certain=False)
    if verdict is None:
        return answer.plain({**fields, "verdict": "not-indexed"}, certain=False)
    if verdict.kind == "unknown":
        fields["similar"] = answer.listing(spelling.related(name, verdicts.types(history, subject.rpartition(".")[0])))
    return answer.build(setting, releases, verdict, fields)
