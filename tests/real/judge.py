"""Real Terraform and OpenTofu as the judges of what `check` reports and what `--fix` writes."""

import json
import re
import shutil
from dataclasses import dataclass

from tests.cli.in_process import invoke
from tests.real.toolbox import ENGINES, Tool, offline_environment, write_files

_PLACE = re.compile(r"^ +on (\S+) line (\d+).*((?:\n *\d+: .*)*)", re.MULTILINE)
_NEEDS_INIT = re.compile(r'^\s*(module|backend|provider) "', re.MULTILINE)


@dataclass(frozen=True)
class Fixture:
    """A configuration for the judges, which must never reach a cloud: plan only with local providers."""

    name: str
    files: dict | str
    """Paths with their text, or the text of main.tf."""
    cause: str | None = None
    """`entry` or `entry:cause` of the first error that `check` reports. None for a valid configuration."""
    fixable: bool = False
    """Whether `--fix --unsafe-fixes` must mend it. If not, it must change nothing."""
    command: str = "validate"
    providers: tuple = ()
    """Such as `("random=3.7.2",)`."""
    engines: tuple = ENGINES
    options: tuple = ()
    """More arguments for `check`, such as `("--assume", "terraform=1.5.7")`."""
    says: str | None = None
    """For an error that the engines print with no line, such as a cycle: text that their output must hold."""

    def __str__(self):
        return self.name


def judge(fixture, scratch):
    """Assert that the engines and tfdoctor agree about `fixture`, before and after fixing it."""
    directory = scratch / "workspace"
    (directory / ".git").mkdir(parents=True)
    write_files(directory, {"main.tf": fixture.files} if isinstance(fixture.files, str) else fixture.files)
    environment = offline_environment(scratch / "home", fixture.providers)
    engines = [Tool(package, environment) for package in fixture.engines]

    errors = _check(directory, *fixture.options)
    if fixture.cause is None:
        assert errors == []
        _assert_accepted(engines, directory, fixture)
        return
    assert errors, "check found nothing"
    first = errors[0]
    assert fixture.cause in (first["entry"], *(f"{first['entry']}:{cause['id']}" for cause in first["causes"][:1]))
    for engine in engines:
        _assert_rejected(engine, directory, fixture, first["location"])

    before = _contents(directory)
    _check(directory, *fixture.options, "--fix", "--unsafe-fixes")
    fixed = _contents(directory)
    assert (fixed != before) == fixture.fixable
    if fixture.fixable:
        _assert_accepted(engines, directory, fixture)
        assert _check(directory, *fixture.options, "--fix", "--unsafe-fixes") == []
        assert _contents(directory) == fixed


def _check(directory, *options):

    result = invoke(["check", str(directory), "--format", "json", *options])
    assert result.exit_code in (0, 1), result.output
    return [finding for finding in json.loads(result.stdout)["findings"] if finding["severity"] == "error"]


def _contents(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def _verdict(engine, directory, fixture):
    """Run on a fresh copy, so that tfdoctor and the next engine see no lock file or module cache from this one."""
    copy = directory.with_name("copy")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(directory, copy)
    if fixture.providers or any(_NEEDS_INIT.search(text.decode()) for text in _contents(copy).values()):
        result = engine.run(copy, "init", "-no-color")
        if result.returncode or fixture.command == "init":
            return result
    return engine.run(copy, fixture.command, "-no-color")


def _assert_accepted(engines, directory, fixture):
    for engine in engines:
        result = _verdict(engine, directory, fixture)
        assert result.returncode == 0, f"{engine.package} rejects it:\n{result.stdout}"


def _assert_rejected(engine, directory, fixture, location):
    result = _verdict(engine, directory, fixture)
    assert result.returncode, f"{engine.package} accepts it"
    if fixture.says:
        assert fixture.says in " ".join(result.stdout.split())
        return
    places = {
        (str(directory / path), int(line))
        for path, first, quoted in _PLACE.findall(result.stdout)
        for line in (first, *re.findall(r"\n *(\d+):", quoted))
    }
    assert (location["path"], location["line"]) in places, f"{engine.package} names another line:\n{result.stdout}"
