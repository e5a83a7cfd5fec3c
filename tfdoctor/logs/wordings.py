"""The words of Terraform and of the tools around it, which the reader looks for. They are data, in kb/_logs."""

from functools import cached_property
from typing import Any

from tfdoctor.logs.patterns import Pattern
from tfdoctor.storage import folders, shipped


def load(name: str) -> Any:
    """The data of `kb/_logs/NAME.yaml`."""
    return shipped.load(folders.built_in_kb() / "_logs" / f"{name}.yaml")


class _Wordings(dict[str, Pattern]):
    """Those of one file, by key. Each is put together when it is first asked for."""

    def __init__(self, name: str) -> None:
        self._name = name

    @cached_property
    def _written(self) -> Any:
        return load(self._name)

    def __missing__(self, key: str) -> Pattern:
        wording = self._written[key]
        self[key] = Pattern(_source(wording, self._written), *wording.get("clues", ()), *wording.get("texts", ()))
        return self[key]


def _source(wording: dict[str, Any], beside: dict[str, Any]) -> str:
    """One regular expression for all of a wording's `patterns`. `<<key>>` stands for another in the same file."""
    if "texts" in wording:
        return ""
    alternatives = "|".join("".join(parts) for parts in wording["patterns"])  # A long one is a list of parts.
    source = f"{wording.get('before', '')}(?:{alternatives}){wording.get('after', '')}"
    while key := source.partition("<<")[2].partition(">>")[0]:
        source = source.replace(f"<<{key}>>", _source(beside[key], beside))
    return f"(?i:{source})" if wording.get("ignore_case") else source


TERRAFORM = _Wordings("terraform")
TERRAGRUNT = _Wordings("terragrunt")
PROVIDERS = _Wordings("providers")
RUNNERS = _Wordings("runners")
OTHER_TOOLS = _Wordings("other-tools")
PREFIXES = _Wordings("prefixes")

QUESTION = "Enter a value:"
