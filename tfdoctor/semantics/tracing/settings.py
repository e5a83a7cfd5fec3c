"""Traces an argument that a provider or a service refused: which one it is, and what its value was made of."""

import re
from collections.abc import Iterable, Sequence

from tfdoctor.evaluator.values.comparison import equal
from tfdoctor.hcl import Attribute, Template
from tfdoctor.semantics.modules.resources import ResourceInstance, Setting
from tfdoctor.semantics.tracing import absences, failures
from tfdoctor.semantics.tracing.sources import Source, parts, search
from tfdoctor.semantics.tracing.trace import Trace

_SHORTEST_QUOTE = 3
_ODD_CHARACTERS = r"[^a-z0-9-]"
"""What the strictest rules for names leave out."""


def quoted(settings: Iterable[Setting], sentence: str) -> tuple[Setting, Source] | None:
    """The setting that holds the longest value which the sentence quotes, and that value."""
    found = [
        (setting, source)
        for setting in settings
        for source in search(Source.of(setting.value), _deeper)
        if _is_quoted(source, sentence, is_whole=source.value is setting.value)
    ]
    return max(found, key=lambda each: len(str(each[1].value.data)), default=None)


def _deeper(source: Source) -> list[Source]:
    return source.elements or (source.inputs if source.value.origin.kind == "computed" else [])


def _is_quoted(source: Source, sentence: str, *, is_whole: bool) -> bool:
    data = source.value.data
    if source.value.type.kind == "number" and isinstance(data, int) and is_whole:
        return bool(re.search(rf"""(?:got|value|given)\W{{1,3}}{data}(?![\w.])""", sentence))
    if not isinstance(data, str) or len(data) < _SHORTEST_QUOTE or data not in sentence:
        return False
    text = re.escape(data)
    # A plain word may be the sentence's own, unless it stands in quotes or brackets.
    if data.isalpha():
        return bool(re.search(rf"""["'`(\[‘“]{text}["'`)\]’”]|(?:got|value|given):? {text}(?![\w-])""", sentence))
    return bool(re.search(rf"(?<![\w./:-]){text}(?![\w/-]|[.:]\w)", sentence))


def at(settings: Iterable[Setting], attribute: Attribute) -> list[Setting]:
    """A `dynamic` block makes several from one line."""
    return [each for each in settings if each.attribute is attribute]


def composition(setting: Setting, refused: Source, *, is_too_long: bool) -> Trace:
    """The parts of a value, with the one that most probably breaks the rule first."""
    written = parts(refused)
    template = refused.place
    if isinstance(template, Template) and not is_too_long and re.search(_ODD_CHARACTERS, "".join(template.texts)):
        written.append(refused)
    text = refused.value.data if isinstance(refused.value.data, str) else ""

    def suspicion(part: Source) -> int:
        own = "".join(template.texts) if part is refused and isinstance(template, Template) else part.value.data
        if not isinstance(own, str):
            return 0
        return len(own) if is_too_long else any(each in text for each in re.findall(_ODD_CHARACTERS, own))

    first, *rest = sorted(written, key=suspicion, reverse=True) or [refused]
    if (absent := absences.stand_in(first)) and absent.meant:
        return absent
    return Trace("composed", first, others=(refused, *rest), name=".".join(setting.path))


def same_name(failed: ResourceInstance, setting: Setting, others: Sequence[ResourceInstance]) -> Trace | None:
    """Another instance in the configuration that is given the same value for that argument."""
    name = setting.attribute.name
    for other in others:
        is_alike = other.block.type == failed.block.type and other.block.labels[0] == failed.block.labels[0]
        value = other.argument(name) if is_alike and other.address != failed.address and other.reached else None
        if value and len(setting.path) == 1 and equal(value, setting.value):
            found = failures.duplicate(Source.of(setting.value), Source.of(value))
            return found._replace(mistake="same-name", name=name, meant=other.address)
    return None
