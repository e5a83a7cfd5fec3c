"""Terragrunt's own functions. Those that ask the machine, a cloud or a program are hidden."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from tfdoctor.evaluator.frame import Frame
from tfdoctor.evaluator.functions.definitions import CallError, CannotTellError, list_value
from tfdoctor.evaluator.functions.formatting import json_text
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.value import DataPlace, Origin, Value, hidden, marks_of, string
from tfdoctor.hcl import Attribute, Call, Node, is_forgiven
from tfdoctor.storage.folders import TERRAGRUNT_FILE
from tfdoctor.terragrunt.configuration import UnitFile
from tfdoctor.terragrunt.exposure import Exposed
from tfdoctor.terragrunt.facts import MissingPath
from tfdoctor.terragrunt.json_form import through_json
from tfdoctor.terragrunt.run import STACK_FILE, VALUES_FILE, UnitRun
from tfdoctor.terragrunt.values_files import values_of

_COMMANDS = {
    "get_terraform_commands_that_need_vars": "apply console destroy import plan push refresh",
    "get_terraform_commands_that_need_locking": "apply destroy import plan refresh taint untaint",
    "get_terraform_commands_that_need_input": "apply import init plan refresh",
    "get_terraform_commands_that_need_parallelism": "apply plan destroy",
}
# Terragrunt works out `timestamp` and the like at once, so Terraform does not wait for them.
_HIDDEN_STRINGS = (
    "bcrypt", "get_aws_account_alias", "get_aws_account_id", "get_aws_caller_identity_arn",
    "get_aws_caller_identity_user_id", "get_env", "get_platform", "get_terraform_command",
    "get_terragrunt_source_cli_flag", "get_working_dir", "run_cmd", "sops_decrypt_file", "timestamp", "uuid",
)  # fmt: skip
# Terragrunt has the functions of Terraform 0.15, which lacks these.
_ABSENT = ("ephemeralasnull", "issensitive", "plantimestamp", "templatestring")


def section_of(node: Node) -> str | None:
    """The type of the top-level block that holds it."""
    attribute = node.enclosing(Attribute)
    return attribute.blocks[0].type if attribute and attribute.blocks else None


def function(configuration: UnitFile, name: str) -> Callable[[Frame, Call, list[Value]], Value] | None:
    compute = _FUNCTIONS.get(name)
    if compute is None:
        return None

    def call(frame: Frame, node: Call, arguments: list[Value]) -> Value:
        try:
            return compute(_Invocation(configuration, frame, node, arguments)).marked(marks_of(arguments[:1]))
        except CannotTellError:
            frame.doubts += 1
            type_ = types.UNSEEN if name in (*_ABSENT, "read_terragrunt_config") else types.STRING
            return hidden(type_, node, f"{name}()")
        except CallError as error:
            detail = f'Call to function "{name}" failed: {error}.'
            value = arguments[0] if arguments else hidden(place=node)
            return frame.fail(
                error.kind,
                "Error in function call",
                detail,
                node,
                value,
                function=name,
                call=node,
                arguments=tuple(arguments),
            )

    return call


class _Invocation:
    def __init__(self, configuration: UnitFile, frame: Frame, node: Call, arguments: list[Value]) -> None:
        self.configuration = configuration
        self.run: UnitRun = configuration.run
        self.frame, self.node, self.arguments = frame, node, arguments
        self.directory: Path = configuration.directory

    def text(self, index: int = 0) -> str:
        if index >= len(self.arguments) or not isinstance(text := self.arguments[index].data, str):
            raise CannotTellError
        return text

    def path(self) -> Path:
        path = self.run.locate(self.directory, self.text())
        if path is None:
            raise CannotTellError
        return path

    def result(self, path: Path, *, relative_to: Path | None = None) -> Value:
        path = Path(os.path.relpath(path, relative_to)) if relative_to else path
        return string(path.as_posix(), Origin("computed", self.node, tuple(self.arguments)))

    def echo(self, index: int) -> Value:
        """The argument itself, if it is a known string."""
        self.text(index)
        return self.arguments[index]

    @property
    def git_root(self) -> Path:
        root = self.run.git_root(self.directory)
        if root is None:
            raise CannotTellError
        return root

    @property
    def parent(self) -> Path:
        """The folder of the included file that is meant, or the file's own if it includes none."""
        configuration = self.configuration
        if configuration.includer:
            return configuration.file.path.parent
        if section_of(self.node) in ("include", "feature") or not configuration.includes:
            return self.directory
        includes = configuration.includes
        if len(includes) > 1:
            if len(self.arguments) != 1:
                raise CallError("with several includes, it needs the label of one", kind="argument-count")
            includes = [each for each in includes if each.label == self.text()]
        if not includes:
            raise CallError("no include block has that label")
        if includes[0].path is None:
            raise CannotTellError
        return includes[0].path.parent


