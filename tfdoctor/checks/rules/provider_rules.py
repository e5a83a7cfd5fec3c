"""Values and combinations of arguments that a provider refuses, and what it has deprecated."""

from collections.abc import Iterator
from functools import cache, partial

from tfdoctor.checks import problems, scenario_limits
from tfdoctor.checks.context import Context
from tfdoctor.hcl import Node
from tfdoctor.model import Problem, Related, Unproved
from tfdoctor.schemas import rule_text, rulebook
from tfdoctor.schemas.rules import NamePath
from tfdoctor.semantics.modules.resources import ResourceInstance, Setting
from tfdoctor.semantics.modules.scenarios import Scenario
from tfdoctor.semantics.provider_rules import deprecations, documents, in_force, names, values
from tfdoctor.semantics.provider_rules.documents import DocumentRule
from tfdoctor.semantics.provider_rules.in_force import RulesInForce, Ruling
from tfdoctor.semantics.provider_rules.names import GivenNames
from tfdoctor.semantics.tracing import settings
from tfdoctor.semantics.tracing.trace import Trace
from tfdoctor.workspace import Module

FOUND_BEFORE_EVALUATION = True

_MOST_LISTED = 8
_MOST_TRACED = 8
"""At one place. Many instances break a rule alike."""


def check(module: Module, context: Context) -> Iterator[Problem]:
    assessment = context.assessment(module)
    rules_for = cache(partial(in_force.of, book_of=cache(rulebook.of)))
    names_matter = cache(_names_matter)
    found = _Found()
    for result in assessment.results if assessment else ():
        for resource in result.evaluation.resources:
            if resource.layout and resource.reached and resource.container.reached:
                schema = resource.layout.top
                rules = rules_for(schema.record, schema.constraint)
                judgement = _Judgement(resource, rules, result.scenario, context, found)
                judgement.of_values()
                if names.may_matter(resource.block, (), partial(names_matter, rules)):
                    judgement.of_names()
    yield from found.problems()


def _names_matter(rules: RulesInForce, path: NamePath, written: tuple[str, ...]) -> bool:
    """A quick test, which spares most blocks from working out which of their names are null."""
    record, window = rules.record.find(path), rules.record.history.window(rules.constraint)
    records = (record, *map(record.child, written)) if record else ()
    is_deprecated = any(deprecations.is_deprecated(each, window) for each in records)
    return is_deprecated or any(names.may_break(rule, written) for rule in rules.rules.get(path, ()))


class _Found:
    """One problem for each place: the gravest, with the origins of the others."""

    def __init__(self) -> None:
        self._at: dict[object, list[Problem]] = {}

    def wants(self, place: object, *, is_error: bool) -> bool:
        known = self._at.get(place, [])
        return len(known) < _MOST_TRACED or (is_error and all(each.severity != "error" for each in known))

    def add(self, place: object, problem: Problem) -> None:
        self._at.setdefault(place, []).append(problem)

    def problems(self) -> Iterator[Problem]:
        for alike in self._at.values():
            first = min(alike, key=lambda each: each.severity)
            own, *others = dict.fromkeys((trace := each.fact(Trace)) and trace.origin for each in (first, *alike))
            again = (Related("it also fails for this", each.location) for each in others if own and each)
            yield first._replace(related=(*first.related, *again))


