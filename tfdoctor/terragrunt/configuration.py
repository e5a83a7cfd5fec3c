"""One file of Terragrunt's, as it is evaluated for one unit. Everything in it is evaluated on need, and once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar, cast

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Frame, Names
from tfdoctor.evaluator.interpreter import Interpreter
from tfdoctor.evaluator.values.value import Hop, Key, Origin, Value, hidden, string
from tfdoctor.hcl import Attribute, Block, Expression, File
from tfdoctor.terragrunt.facts import Fact, MissingPath
from tfdoctor.terragrunt.run import AUTOINCLUDE_FILE, VALUES_FILE, UnitRun
from tfdoctor.terragrunt.settings import truth

T = TypeVar("T")

_STEPS_TO_READ = 20
_STRATEGIES = ("shallow", "deep", "no_merge")


class Include(NamedTuple):
    block: Block
    label: str
    """Empty for a bare `include`."""
    path: Path | None
    """None if it is hidden, or outside the repository."""
    configuration: UnitFile | None
    """None if the file cannot be found, or if it is not known how it is merged."""
    strategy: str | None
    is_exposed: bool | None


class UnitFile:
    """The unit's own file, one that is included, or one that `read_terragrunt_config` reads."""

    def __init__(
        self,
        run: UnitRun,
        file: File,
        scope: Callable[[UnitFile], Names],
        *,
        includer: UnitFile | None = None,
        reader: UnitFile | None = None,
    ) -> None:
        """`scope` gives the references and functions of a file their meaning."""
        self.run, self.file = run, file
        self._scope, self._names = scope, scope(self)
        self._kept: dict[object, object] = {}
        self.includer = includer
        self.is_read = reader is not None
        self.directory: Path = includer.directory if includer else file.path.parent
        """Where Terragrunt's functions start. Terraform's, such as `file`, start beside the file that calls them."""
        self.failures: list[Failure] = []
        self.facts: list[Fact] = []
        self._shared = run.shared(file.path.parent)
        self._values: dict[Hashable, Value] = {}
        self._doubts = 0
        self._peeking: set[Frame] = set()
        self._reads: dict[UnitFile, bool] = {}
        """Those that this file reads, and whether a failure in each is certain to be its failure too."""
        relative = includer or reader
        self._all_read: dict[File, UnitFile] = relative._all_read if relative else {}

    # Expressions

    def kept(self, compute: Callable[[UnitFile], T]) -> T:
        """What `compute` gives for this file, worked out once."""
        if compute not in self._kept:
            self._kept[compute] = compute(self)
        return cast("T", self._kept[compute])

    def once(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        if key not in self._values:
            self._values[key] = hidden()  # What a cycle gets.
            self._values[key] = compute()
        return self._values[key]

    def value(self, attribute: Attribute) -> Value:
        return self._values.get(attribute) or self.once(attribute, lambda: self._evaluate(attribute))

    def _evaluate(self, attribute: Attribute) -> Value:
        frame = Interpreter(self._shared, self._names)
        value = frame.evaluate(attribute.value)
        is_local = self.locals.get(attribute.name) is attribute
        blocks = (name for block in attribute.blocks for name in (block.type, *block.labels))
        address = ".".join(("local", attribute.name) if is_local else (*blocks, attribute.name))
        self.failures += [each._replace(address=address) for each in frame.failures]
        self.failures += [each._replace(address=address, reached=False) for each in frame.latent]
        self._doubts += frame.doubts
        return value.through(Hop("local", address, attribute)) if is_local else value

    def peek(self, expression: Expression) -> Value:
        """Evaluate a part of an attribute on its own. What fails in it is not noted."""
        frame = Interpreter(self._shared, self._names, reached=False)
        self._peeking.add(frame)
        value = frame.evaluate(expression)
        self._peeking.remove(frame)
        return value

    def note(self, frame: Frame, fact: Fact) -> None:
        if frame not in self._peeking:
            self.facts.append(fact)

    # What the file declares

    @cached_property
    def is_readable(self) -> bool:
        """Whether all that it declares can be listed. Terragrunt refuses an include in an included file."""
        return not (self.file.broken or self.file.is_json or (self.includer and self.file.blocks_of("include")))

    def labelled(self, block_type: str) -> dict[str, Block]:
        return {block.labels[0]: block for block in self.file.blocks_of(block_type) if block.labels}

    @cached_property
    def locals(self) -> dict[str, Attribute]:
        return {name: each for block in self.file.blocks_of("locals") for name, each in block.attributes.items()}

    def local_keys(self) -> list[str]:
        """The names of its locals, each of which knows where it is written."""
        return [Key.of(string(name, Origin("written", each))) for name, each in self.locals.items()]

    def local(self, name: str) -> Value:
        return self.value(self.locals[name])

    @cached_property
    def values_file(self) -> File | None:
        """Where a stack has put the `values` of this unit."""
        return None if self.includer or self.is_read else self.run.file(self.directory / VALUES_FILE)

    @cached_property
    def autoinclude(self) -> File | None:
        """Where a stack has put settings that win over this unit's. They are not followed."""
        return None if self.includer else self.run.file(self.directory / AUTOINCLUDE_FILE)

    # Other files

    @cached_property
    def includes(self) -> list[Include]:
        return [] if self.includer else [_read_include(self, block) for block in self.file.blocks_of("include")]

    def included(self, file: File) -> UnitFile:
        self.run.budget.spend(_STEPS_TO_READ)
        return UnitFile(self.run, file, self._scope, includer=self)

    def read(self, frame: Frame, file: File, *, reached: bool) -> UnitFile:
        if file not in self._all_read:
            self.run.budget.spend(_STEPS_TO_READ)
            self._all_read[file] = UnitFile(self.run, file, self._scope, reader=self)
        other = self._all_read[file]
        if frame not in self._peeking:
            self._reads[other] = reached or self._reads.get(other, False)
        return other

    @cached_property
    def layers(self) -> list[UnitFile]:
        """The files that are merged, of which a later one wins. This one is the last."""
        merged = (each.configuration for each in self.includes if each.strategy != "no_merge")
        return [*filter(None, merged), self]

    @cached_property
    def is_whole(self) -> bool:
        """Whether every file that is merged could be found and read."""
        found_all = all(each.configuration or each.strategy == "no_merge" for each in self.includes)
        return found_all and all(each.is_readable for each in self.layers) and not self.autoinclude

    def evaluated_so_far(self) -> Iterator[UnitFile]:
        """This file and every other that has been opened for the same unit."""
        for each in (self, *self._all_read.values()):
            yield each
            yield from filter(None, (include.configuration for include in each.includes))

    # Merged settings

    @property
    def source(self) -> tuple[Attribute, Value] | None:
        """The `source` that wins. Its value is hidden if a file that cannot be read may win over it."""
        is_certain = not self.autoinclude
        others = (each.configuration for each in reversed(self.includes) if each.strategy != "no_merge")
        for layer in (self, *others):
            for block in layer.file.blocks_of("terraform") if layer else ():
                attribute = block.attributes.get("source")
                if layer and attribute and not (value := layer.value(attribute)).is_null:
                    return attribute, value if is_certain else hidden(place=attribute)
            is_certain = is_certain and layer is not None and layer.is_readable
        return None

    # All of it

    def evaluate_all(self) -> dict[UnitFile, bool]:
        """This file and each that it needs, with whether Terragrunt is certain to evaluate it."""
        found: dict[UnitFile, bool] = {}
        pending = [(self, True)]
        for configuration, reached in pending:
            if configuration in found and found[configuration] >= reached:
                continue
            found[configuration] = reached
            for attribute in configuration.file.all_attributes if configuration.is_readable else ():
                configuration.value(attribute)
            pending += [(each.configuration, reached) for each in configuration.includes if each.configuration]
            pending += [(other, reached and is_needed) for other, is_needed in configuration._reads.items()]
        return found

    def outcome(self) -> Literal["fails", "may-fail", "succeeds"]:
        """Of evaluating all of it."""
        found = self.evaluate_all()
        if any(reached and failure.reached for each, reached in found.items() for failure in each.failures):
            return "fails"
        is_doubtful = any(
            each._doubts or each.failures or each.labelled("dependency") or each.facts or not each.is_whole
            for each in found
        )
        return "may-fail" if is_doubtful or self.run.budget.exceeded else "succeeds"


def _read_include(owner: UnitFile, block: Block) -> Include:
    settings = {name: owner.value(attribute) for name, attribute in block.attributes.items()}
    given, run = settings.get("path"), owner.run
    path = run.locate(owner.directory, given.data) if given and isinstance(given.data, str) else None
    file = run.file(path) if path else None
    if given and path and not file:
        owner.facts.append(MissingPath("include", block.attributes["path"].value, given, path, reached=True))
    chosen = settings["merge_strategy"].data if "merge_strategy" in settings else "shallow"
    strategy = chosen if chosen in _STRATEGIES else None
    is_exposed = truth(settings["expose"]) if "expose" in settings else False
    configuration = owner.included(file) if file and strategy else None
    return Include(block, "".join(block.labels), path, configuration, strategy, is_exposed)
