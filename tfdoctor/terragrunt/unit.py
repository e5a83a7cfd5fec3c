"""A folder with a terragrunt.hcl."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.frame import Budget
from tfdoctor.evaluator.values.value import Value
from tfdoctor.hcl import Block, Call, File, Object, ObjectItem
from tfdoctor.terragrunt.arguments import ExtraArguments
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.dependencies import Dependency, dependencies_of, missing_units, ordering_targets
from tfdoctor.terragrunt.facts import Fact, Link
from tfdoctor.terragrunt.generation import GeneratedFile, generated_files
from tfdoctor.terragrunt.inputs import UnitInputs, inputs_of
from tfdoctor.terragrunt.references import FileNames
from tfdoctor.terragrunt.run import RootedRepository, UnitRun
from tfdoctor.terragrunt.settings import truth
from tfdoctor.terragrunt.source import UnitSource

_SHARED_FOLDERS = ("catalog", "template", "templates")


class Unit:
    """It keeps what it has worked out, so make a new one when a file for which `has_read` is true changes."""

    def __init__(
        self,
        file: File,
        repository: RootedRepository,
        *,
        budget: Budget | None = None,
        parsed: dict[tuple[str, Path | None], Value] | None = None,
        command: str | None = None,
        mocked: Collection[str] = (),
    ) -> None:
        """Units that are given one `parsed` decode each data file once between them. See `UnitRun` for the rest."""
        self.file, self.directory = file, file.path.parent
        self.budget = budget or Budget()
        self._repository, self._parsed = repository, {} if parsed is None else parsed
        self._run = UnitRun(repository, self.directory, self.budget, self._parsed, command, mocked)
        self.configuration = UnitFile(self._run, file, FileNames)

    def with_mocks(self, labels: Collection[str] | None = None, command: str | None = None) -> Unit:
        """The same unit while those dependencies, or all, have no outputs yet, so that `mock_outputs` stand in."""
        mocked = set(self.dependencies) if labels is None else labels
        return Unit(self.file, self._repository, parsed=self._parsed, command=command, mocked=mocked)

    # Files

    @property
    def includes(self) -> list[File]:
        """The included files that can be found in the repository."""
        return [each.configuration.file for each in self.configuration.includes if each.configuration]

    @property
    def merged_files(self) -> list[File]:
        """Those whose settings count for it. Its own is the last."""
        return [layer.file for layer in self.configuration.layers]

    @property
    def is_whole(self) -> bool:
        """Whether every file that is merged into it could be found and read."""
        return self.configuration.is_whole

    def has_read(self, path: Path) -> bool:
        """Whether anything worked out so far rests on that file, or on there being none."""
        absent = self._run.absent_folders
        return path == self.file.path or path in self._run.looked_at or any(map(path.is_relative_to, absent))

    # Settings

    @cached_property
    def source(self) -> UnitSource:
        return UnitSource(self.configuration)

    @property
    def inputs(self) -> UnitInputs:
        return inputs_of(self.configuration)

    @property
    def written_inputs(self) -> dict[str, ObjectItem]:
        """Those written out in its own file. Nothing is evaluated."""
        value = self.file.value("inputs")
        parts = value.arguments if isinstance(value, Call) and value.name == "merge" else [value]
        return {item.name: item for part in parts if isinstance(part, Object) for item in part.items if item.name}

    @property
    def dependencies(self) -> dict[str, Dependency]:
        return dependencies_of(self.configuration)

    @cached_property
    def generated_files(self) -> list[GeneratedFile]:
        """Unless it `is_whole`, there may be more."""
        return generated_files(self.configuration)

    @cached_property
    def hooks(self) -> list[Block]:
        outer = (block for layer in self.configuration.layers for block in layer.file.blocks_of("terraform"))
        return [inner for block in outer for inner in block.blocks if inner.type.endswith("_hook")]

    def extra_arguments(self, command: str) -> ExtraArguments:
        return ExtraArguments(self.configuration, self.source, command)

    # Wiring and faults

    @cached_property
    def links(self) -> list[Link]:
        """To each unit that it is certain to wait for."""
        targets = (*(each.target for each in self.dependencies.values()), *ordering_targets(self.configuration))
        return [Link(self.file.path, each.path, each.node) for each in targets if each and each.path and each.reached]

    @cached_property
    def runs_in_place(self) -> bool:
        """False for a terragrunt.hcl that seems to be there for others, so that what fails where it lies is no fault.

        That is a parent file with nothing to run, a shared one in a folder such as `_envcommon`, or a template that a
        stack or `scaffold` copies elsewhere. Any other parent shows only by being included: see `graph.runnable`.
        """
        configuration, root = self.configuration, self._run.root
        uses_values = any(
            each.root == "values" for attribute in self.file.all_attributes for each in attribute.references
        )
        folders = self.directory.relative_to(root).parts if self.directory.is_relative_to(root) else ()
        if (uses_values or "units" in folders[:-1] or ".boilerplate" in folders) and not configuration.values_file:
            return False
        if configuration.includes:
            return True
        # A file that is there to be included can include no other. Units under `_global` do.
        if any(name.startswith("_") or name in _SHARED_FOLDERS for name in folders):
            return False
        if self.source.attribute:
            return True
        try:
            return any(name.endswith((".tf", ".tf.json", ".tofu")) for name in os.listdir(self.directory))  # noqa: PTH208
        except OSError:
            return False

    @cached_property
    def may_be_skipped(self) -> bool:
        """Whether `skip` or an `exclude` block may keep it from running."""
        for layer in self.configuration.layers:
            conditions = [block.attributes.get("if") for block in layer.file.blocks_of("exclude")]
            for attribute in filter(None, (layer.file.attributes.get("skip"), *conditions)):
                if truth(layer.value(attribute)) is not False:
                    return True
        return False

    @cached_property
    def _evaluated(self) -> dict[UnitFile, bool]:
        return {each: reached and self.runs_in_place for each, reached in self.configuration.evaluate_all().items()}

    @cached_property
    def failures(self) -> list[Failure]:
        """Of evaluating all of its own file, and of those that it includes or reads."""
        found = ((failure, reached) for each, reached in self._evaluated.items() for failure in each.failures)
        return [failure._replace(reached=failure.reached and reached) for failure, reached in found]

    @cached_property
    def facts(self) -> list[Fact]:
        """Each once, though a loop may come to it many times. None of them is among the `failures`."""
        found: dict[tuple[type, object, object], Fact] = {}
        for configuration, reached in self._evaluated.items():
            missing = () if configuration.includer or not configuration.is_whole else missing_units(configuration)
            for fact in (*configuration.facts, *missing):
                key = (type(fact), fact.node, getattr(fact, "path", None))
                if key not in found or not found[key].reached:
                    found[key] = fact._replace(reached=fact.reached and reached)
        return list(found.values())