class _Judgement:
    """Of one instance of a resource, in one scenario."""

    def __init__(
        self, resource: ResourceInstance, rules: RulesInForce, scenario: Scenario, context: Context, found: _Found
    ) -> None:
        self._resource, self._rules, self._scenario, self._found = resource, rules, scenario, found
        self._is_every_run = scenario_limits.is_certain(scenario, context)

    def of_values(self) -> None:
        resource = self._resource
        document_rules = documents.rules_of(self._rules.record.key)
        for setting in resource.settings:
            if setting.path in self._rules.paths:
                self._judge_value(setting)
            if rule := document_rules.get(setting.path):
                self._judge_document(rule, setting)

    def of_names(self) -> None:
        for given in names.given_names(self._resource):
            self._judge_names(given)
            if not self._resource.container.module.downloaded:
                self._judge_deprecations(given)

    def _judge_value(self, setting: Setting) -> None:
        node = setting.attribute.value
        for broken in values.broken_rules(setting, self._rules):
            if self._found.wants(node, is_error=self._is_error(broken.ruling, setting.path)) and not broken.may_be_new:
                trace = values.trace(broken, setting)
                if not scenario_limits.rests_on_placeholder(trace, self._scenario):
                    detail = f"`{'.'.join(broken.path)}` {rule_text.described(broken.ruling.rule, _MOST_LISTED)}."
                    problem = problems.problem("Value refused by the provider", detail, node.brief_location)
                    self._report(
                        node,
                        problem._replace(facts=(broken, trace), address=self._resource.address),
                        broken.ruling,
                        setting.path,
                    )

    def _judge_document(self, rule: DocumentRule, setting: Setting) -> None:
        """Terraform would plan it. Only the service refuses it, and the error then names the whole resource."""
        resource, detail = self._resource, f"In `{'.'.join(setting.path)}`, {rule.demand}."
        for refused in documents.refused(rule, setting):
            if not self._found.wants(resource.block, is_error=False):
                return
            trace = settings.composition(setting, refused, is_too_long=False)
            if not scenario_limits.rests_on_placeholder(trace, self._scenario):
                where = resource.block.header_location
                related = () if self._is_every_run else (scenario_limits.condition(self._scenario, where),)
                problem = problems.problem(
                    "Document refused by the service", detail, where, *related, severity="warning"
                )
                self._found.add(resource.block, problem._replace(facts=(trace,), address=resource.address))

    def _judge_names(self, given: GivenNames) -> None:
        """In the words of the SDK that most providers use."""
        ruling = self._rules.ruling(given.path, given.breaks)
        if ruling is None:
            return
        kind, terms = ruling.rule[:2]
        record = self._rules.record.find(given.path)
        # A misspelt name is reported as that, and may well be the one that is missing.
        if kind != "at-most-one" and not (record and all(map(record.child, given.possible))):
            return
        at: Node = given.block
        if kind == "at-most-one":
            first, second = sorted((given.certain[name] for name in terms if name in given.certain), key=_start)[:2]
            at, related = second, Related(f"`{first.name}` is set here", problems.place(first))
            detail = f'"{second.name}": conflicts with {first.name}'
            problem = problems.problem("Conflicting configuration arguments", detail, second, related)
        elif kind == "needs":
            at, detail = given.certain[terms[0]], f'"{terms[0]}": all of `{",".join(terms)}` must be specified'
            problem = problems.problem("Missing required argument", detail, at)
        else:
            detail = f'"{terms[0]}": one of `{",".join(terms)}` must be specified'
            problem = problems.problem("Invalid combination of arguments", detail, at)
        # A null may be the default of a variable that a real run sets.
        is_null = kind != "at-most-one" and any(
            name in given.block.attributes for name in set(terms) - set(given.certain)
        )
        if not (is_null and self._scenario.inputs.defaults and self._scenario.is_set_elsewhere):
            self._report((at, kind), problem, ruling, given.path)

    def _judge_deprecations(self, given: GivenNames) -> None:
        record = self._rules.record
        for each in deprecations.deprecations(given, record, record.history.window(self._rules.constraint)):
            place = (each.item, "deprecated")
            summary = "Argument is deprecated" if each.record.parent else "Deprecated Resource"
            detail = deprecations.warning(each.record) or ""
            problem = problems.problem(summary, detail, each.item, severity="warning")
            if self._found.wants(place, is_error=False):
                self._found.add(place, problem._replace(facts=(each,)))

    def _report(self, place: object, problem: Problem, ruling: Ruling, path: NamePath) -> None:
        if self._is_error(ruling, path):
            self._found.add(place, problem)
            return
        assert problem.location is not None
        related = list(problem.related)
        if not self._is_every_run or self._is_put_off(path):
            related.append(
                scenario_limits.condition(self._scenario, problem.location, "instance" if self._is_every_run else None)
            )
        if not ruling.is_certain and not problem.facts:
            name = self._rules.record.history.name
            related.append(
                Related(f"{name} {ruling.release} has this rule; the release in use may not", problem.location)
            )
            problem = problem._replace(facts=(Unproved(str(ruling.release)),))
        if self._found.wants(place, is_error=False):
            self._found.add(place, problem._replace(severity="warning", related=tuple(related)))

    def _is_error(self, ruling: Ruling, path: NamePath) -> bool:
        return ruling.is_certain and self._is_every_run and not self._is_put_off(path)

    def _is_put_off(self, path: NamePath) -> bool:
        """A provider skips a block or list with anything unknown in it, until an instance makes that known."""
        resource = self._resource
        is_repeated = not resource.block.attributes.keys().isdisjoint(("count", "for_each"))
        if not (path and is_repeated and resource.container.run.mode == "validate"):
            return False
        outer = (each for each in resource.block.blocks if each.name == path[0])
        return any(each.references for each in outer) or not all(
            each.value.whole for each in resource.settings if each.path[0] == path[0]
        )


def _start(node: Node) -> int:
    return node.location.line
