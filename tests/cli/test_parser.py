import importlib
from pathlib import Path

import pytest

from tfdoctor.cli.parser import Parser


def read(line):
    program = Parser(prog="tfdoctor")
    importlib.import_module(f"tfdoctor.cli.{line.split()[0]}").register(program)
    return program.read(line.split()).keywords


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("explain", {"logs": [], "format_name": "text", "kb": []}),
        ("explain a --all b - --format=json c", {"logs": ["a", "b", "-", "c"], "format_name": "json"}),
        ("explain -- --all", {"logs": ["--all"], "everything": False}),
        ("explain a --fix -- -b", {"logs": ["a", "-b"], "fix": True}),
        ("check --assume aws=6.1 a --diff b", {"paths": [Path("a"), Path("b")], "assume": [("aws", "6.1.0")]}),
        ("kb new --from - a/b --line 3", {"log": Path("-"), "entry_id": "a/b", "line": 3}),
        ("kb list --format json aws", {"area": "aws"}),
        ("run --debug tofu plan --format x -h", {"debug": True, "words": ["tofu", "plan", "--format", "x", "-h"]}),
    ],
)
def test_options_may_stand_anywhere(line, expected):
    values = read(line)
    assert {name: values[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("explain a --all b --fast", "unrecognized arguments: --fast"),
        ("check --unsafe", "unrecognized arguments: --unsafe"),
        ("redact a b", "unrecognized arguments: b"),
        ("explain --dir nowhere", "'nowhere' does not exist"),
        ("check --assume aws", "'aws' is not NAME=VERSION"),
        ("kb new", "required: --from"),
    ],
)
def test_a_mistake_is_named(capsys, line, said):
    with pytest.raises(SystemExit, match="2"):
        read(line)
    assert said in capsys.readouterr().err
