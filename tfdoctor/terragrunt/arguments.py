"""The variables that `extra_arguments` blocks set for one command."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePath

from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import HIDDEN, Hop, Value
from tfdoctor.hcl import Attribute, Block, File
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.settings import strings
from tfdoctor.terragrunt.source import UnitSource
from tfdoctor.terragrunt.texts import UNKNOWN, possible_texts

_OPTION = re.compile(r"--?(var|var-file)(?:=(.*))?", re.DOTALL)
_SETTINGS = ("arguments", "required_var_files", "optional_var_files", "env_vars")


class ExtraArguments:
    def __init__(self, unit: UnitFile, source: UnitSource, command: str) -> None:
        self._unit, self._source = unit, source
        self.files: list[File] = []
        """Those of -var-file, of which a later one wins."""
        self.options: dict[str, Value] = {}
        """The text of each -var that no later file overrides."""
        self.environment: dict[str, Value] = {}
        """The text of each `TF_VAR_name` in `env_vars`, by the variable's name."""
        self.is_complete = unit.is_whole
        """False if something hidden, or a file that is not in the repository, may set any variable."""
        blocks = {
            block.labels: (layer, block)
            for layer in unit.layers
            for outer in layer.file.blocks_of("terraform")
            for block in outer.blocks_of("extra_arguments")
        }
        for layer, block in blocks.values():
            self._read_block(layer, block, command)

    def _read_block(self, layer: UnitFile, block: Block, command: str) -> None:
        listed = block.attributes.get("commands")
        commands = strings(layer.value(listed)) if listed else []
        if commands is not None and command not in commands:
            return
        before = len(self.files), dict(self.options), dict(self.environment)
        for attribute in filter(None, map(block.attributes.get, _SETTINGS)):
            value = layer.value(attribute)
            if not isinstance(value.data, dict if attribute.name == "env_vars" else list):
                self.is_complete &= value.is_null
            elif attribute.name == "env_vars":
                self._read_environment(attribute, value)
            elif attribute.name == "arguments":
                self._read_arguments(attribute, iter(value.elements()))
            else:
                for each in value.elements():
                    self._read_file(self._text(each), is_optional=attribute.name == "optional_var_files")
        if commands is None and before != (len(self.files), self.options, self.environment):
            self.is_complete = False

    def _text(self, value: Value) -> str:
        """With `UNKNOWN` from where its alternatives differ."""
        if value.known and not isinstance(value.data, str):
            return ""
        texts = possible_texts(self._unit, value)
        return texts[0] if len(texts) == 1 else os.path.commonprefix(texts) + UNKNOWN  # noqa: RUF071 - not paths

    def _read_environment(self, attribute: Attribute, mapping: Value) -> None:
        for key, value in mapping.data.items():
            self.is_complete &= not (key.startswith("TF_CLI_ARGS") and _may_set_variables(self._text(value)))
            if key.startswith("TF_VAR_"):
                self.environment[key.removeprefix("TF_VAR_")] = mapping.take(value).through(
                    Hop("input", key, attribute)
                )

    def _read_arguments(self, attribute: Attribute, arguments: Iterator[Value]) -> None:
        for argument in arguments:
            option = _OPTION.fullmatch(text := self._text(argument))
            if option is None:
                self.is_complete &= not _may_set_variables(text)
                continue
            given = argument if option[2] is not None else next(arguments, argument)
            text = option[2] if option[2] is not None else self._text(given)
            name, equals, assigned = text.partition("=")
            if option[1] == "var-file":
                self._read_file(text, is_optional=False)
            elif equals and UNKNOWN not in name:
                value = given.recast(types.STRING, HIDDEN if UNKNOWN in assigned else assigned)
                self.options[name] = value.through(Hop("argument", f"var.{name}", attribute))
            else:
                self.is_complete = False

    def _read_file(self, text: str, *, is_optional: bool) -> None:
        """A relative path starts in a copy of the module, with the unit's own files laid over it."""
        run, is_relative = self._unit.run, not PurePath(text).is_absolute()
        starts = [self._unit.directory, *filter(None, [self._source.directory if not is_optional else None])]
        paths: list[Path | None] = [run.locate(start, text) for start in starts]
        file = next(filter(None, (run.file(path) for path in paths if path)), None)
        if file is None:
            self.is_complete &= is_optional and None not in paths
        elif is_relative and (is_optional or ".." in PurePath(text).parts):
            self.is_complete = False  # It depends on where the user stands, or on where the copy lies.
        else:
            self.files.append(file)
            self.options = {name: value for name, value in self.options.items() if name not in file.attributes}


def _may_set_variables(text: str) -> bool:
    """For an argument that may be partly hidden: `-lock-timeout=` and then anything does not."""
    start, is_hidden, _ = text.partition(UNKNOWN)
    return "-var" in text or (bool(is_hidden) and start in ("", "-", "--", "-v", "-va"))
