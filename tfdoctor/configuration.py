"""The user's settings: .tfdoctor.yaml, version files and ignore comments."""

import os
import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from tfdoctor.errors import TfdoctorError
from tfdoctor.model import Finding
from tfdoctor.storage import folders
from tfdoctor.versions import Version

FILE_NAME = ".tfdoctor.yaml"
FORMAT = 1
MAX_BYTES = 256 * 1024

_KEYS = ("format", "assume", "exclude", "ignore", "baseline", "fail-on")
SEVERITIES = ("error", "warning")
VERSION_FILES = {".opentofu-version": "opentofu", ".terraform-version": "terraform"}
_COMMENT = r"(?:#|//|/\*)\s*tfdoctor:ignore[ \t]+([\w/:*.-]+(?:[ \t]*,[ \t]*[\w/:*.-]+)*)"


class Configuration(NamedTuple):
    directory: Path
    """What `exclude` is relative to."""
    assume: Mapping[str, str] = {}
    """Releases, under `terraform`, `opentofu` or a provider's name."""
    exclude: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    baseline: Path | None = None
    fail_on: str = "error"
    """The least severity for which `check` fails."""

    def excludes(self, path: Path) -> bool:
        """Whether a pattern matches the absolute path, or a folder that holds it."""
        if not self.exclude or not path.is_relative_to(self.directory):
            return False
        parts = path.relative_to(self.directory).parts
        return any(_matches(_steps(pattern), parts) for pattern in self.exclude)

    def silences(self, finding: Finding, comments: Iterable[str] = (), aliases: Iterable[str] = ()) -> bool:
        """Whether the settings, or `comments` (see `Site.comments`), hide a finding. `aliases` are its entry's."""
        if finding.location and finding.location.path and self.excludes(finding.location.path):
            return True
        ids = [finding.entry, *aliases] if finding.entry else []
        ids += [f"{entry}:{cause.id}" for entry in ids for cause in finding.causes[:1]]
        listed = (found for text in comments if "tfdoctor:" in text for found in re.findall(_COMMENT, text))
        patterns = [*self.ignore, *(pattern.strip() for found in listed for pattern in found.split(","))]
        return any(fnmatchcase(name, pattern) for name in ids for pattern in patterns)


def load(directory: Path) -> Configuration:
    """The nearest settings at or above `directory`, within its repository."""
    directory = folders.absolute(directory)
    path = next(filter(os.path.isfile, (folder / FILE_NAME for folder in folders.upwards(directory))), None)
    return _read(path) if path else Configuration(directory)


def _text(path: Path) -> str:
    import webencodings

    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise TfdoctorError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise TfdoctorError(f"{path} is larger than {MAX_BYTES >> 10} KB")
    return str(webencodings.decode(data, "utf-8")[0])


def pinned_engine(directory: Path) -> dict[str, str]:
    """What the nearest version file says, in the form of `assume`. `latest`, or a range, pins nothing."""
    for folder in folders.upwards(directory):
        for name, engine in VERSION_FILES.items():
            if os.path.isfile(folder / name):  # noqa: PTH113 - Path.is_file raises in a closed folder
                pinned = re.search(r"(?m)^\s*v?(\d+\.\d+\.\d+[\w.-]*)\s*(?:#.*)?$", _text(folder / name))
                return {engine: pinned[1]} if pinned else {}
    return {}


def _read(path: Path) -> Configuration:
    import yaml

    from tfdoctor.pasted_yaml import damage

    try:
        # Every scalar stays text, so that the release 1.10 is not the number 1.1.
        document = yaml.load(_text(path), yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError) as error:
        if damaged := damage(_text(path)):
            raise TfdoctorError(f"{path}:{damaged[0]}: {damaged[1]}") from error
        mark = getattr(error, "problem_mark", None)
        reason = getattr(error, "problem", None) or getattr(error, "reason", "it is nested too deeply")
        raise TfdoctorError(f"{path}{f':{mark.line + 1}' if mark else ''} is not valid YAML: {reason}") from error
    if not isinstance(document, dict):
        raise TfdoctorError(f"{path} must be a mapping with the keys {', '.join(_KEYS)}")
    if document.get("format", str(FORMAT)) != str(FORMAT):
        raise TfdoctorError(f"{path} is not in format {FORMAT}, the newest that this tfdoctor reads; upgrade tfdoctor")
    for key in document:
        if key not in _KEYS:
            raise TfdoctorError(f"{path} has the unknown key {key!r}; the keys are {', '.join(_KEYS)}")
    assume = document.get("assume") or {}
    if not isinstance(assume, dict) or not all(isinstance(v, str) and Version.parse(v) for v in assume.values()):
        raise TfdoctorError(f"{path}: `assume` must map names to releases, such as `terraform: 1.5.7`")
    baseline, fail_on = document.get("baseline") or "", document.get("fail-on") or "error"
    if not isinstance(baseline, str) or "\0" in baseline:
        raise TfdoctorError(f"{path}: `baseline` must be the path of a file")
    if fail_on not in SEVERITIES:
        raise TfdoctorError(f"{path}: `fail-on` must be `error` or `warning`")
    exclude, ignore = _texts(path, document, "exclude"), _texts(path, document, "ignore")
    file = folders.absolute(path.parent / baseline.replace("\\", "/")) if baseline else None
    return Configuration(path.parent, assume, exclude, ignore, file, fail_on)


def _texts(path: Path, document: Mapping[str, object], key: str) -> tuple[str, ...]:
    values = document.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, str) and value for value in values):
        raise TfdoctorError(f"{path}: `{key}` must be a list of patterns")
    return tuple(values)


def _steps(pattern: str) -> list[str]:
    """As in .gitignore, a pattern with no slash before its end matches at any depth."""
    pattern = pattern.replace("\\", "/").rstrip("/")
    steps = [step for step in pattern.split("/") if step not in ("", ".")]
    return steps if "/" in pattern else ["**", *steps]


def _matches(steps: list[str], parts: tuple[str, ...]) -> bool:
    """Whether the steps match the first parts of a path."""
    reached = {0}
    for step in steps:
        if step == "**":
            reached = set(range(min(reached), len(parts) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(parts) and fnmatchcase(parts[at], step)}
        if not reached:
            return False
    return True
