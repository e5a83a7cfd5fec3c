"""A baseline: the findings that a repository has accepted, so that `check` reports only new ones.

A finding is known by its file, its entry and the names around it. Lines may move, and no value is stored.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tfdoctor.errors import TfdoctorError
from tfdoctor.hcl import Reference
from tfdoctor.masking import mask_secrets
from tfdoctor.masking.names import looks_random
from tfdoctor.model import Finding
from tfdoctor.workspace import Site, Workspace
from tfdoctor.workspace.names import is_configuration
from tfdoctor.workspace.walking import walk

FORMAT_VERSION = 1
_LARGEST = 64 * 2**20
_UNRECOGNISED = "unrecognised"


class Fingerprint(NamedTuple):
    file: str
    """Relative to the baseline, with `/`."""
    at: str
    """Such as `resource.aws_eip.gate.vpc`, or `output.id.value var.zone` for a reference there."""
    entry: str
    severity: str


class Baseline(NamedTuple):
    path: Path
    counts: Mapping[Fingerprint, int] = {}

    def accepted(self, findings: Sequence[Finding], workspace: Workspace) -> list[Finding]:
        """Where one place has more findings than it had, none is accepted, since any may be the new one."""
        prints = _Naming(self.path, workspace).fingerprints(findings)
        found = Counter(own for _, own in prints)

        def allowed(own: Fingerprint) -> int:
            # An error that has become a warning is no news, but a warning that has become an error is.
            as_error = self.counts.get(own._replace(severity="error"), 0) if own.severity == "warning" else 0
            return self.counts.get(own, 0) + as_error

        return [each for each, own in prints if found[own] <= allowed(own)]

    def updated(self, findings: Iterable[Finding], workspace: Workspace, checked: Collection[Path]) -> "Baseline":
        """With these findings in place of what it had for the `checked` paths, where a file stands for its folder.

        A file elsewhere loses none. Nor does one that is used from elsewhere, since its users may cause them.
        """
        from tfdoctor.checks.discovery import files_used_by

        naming = _Naming(self.path, workspace)
        counts = Counter(own for _, own in naming.fingerprints(findings))
        checked = [*map(naming.real, checked)]
        rewritten = {path.parent for path in checked if path.is_file()}

        def is_outside(folder: Path) -> bool:
            return folder not in rewritten and not any(map(folder.is_relative_to, checked))

        @cache
        def used_from_outside() -> set[Path]:
            folders = (folder for folder, _ in walk(workspace.repository) if is_outside(naming.real(folder)))
            return set(map(naming.real, files_used_by(workspace, folders)))

        for each, count in self.counts.items():
            path = naming.path_of(each)
            is_unseen = count > counts[each] and workspace.files.is_file(path)
            if is_unseen and (is_outside(path.parent) or path in used_from_outside()):
                counts[each] = count
        return self._replace(counts=counts)

    def save(self) -> None:
        """A finding a line, sorted, so that a change to it is easy to review and to merge."""
        records = (each._asdict() | {"count": self.counts[each]} for each in sorted(self.counts))
        lines = ",".join(f"\n    {json.dumps(each, ensure_ascii=False)}" for each in records)
        text = f'{{\n  "format_version": {FORMAT_VERSION},\n  "accepted": [{lines}\n  ]\n}}\n'
        self.path.write_bytes(text.encode(errors="backslashreplace"))


class _Naming:
    """How a baseline names files: alike however the repository was reached, as through `$PWD` with a link in it."""

    def __init__(self, baseline: Path, workspace: Workspace) -> None:
        self._workspace = workspace
        self._folder, self._real_repository = baseline.parent.resolve(), workspace.repository.resolve()

    def real(self, path: Path) -> Path:
        """Links inside the repository are kept."""
        repository = self._workspace.repository
        return self._real_repository / path.relative_to(repository) if path.is_relative_to(repository) else path

    def path_of(self, fingerprint: Fingerprint) -> Path:
        return Path(os.path.normpath(self._folder / fingerprint.file))

    def fingerprints(self, findings: Iterable[Finding]) -> list[tuple[Finding, Fingerprint]]:
        """A finding that only follows from another has none."""
        return [(each, self._fingerprint(each)) for each in findings if each.follows is None]

    def _fingerprint(self, finding: Finding) -> Fingerprint:
        path = finding.location.path if finding.location else None
        file = Path(os.path.relpath(self.real(path), self._folder)).as_posix() if path else ""
        site = Site.at(self._workspace, finding.location)
        return Fingerprint(file, _place(site) if site else "", finding.entry or _UNRECOGNISED, finding.severity)


def load(path: Path, current_id: Callable[[str], str]) -> Baseline:
    """`current_id` gives the id that an entry has today. Raises TfdoctorError."""
    try:
        if path.stat().st_size > _LARGEST:
            raise TfdoctorError(f"the baseline {path} is larger than {_LARGEST >> 20} MB.")
        document = json.loads(path.read_bytes())
        version, records = document["format_version"], document["accepted"]
        if version != FORMAT_VERSION:
            raise TfdoctorError(f"the baseline {path} is not in format {FORMAT_VERSION}; upgrade tfdoctor.")
        counts: Counter[Fingerprint] = Counter()
        for record in records:
            fingerprint, count = _stored(record, current_id)
            counts[fingerprint] += count
    except FileNotFoundError as error:
        raise TfdoctorError(f"the baseline {path} does not exist; make it with `check --write-baseline`.") from error
    except OSError as error:
        raise TfdoctorError(f"cannot read the baseline {path}: {error.strerror}.") from error
    except json.JSONDecodeError as error:
        if re.search(r"(?m)^<{7} ", error.doc):
            remedy = "Resolve it, or delete the file and make it again with `check --write-baseline`."
            raise TfdoctorError(f"{path}:{error.lineno} has a merge conflict. {remedy}") from error
        raise TfdoctorError(f"{path}:{error.lineno} is not a baseline: {error.msg}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise TfdoctorError(f"{path} is not a baseline that `check --write-baseline` wrote.") from error
    return Baseline(path, counts)


def is_baseline(path: Path) -> bool:
    """Whether the file starts as `save` starts one, in any version of the format."""
    with path.open("rb") as stream:
        return re.search(rb'"format_version": \d+,\s*"accepted": \[', stream.read(100)) is not None


def _stored(record: Any, current_id: Callable[[str], str]) -> tuple[Fingerprint, int]:
    """Raises TypeError for a value of the wrong type."""
    stored, count = Fingerprint(*(record[key] for key in Fingerprint._fields)), record.get("count", 1)
    if not (isinstance(count, int) and all(isinstance(text, str) for text in stored)):
        raise TypeError(record)
    return stored._replace(entry=current_id(stored.entry)), count


def _place(site: Site) -> str:
    names = [word for block in site.blocks for word in (block.type, *block.labels)]
    names += [site.attribute.name] if site.attribute else []
    # In a file of values, a bare word is a value that lacks its quotes.
    references = site.find(Reference) if is_configuration(site.file.path.name) else []
    own = [".".join(each.names[:3]) for each in references if each.location.column == site.location.column]
    place = " ".join([".".join(names), *(each for each in own[:1] if "." in each)])
    return re.sub(r"[^\s.]+", lambda word: "?" if looks_random(word[0]) else word[0], mask_secrets(place))
