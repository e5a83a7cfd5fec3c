"""What a plan does to each object. Values are kept only as hashes, so no secret of a plan goes any further."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tfdoctor.address import Address

Action = Literal["create", "destroy", "replace", "other"]
Path = tuple[str, ...]
"""The names that lead to a value, without the indexes of lists: `("rule", "filter", "prefix")`."""

_UNSET = frozenset(("", "null", "[]", "{}"))
_ZEROS = frozenset(('""', "false", "0"))
_KEY = r'\[(?:\d+|"(?:[^"\\$%]|\\["\\]|[$%](?!\{))*")\]'
_NAME = r"[^\W\d][\w-]*"
_STEP = rf"{_NAME}\.{_NAME}|{_KEY}"
ADDRESS = rf"(?:module\.{_NAME}(?:{_KEY})?\.)*(?!data\.){_NAME}\.{_NAME}(?:{_KEY})?"
"""Of a managed resource's instance, and safe to write into HCL as it is."""


@dataclass
class ObjectChange:
    address: str
    action: Action
    log_line: int | None = None
    reason: str = ""
    """Why it is destroyed or replaced: `gone`, `tainted`, `requested` or `triggered`, if the plan says."""
    gone: str = ""
    """What the plan says is not in the configuration, such as `module.old`."""
    values: dict[Path, set[int]] = field(default_factory=dict)
    """Those that are not empty: of the old object if it is destroyed or replaced, and else of the new one."""
    zeros: set[Path] = field(default_factory=set)
    """Where it has 0, false or "". Many providers store those for what is unset, so only another value differs."""
    unknown: set[Path] = field(default_factory=set)
    """Where a value is not known yet, or is not shown."""
    blocks: set[str] = field(default_factory=set)
    """The nested blocks of a printed plan, which some releases leave out when the provider computes them."""
    forcing: list[str] = field(default_factory=list)
    """The arguments that force its replacement, as dotted paths."""

    def add(self, path: Path, text: str) -> None:
        if text in _ZEROS:
            self.zeros.add(path)
        elif text not in _UNSET:
            self.values.setdefault(path, set()).add(hash(text))

    def hides(self, path: Path) -> bool:
        return any(path[:length] in self.unknown for length in range(1, len(path) + 1))

    @cached_property
    def block(self) -> str:
        """Such as `aws_vpc.main`, without modules and keys."""
        return [step for step in steps(self.address) if not step.startswith("[")][-1]

    @cached_property
    def key(self) -> str:
        """The last in its address: its own, or else that of a module around it."""
        return next((step for step in reversed(steps(self.address)) if step.startswith("[")), "")

    @cached_property
    def parsed(self) -> Address:
        return Address.parse(self.address)

    @property
    def type(self) -> str:
        return self.block.partition(".")[0]


@dataclass
class ChangeSet:
    changes: dict[str, ObjectChange] = field(default_factory=dict)
    stored: set[str] = field(default_factory=set)
    """The addresses that the state is known to hold."""
    lists_state: bool = False
    """Whether `stored` is all of them."""
    done: set[str] = field(default_factory=set)
    """The addresses that the run went on to create or destroy."""


def steps(address: str) -> tuple[str, ...]:
    """`module.app["a"].aws_vpc.main` is `module.app`, `["a"]` and `aws_vpc.main`."""
    return tuple(re.findall(_STEP, address))


def joined(parts: tuple[str, ...]) -> str:
    return "".join(part if part.startswith("[") else f".{part}" for part in parts).removeprefix(".")
