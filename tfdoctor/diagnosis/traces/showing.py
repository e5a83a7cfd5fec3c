"""Shows a traced value, unless it may be a secret, and describes its type."""

import json
import re

from tfdoctor.diagnosis.secrets.search import is_plain
from tfdoctor.diagnosis.traces import naming
from tfdoctor.evaluator.values import numbers, types
from tfdoctor.evaluator.values.types import Type
from tfdoctor.evaluator.values.value import DataPlace, Value, is_name
from tfdoctor.masking.names import looks_random, secrecy
from tfdoctor.semantics.modules.constants import declares_secret
from tfdoctor.semantics.tracing.sources import Source, parts

_LONGEST = 80
_MOST_PARTS = 50


class Display:
    """For one problem."""

    def __init__(self, logged: str, *, is_secret: bool) -> None:
        self._logged = logged
        """What the log said of it, which the user has seen already."""
        self._is_secret = is_secret
        """Whether the value went into something secret, so that no part of it is shown."""

    def value(self, source: Source) -> str | None:
        """A string, number, bool, null or empty collection as HCL. None for anything else."""
        data = source.value.data
        if data is None or data in ([], {}):
            return json.dumps(data)
        if source.value.type.kind not in types.PRIMITIVES or not source.value.known or not self.may_show(source):
            return None
        text = json.dumps(data, ensure_ascii=False) if isinstance(data, str | bool) else numbers.to_text(data)
        return text if text and len(text) <= _LONGEST else None

    def may_show(self, source: Source) -> bool:
        written = parts(source)
        if self._is_secret or len(written) > _MOST_PARTS or any(map(is_secret, (source, *written))):
            return False
        text = str(source.value.data)
        if re.search(rf"(?<![\w-]){re.escape(text)}(?![\w-])", self._logged):
            return True
        return all(self._is_harmless(each) for each in written)

    def may_show_key(self, key: Source) -> bool:
        return not key.value.marks and (is_name(key.value) or self.may_show(key))

    def _is_harmless(self, part: Source) -> bool:
        """Files of values and data files hold secrets as a matter of course, so only the plainest is shown of those."""
        text = part.value.data
        if not isinstance(text, str):
            return not isinstance(text, int) or abs(text) < 100_000
        is_apart = isinstance(part.place, DataPlace) or any(hop.kind in ("values-file", "input") for hop in part.hops)
        return is_plain(text) or not text if is_apart or part.value.origin.kind != "written" else not looks_random(text)


def is_secret(source: Source) -> bool:
    """Whether it is marked, or has passed through something that is marked or is named like a secret."""
    if source.value.all_marks:
        return True
    place = source.place
    written = f"{place.location.reported_path} {place.path}" if isinstance(place, DataPlace) else ""
    names = [written, naming.subject(place) if place else "", *(hop.name for hop in source.hops)]
    is_marked = any(declares_secret(hop.node) for hop in source.hops)
    return is_marked or any(secrecy(word) for name in names for word in re.findall(r"[\w-]+", name))


def described(value: Value) -> str:
    """Its type with an article, as a user thinks of it: a tuple is a list."""
    if value.is_null:
        return "null"
    if value.type.kind == "record" and value.known:
        return f"all of `{value.data.address}`"
    return described_type(value.type)


def described_type(type_: Type) -> str:
    noun = _noun(type_)
    kinds = {_noun(member) for member in type_.members} if type_.kind != "object" else set()
    inner = f" of {kinds.pop()}s" if len(kinds) == 1 and kinds != {"value"} else ""
    return f"{'an' if noun == 'object' else 'a'} {noun}{inner}"


def _noun(type_: Type) -> str:
    return {"tuple": "list", "record": "object", "any": "value", "unseen": "value"}.get(type_.kind, type_.kind)
