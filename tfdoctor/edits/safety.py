"""Which files may be edited, and whether an edit leaves them sound."""

import codecs
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from tfdoctor.edits.regions import YAML_SUFFIXES, regions
from tfdoctor.edits.text import applied
from tfdoctor.hcl import File, strict
from tfdoctor.model import Edit
from tfdoctor.storage.folders import is_generated
from tfdoctor.workspace import Workspace
from tfdoctor.workspace.names import is_source


def is_editable(workspace: Workspace, file: File) -> bool:
    """Whether it is the user's own source or data, in the repository, in text that can be written back exactly."""
    real = Path(os.path.realpath(file.path))
    is_known = is_source(real.name) or real.suffix in (".json", *YAML_SUFFIXES)
    own = workspace.contains(real) and is_known and not is_generated(file.path) and not is_generated(real)
    return own and file.unreadable is None and encoded(file, file.text) == file.data


def encoded(file: File, text: str) -> bytes:
    """In UTF-8, with the file's BOM if it has one."""
    return (codecs.BOM_UTF8 if file.data.startswith(codecs.BOM_UTF8) else b"") + text.encode(errors="replace")


def still_parses(file: File, edits: Sequence[Edit]) -> bool:
    """Whether the tolerant parser accepts, after the edits, each region that it accepted before."""
    return _keeps(file, edits, lambda text: not File(file.path, file.name, text.encode(errors="replace")).broken)


def still_parses_strictly(file: File, edits: Sequence[Edit]) -> bool:
    """Like `still_parses`, with the strict parser. That rejects some valid code, so only a change counts against it."""
    return _keeps(file, edits, lambda text: strict.accepts(text, is_json=file.is_json))


def _keeps(file: File, edits: Sequence[Edit], accepts: Callable[[str], bool]) -> bool:
    """Judges only the regions that change, so that an error elsewhere in the file does not open the gate."""
    if file.path.suffix in YAML_SUFFIXES:
        accepts = _is_yaml
    return all(
        accepts(frame.format(applied(file, own, start, end))) or not accepts(frame.format(file.text[start:end]))
        for start, end, frame, own in regions(file, edits)
    )


def _is_yaml(text: str) -> bool:
    import yaml

    try:
        return all(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except yaml.YAMLError:
        return False
