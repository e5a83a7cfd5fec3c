"""The installed command beside Python, grep, Terraform, tflint, and itself on a tenth of the input."""

from __future__ import annotations

import os
import shutil
import subprocess
import venv
from collections.abc import Iterator
from pathlib import Path

from benchmarks import evaluation, inputs
from benchmarks.timing import Command, Cost, Row, side_by_side
from tests.real.toolbox import TERRAFORM, Tool, offline_environment, program

_ROOT = Path(__file__).parents[1]
_ENDING = (_ROOT / "examples/provider-too-old/validate.log").read_text(encoding="utf-8")
_MARKERS = r"Error|Warning|\[ERROR\]|panic|Terraform version|CLI args|terraform-provider-|HTTP|Interrupt|retry"


def _beside_python(cost: Cost, python: Cost) -> str:
    times = cost.wall / python.wall
    return f"{cost.wall * 1000:.0f} ms, {times:.1f} times `python -c pass` ({python.wall * 1000:.0f} ms)"


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        (scratch / "home").mkdir()
        self.environment = offline_environment(scratch / "home", ["random=3.7.2", "aws=6.46.0"])
        self.environment.pop("TFDOCTOR_HOME", None)
        venv.create(scratch / "venv", symlinks=True, with_pip=True)
        self.python = scratch / "venv/bin/python"
        subprocess.run([self.python, "-m", "pip", "install", "-q", _ROOT], check=True)
        self.terraform = Tool(TERRAFORM, self.environment)
        traced = self._folder("traced")
        inputs.traced_module(traced)
        self.terraform.run(traced, "init")
        logging = {"TF_LOG": "TRACE", "TF_LOG_PATH": str(traced / "trace.log")}
        self.terraform.run(traced, "apply", "-auto-approve", environment=logging)
        self.trace = (traced / "trace.log").read_text(encoding="utf-8")

    def start_up(self) -> Iterator[Row]:
        here = self._folder("start-up")
        inputs.debug_log(here / "run.log", self.trace, 15_000, _ENDING)
        as_json, new_home = self._tfdoctor(here, "explain", "run.log", "--format", "json"), self.scratch / "new-home"
        python, cold, *ours = side_by_side(
            [
                Command([self.python, "-c", "pass"], here, self.environment),
                as_json._replace(environment=self.environment | {"HOME": str(new_home)}, cleared=new_home),
                as_json,
                self._tfdoctor(here, "explain", "run.log"),
            ],
            rounds=21,
        )
        for name, cost, target in zip(("JSON", "text"), ours, (8, 12), strict=True):
            yield f"`explain` on a 15 KB log, as {name}", _beside_python(cost, python), f"at most {target} times"
        measured = f"{cold.wall * 1000:.0f} ms, {cold.wall / ours[0].wall:.2f} times a warm run"
        yield "The same as JSON, with no cache", measured, "at most 1.5 times"

    def large_log(self) -> Iterator[Row]:
        here = self._folder("large-log")
        inputs.debug_log(here / "run.log", self.trace, 200_000_000, _ENDING)
        grep, ours = side_by_side(
            [
                Command(["grep", "-cE", _MARKERS, "run.log"], here, self.environment),
                self._tfdoctor(here, "explain", "run.log", "--format", "json"),
            ],
            rounds=3,
        )
        measured = f"{ours.cpu:.2f} s of CPU, {ours.cpu / grep.cpu:.1f} times `grep -cE` ({grep.cpu:.2f} s)"
        yield "`explain` on a 200 MB trace", f"{measured}; {ours.megabytes:.0f} MB", "at most 5 times; under 120 MB"

    def redact(self) -> Iterator[Row]:
        here, megabytes = self._folder("redact"), 20
        inputs.debug_log(here / "run.log", self.trace, megabytes * 1_000_000, _ENDING)
        [cost] = side_by_side([self._tfdoctor(here, "redact", "run.log", status=0)], rounds=3)
        measured = f"{cost.wall:.2f} s, {megabytes / cost.wall:.0f} MB a second; {cost.megabytes:.0f} MB"
        yield f"`redact` on a {megabytes} MB trace", measured, "at least 10 MB a second"

    def untraced(self) -> Iterator[Row]:
        """Errors that have a place in the workspace, but no value to trace."""
        here = self._folder("untraced")
        commands = {
            name: self._tfdoctor(folder, "explain", "run.log", "--format", "json")
            for name, folder in evaluation.untraced_errors(here)
        }
        python, *ours = side_by_side(
            [Command([self.python, "-c", "pass"], here, self.environment), *commands.values()], 11
        )
        for name, cost in zip(commands, ours, strict=True):
            yield f"`explain` on {name}, with its source", _beside_python(cost, python), "at most 12 times"

    def traced(self) -> Iterator[Row]:
        here = evaluation.repository_with_trace(self._folder("repository"), files=5000)
        self.terraform.run(here, "init")
        planned = self.terraform.run(here, "plan")
        (here / "run.log").write_text(planned.stdout, encoding="utf-8")
        [cost] = side_by_side([self._tfdoctor(here, "explain", "run.log")], rounds=7)
        assert f"from {evaluation.ORIGIN}" in (here / "output.txt").read_text(encoding="utf-8")
        yield "A traced `explain` in a repository of 5,000 files", f"{cost.wall:.2f} s", "under 1 s"

    def limits(self) -> Iterator[Row]:
        """Configurations that are too large to evaluate in full."""
        for name, folder in evaluation.oversized(self._folder("limits")):
            [cost] = side_by_side([self._tfdoctor(folder, "check", status=0)], rounds=1)
            assert "evaluated only in part" in (folder / "output.txt").read_text(encoding="utf-8")
            yield f"`check` on {name}", f"{cost.wall:.1f} s; {cost.megabytes:.0f} MB", "a notice, within 5 s"

    def check(self) -> Iterator[Row]:
        """With MODULE set to a folder, its own .tf files are measured too."""
        inputs.aws_module(self.scratch / "generated", 4000)
        yield from self._check(self.scratch / "generated", "a generated 4,000-line AWS module")
        if module := os.environ.get("MODULE"):
            here = self._folder("module")
            copies = [Path(shutil.copy(file, here)) for file in Path(module).glob("*.tf")]
            lines = sum(copy.read_bytes().count(b"\n") for copy in copies)
            yield from self._check(here, f"{Path(module).name} ({lines:,} lines)")

    def _check(self, here: Path, module: str) -> Iterator[Row]:
        self.terraform.run(here, "init")
        ours, *others = side_by_side(
            [
                self._tfdoctor(here, "check", status=0),
                Command([self.terraform.path, "validate"], here, self.environment),
                Command([program("tflint=0.62.1"), "--force"], here, self.environment),
            ],
            rounds=11,
        )
        for name, cost, target in zip(("terraform validate", "tflint"), others, (10, 2), strict=True):
            measured = f"{ours.wall:.2f} s, {cost.wall / ours.wall:.1f} times as fast as `{name}` ({cost.wall:.2f} s)"
            yield f"`check` on {module}", measured, f"at least {target} times"

    def scaling(self) -> Iterator[Row]:
        work: dict[str, list[Command]] = {}
        for divisor in (10, 1):
            here = self._folder(f"scaling-{divisor}")
            for number in range(500 // divisor):
                inputs.aws_module(here / "modules" / f"m{number}", 80, edition=number)
                (here / "modules" / f"m{number}" / "main.tf").write_text(f"locals {{ edition = {number} }}\n")
            inputs.error_log(here / "errors.log", 5000 // divisor)
            inputs.failed_roles(here / "roles", 5000 // divisor)
            inputs.old_calls(here / "old", 2000 // divisor)
            inputs.entries(here / "entries", 3000 // divisor)
            (here / "one.log").write_text(_ENDING, encoding="utf-8")
            for name, command in {
                "`check` on 500 modules": self._tfdoctor(here, "check", "modules", status=0),
                "`check --diff` on 2,000 fixes in one block": self._tfdoctor(here, "check", "--diff", "old"),
                "`explain` on 5,000 errors, above those modules": self._tfdoctor(
                    here / "modules", "explain", "../errors.log", "--format", "json"
                ),
                "`explain` on 5,000 errors, each with its resource": self._tfdoctor(
                    here / "roles", "explain", "../errors.log", "--format", "json"
                ),
                "`explain` with 3,000 more entries": self._tfdoctor(here, "explain", "one.log", "--kb", "entries"),
            }.items():
                work.setdefault(name, []).append(command)
        for name, commands in work.items():
            tenth, whole = side_by_side(commands, rounds=2)
            yield name, f"{whole.wall:.2f} s, {whole.wall / tenth.wall:.1f} times a tenth of that", "at most 12 times"

    def _folder(self, name: str) -> Path:
        (self.scratch / name).mkdir()
        return self.scratch / name

    def _tfdoctor(self, directory: Path, *arguments: str, status: int = 1) -> Command:
        return Command([self.python.with_name("tfdoctor"), *arguments], directory, self.environment, status)
