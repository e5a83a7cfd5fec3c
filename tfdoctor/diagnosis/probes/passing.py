"""What the module of the call at fault configures and expects in the way of providers."""

from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.model import Related
from tfdoctor.semantics import provider_configurations as configurations

FIELDS = {
    "own": "A provider that the called module, or one below it, configures itself",
    "own_place": "The file and line of that `provider` block",
    "lacking": "An alias in the module's `configuration_aliases` that the call does not pass",
    "undeclared": "A provider that the call passes, and that the module's `required_providers` lacks",
    "source": "The source that the caller has for that one",
}


def gather(case: Case) -> Evidence:
    site = case.site
    call = site.top if site else None
    child = site.module.child(call.labels[0]) if site and call and call.type == "module" and call.labels else None
    if not (site and call and child):
        return Evidence()
    fields: dict[str, str] = {}
    related = []
    passed = configurations.passed(call) or {}
    own = [block for _, block in configurations.configured_below(site.module, call.labels[0])]
    if not configurations.repetition_of(call):
        own = [block for name, block in configurations.configured(child).items() if name in passed]
    if own:
        where = own[0].header_location
        fields |= {"own": own[0].labels[0], "own_place": f"{where.reported_path}:{where.line}"}
        related += [Related("the module configures this provider itself", block.header_location) for block in own[:3]]
    for name, alias in configurations.expected(child).items():
        if name not in passed and name not in configurations.configured(child):
            fields.setdefault("lacking", name)
            related.append(Related(f"the module asks for {name} here", alias.location))
    for name, item in passed.items():
        theirs, ours = name.partition(".")[0], (configurations.name_of(item.value) or name).partition(".")[0]
        source = site.module.provider_source(ours)
        if source == child.provider_source(theirs):
            continue
        if entry := configurations.entries(child).get(theirs) or configurations.entries(site.module).get(ours):
            related.append(Related("the source is chosen here", entry.name_location))
        if theirs not in child.required_providers and theirs == ours:
            fields |= {"undeclared": theirs, "source": source}
    return Evidence(fields, related=tuple(related))
