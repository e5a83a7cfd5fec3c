"""The words of Terraform and of the tools around it, which the reader looks for. They are data, in kb/_logs."""

from typing import Any

from tfdoctor.logs.patterns import Pattern
from tfdoctor.storage import folders, shipped


def load(name: str) -> Any:
    """The data of `kb/_logs/NAME.yaml`."""
    return shipped.load(folders.built_in_kb() / "_logs" / f"{name}.yaml")


def _patterns(name: str) -> dict[str, Pattern]:
    wordings = load(name)
    return {
        key: Pattern(_source(wording, wordings), *wording.get("clues", ()), *wording.get("texts", ()))
        for key, wording in wordings.items()
    }


def _source(wording: dict[str, Any], beside: dict[str, Any]) -> str:
    """One regular expression for all of a wording's `patterns`. `<<key>>` stands for another in the same file."""
    if "texts" in wording:
        return ""
    alternatives = "|".join("".join(parts) for parts in wording["patterns"])  # A long one is a list of parts.
    source = f"{wording.get('before', '')}(?:{alternatives}){wording.get('after', '')}"
    while key := source.partition("<<")[2].partition(">>")[0]:
        source = source.replace(f"<<{key}>>", _source(beside[key], beside))
    return f"(?i:{source})" if wording.get("ignore_case") else source


TERRAFORM = _patterns("terraform")
TERRAGRUNT = _patterns("terragrunt")
PROVIDERS = _patterns("providers")
RUNNERS = _patterns("runners")
OTHER_TOOLS = _patterns("other-tools")
PREFIXES = _patterns("prefixes")

QUESTION = "Enter a value:"
