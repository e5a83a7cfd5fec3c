"""What a run gives to its root module."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tfdoctor.evaluator.frame import Shared
from tfdoctor.evaluator.values.value import Hop, Value, hidden
from tfdoctor.hcl import File
from tfdoctor.semantics.modules.constants import constant


class Inputs(NamedTuple):
    """The default, no inputs at all, is for a module whose caller is not known."""

    files: Sequence[File] = ()
    """Files of values, of which a later one wins."""
    environment: Mapping[str, Value] = {}
    """What comes as `TF_VAR_name`, such as a Terragrunt unit's inputs. Any file wins over it."""
    options: Mapping[str, Value] = {}
    """What comes as `-var`, which wins over the files."""
    defaults: bool = False
    """Whether a variable that nothing sets takes its default. Otherwise it is hidden, as the user may set it."""
    directory: Path | None = None
    """The root module's folder, if this module is known to be run as one."""
    has_every_file: bool = True
    """See `Shared.has_every_file`."""

    @property
    def give_no_value(self) -> bool:
        return not (self.files or self.environment or self.options or self.defaults)

    def value(self, shared: Shared, name: str) -> Value | None:
        """The one that wins. Its last hop holds the one that it replaced."""
        value = self.environment.get(name)
        for file in self.files:
            if attribute := file.attributes.get(name):
                value = constant(shared, attribute.value).through(Hop("values-file", f"var.{name}", attribute, value))
            elif file.broken:
                value = hidden(name=f"var.{name}")
        return self.options.get(name, value)
