"""What can be seen of a string that is partly hidden."""

import os
from itertools import product
from pathlib import Path

from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Conditional, Template
from tfdoctor.terragrunt.configuration import UnitFile

UNKNOWN = "\0"
"""Stands in a text for a part that cannot be worked out."""

_MOST_ALTERNATIVES = 32
_MOST_STEPS = 400


def possible_texts(unit: UnitFile, value: Value) -> list[str]:
    """Each text that it may have: `c ? "a/${get_env("B")}" : "b"` gives `a/` followed by `UNKNOWN`, and `b`."""
    steps = 0

    def texts(value: Value) -> list[str]:
        nonlocal steps
        if isinstance(value.data, str):
            return [value.data]
        steps += 1
        found = list(dict.fromkeys(alternatives(value))) if steps <= _MOST_STEPS and not value.known else []
        return found if 0 < len(found) <= _MOST_ALTERNATIVES else [UNKNOWN]

    def alternatives(value: Value) -> list[str]:
        place, parts = value.origin.place, value.origin.inputs
        if isinstance(place, Template) and len(parts) == len(place.parts):
            found = [place.texts[0]]
            for part, after in zip(parts, place.texts[1:], strict=True):
                choices = texts(part)
                choices = choices if len(found) * len(choices) <= _MOST_ALTERNATIVES else [UNKNOWN]
                found = [f"{before}{text}{after}" for before, text in product(found, choices)]
            return found
        if isinstance(place, Conditional):
            owners = [each for each in unit.evaluated_so_far() if each.file is place.file]
            return [
                text for each in owners for side in (place.then, place.otherwise) for text in texts(each.peek(side))
            ]
        # Where there is no `.git`, the folder that is searched is the best guess at the top.
        if value.origin.name == "get_repo_root()":
            return [unit.run.root.as_posix()]
        if value.origin.name == "get_path_to_repo_root()":
            return [Path(os.path.relpath(unit.run.root, unit.directory)).as_posix()]
        return []

    try:
        return texts(value)
    except RecursionError:
        return [UNKNOWN]
