"""Whether a string has a format that providers ask for. In doubt it does, so that no good value is refused."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from tfdoctor.storage import folders, shipped

_MATCH_SECONDS = 0.05


@cache
def described() -> dict[str, dict[str, Any]]:
    """Each format by its name, as kb/_providers/rules/formats.yaml describes it."""
    return dict(shipped.load(folders.built_in_kb() / "_providers" / "rules" / "formats.yaml")["formats"])


def fits(name: str, text: str) -> bool:
    if name in _PARSED:
        return _PARSED[name](text)
    return name not in described() or re.search(described()[name]["pattern"], text) is not None


def misses(pattern: str, text: str) -> bool:
    """Whether a provider's regular expression is sure not to match. Go and Python agree only within ASCII."""
    import regex

    try:
        return text.isascii() and regex.search(pattern, text, timeout=_MATCH_SECONDS) is None
    except (regex.error, TimeoutError):
        return False


def _is_json(text: str) -> bool:
    try:
        json.loads(text, parse_int=str)
    except ValueError:
        return False
    except RecursionError:
        pass
    return True


def _is_address(text: str) -> bool:
    import ipaddress

    try:
        ipaddress.ip_address(_without_leading_zeros(text))
    except ValueError:
        return False
    return True


def _is_range(text: str, *, from_its_start: bool = False) -> bool:
    import ipaddress

    try:
        ipaddress.ip_network(_without_leading_zeros(text), strict=from_its_start)
    except ValueError:
        return False
    return "/" in text


def _without_leading_zeros(text: str) -> str:
    """Python refuses `10.01.0.0`, which a provider built with an older Go accepts."""
    return re.sub(r"\b0+(?=\d)", "", text)


_PARSED: dict[str, Callable[[str], bool]] = {
    "json": _is_json,
    "ip-address": _is_address,
    "cidr": _is_range,
    "cidr-network": lambda text: _is_range(text, from_its_start=True),
}