def _find_in_parent_folders(call: _Invocation) -> Value:
    name, run = (call.text() if call.arguments else ""), call.run
    if "\0" in name or "\\" in name:
        raise CannotTellError
    for folder in call.directory.parents:
        for each in [name] if name else [f"{TERRAGRUNT_FILE}.json", TERRAGRUNT_FILE]:
            path = Path(os.path.normpath(f"{folder}/{each}"))
            if path.is_relative_to(run.root):
                if run.exists(path):
                    return call.result(path)
            elif os.path.lexists(path):
                raise CannotTellError
    # Without a `.git`, this may be a copy of one part of a repository.
    if run.git_root(run.root) is None:
        raise CannotTellError
    if len(call.arguments) > 1:
        return call.echo(1)
    if section_of(call.node) != "include" or is_forgiven(call.node):
        raise CallError("no folder above this one has that file", kind="missing-file")
    wanted = call.arguments[0] if name else string(TERRAGRUNT_FILE, Origin("written", call.node))
    call.configuration.note(call.frame, MissingPath("include", call.node, wanted, None, call.frame.reached))
    raise CannotTellError


def _read_terragrunt_config(call: _Invocation) -> Value:
    path = call.run.configuration_path(call.path())
    file = call.run.file(path)
    if file is None:
        if len(call.arguments) == 2:
            return call.arguments[1]
        raise CallError("no file exists at that path", kind="missing-file")
    if path.name in (STACK_FILE, VALUES_FILE):
        raise CannotTellError
    may_fail = is_forgiven(call.node)
    other = call.configuration.read(call.frame, file, reached=call.frame.reached and not may_fail)
    if not other.is_readable:
        raise CannotTellError
    if may_fail:
        # A failure anywhere in the file decides what `try` gives.
        outcome = other.outcome()
        if outcome == "fails":
            raise CallError("that file cannot be evaluated")
        call.frame.doubts += outcome == "may-fail"
    return Exposed(other, call.node).value


def _read_tfvars_file(call: _Invocation) -> Value:
    """JSON text. `jsondecode` of it gives values that know their lines in the file."""
    file, shared = call.run.file(call.path()), call.frame.shared
    if file is None:
        raise CallError("no file exists at that path", kind="missing-file")
    if file.unreadable:
        raise CannotTellError
    origin = Origin("file", DataPlace(file.location(0, 0)), (call.arguments[0],))
    if file.path.name.endswith("json"):
        return string(file.text, origin)
    values = through_json(values_of(shared, file))
    if not values.whole:
        raise CannotTellError
    shared.parsed["jsondecode", file.path] = values
    return string(json_text(values), origin)


def _abspath(call: _Invocation) -> Value:
    """A relative path starts where the user stands, which may be any folder above the unit."""
    if not Path(call.text()).is_absolute():
        raise CannotTellError
    return call.result(call.path())


def _commands(call: _Invocation) -> Value:
    return list_value(
        types.STRING, _COMMANDS[call.node.name.removeprefix("core::")].split(), Origin("written", call.node)
    )


def _hidden(call: _Invocation) -> Value:
    raise CannotTellError


_FUNCTIONS: dict[str, Callable[[_Invocation], Value]] = {
    "abspath": _abspath,
    "find_in_parent_folders": _find_in_parent_folders,
    "get_original_terragrunt_dir": lambda call: call.result(call.run.directory),
    "get_parent_terragrunt_dir": lambda call: call.result(call.parent),
    "get_path_from_repo_root": lambda call: call.result(call.directory, relative_to=call.git_root),
    "get_path_to_repo_root": lambda call: call.result(call.git_root, relative_to=call.directory),
    "get_repo_root": lambda call: call.result(call.git_root),
    "get_terragrunt_dir": lambda call: call.result(call.directory),
    "mark_as_read": lambda call: call.echo(0),
    "path_relative_from_include": lambda call: call.result(call.parent, relative_to=call.directory),
    "path_relative_to_include": lambda call: call.result(call.directory, relative_to=call.parent),
    "read_terragrunt_config": _read_terragrunt_config,
    "read_tfvars_file": _read_tfvars_file,
    **dict.fromkeys(_COMMANDS, _commands),
    **dict.fromkeys((*_HIDDEN_STRINGS, *_ABSENT), _hidden),
}
