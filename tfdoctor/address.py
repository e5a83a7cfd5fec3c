"""The addresses by which Terraform names modules, resources, values and providers."""

import re
from typing import NamedTuple

KEY = r'\[(?:"(?:[^"\\]|\\.)*"|[^\]"][^\]]*)\]'
"""An instance key: `[0]` or `["blue"]`, also after a shell or a mask has damaged its quotes."""
_STEP = re.compile(rf"([\w-]+)({KEY})?\.?")
_BLOCK_TYPES = {"var": "variable", "local": "locals", "output": "output", "provider": "provider"}


class ProviderAddress(NamedTuple):
    """Where a provider comes from, such as `registry.terraform.io/hashicorp/aws`, in lower case."""

    host: str | None
    namespace: str
    type: str

    @classmethod
    def parse(cls, text: str) -> "ProviderAddress":
        """The host and the namespace may be left out, as in a `source` argument."""
        parts = text.lower().split("/")
        return cls(parts[0] if len(parts) == 3 else None, *["hashicorp", *parts][-2:])

    @property
    def source(self) -> str:
        """`namespace/type`, which is the same in Terraform's registry and in OpenTofu's."""
        return f"{self.namespace}/{self.type}"


class Address(NamedTuple):
    """`module.app["blue"].aws_vpc.main[0]` has the calls `("app",)` and the names `("aws_vpc", "main")`."""

    calls: tuple[str, ...] = ()
    """The module calls that lead to the object."""
    names: tuple[str, ...] = ()
    """The object in its module. Empty for the module itself; `("provider", TYPE)` and any alias for a provider."""
    module_path: str = ""
    """The calls as they were written, with their keys: `module.app["blue"]`."""

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Reads as far as the text is an address, so a remark such as ` (destroy)` is dropped."""
        steps: list[re.Match[str]] = []
        while step := _STEP.match(text, steps[-1].end() if steps else 0):
            steps.append(step)
        depth = 0
        while depth + 1 < len(steps) and steps[depth][1] == "module":
            depth += 2
        module_path = text[: steps[depth - 1].end()].removesuffix(".") if depth else ""
        calls, names = tuple(step[1] for step in steps[1:depth:2]), tuple(step[1] for step in steps[depth:])
        if names[:1] == ("provider",) and (key := steps[depth][2]):
            names = ("provider", ProviderAddress.parse(key.strip('[]"\\')).type, *names[1:])
        return cls(calls, names, module_path)

    @property
    def header(self) -> tuple[str, ...]:
        """The type and labels of the block that declares it, such as `("resource", "aws_vpc", "main")`."""
        match self.names:
            case ("data" | "ephemeral", _, _, *_):
                return self.names[:3]
            case (first, name, *_):
                return (_BLOCK_TYPES[first], name) if first in _BLOCK_TYPES else ("resource", first, name)
        return ("module", self.calls[-1]) if self.calls else ()

    @property
    def is_module(self) -> bool:
        return bool(self.calls) and not self.names

    @property
    def is_data_source(self) -> bool:
        return self.header[:1] == ("data",)

    @property
    def is_managed_resource(self) -> bool:
        """The underscore of a resource type tells it from a reference such as `each.value`."""
        return len(self.names) > 1 and "_" in self.names[0]
