"""Functions that read files. They read only inside the repository: anything else is hidden."""

import os
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from tfdoctor.evaluator.frame import Frame, NoNames
from tfdoctor.evaluator.functions.definitions import CallError, CannotTellError, Invocation, expect, function, known, of
from tfdoctor.evaluator.values import types
from tfdoctor.evaluator.values.comparison import set_value
from tfdoctor.evaluator.values.value import HIDDEN, DataPlace, Origin, Value, string
from tfdoctor.hcl import Call, File, Reference, Template
from tfdoctor.model import Location

_MOST_FOLDERS = 2000
_HIDDEN_PATH = "the path "


def hidden_path(absolute: Value) -> Value:
    """A path whose text depends on where the run is made, and which names what `absolute` names."""
    return Value(
        types.STRING, HIDDEN, Origin("hidden", absolute.origin.place, (absolute,), _HIDDEN_PATH + absolute.data)
    )


def _spelled_out(path: Value) -> Value:
    """As a known string, in which a `hidden_path` at the start, as in `"${path.module}/a.txt"`, is the absolute one."""
    origin = path.origin
    if path.known:
        return path
    if origin.name.startswith(_HIDDEN_PATH):
        return path.recast(types.STRING, origin.inputs[0].data)
    if not isinstance(origin.place, Template) or origin.place.texts[0] or not origin.inputs:
        raise CannotTellError
    parts = [_spelled_out(origin.inputs[0]), *map(known, origin.inputs[1:])]
    text = "".join(part.data + after for part, after in zip(parts, origin.place.texts[1:], strict=True))
    return path.recast(types.STRING, text)


def resolved(frame: Frame, path: Value) -> Path:
    """The absolute path that a string names."""
    text, shared = _spelled_out(path).data, frame.shared
    if re.search(r"^~|[\0\\\ufffd]", text) or not (shared.directory or os.path.isabs(text)):  # noqa: PTH117
        raise CannotTellError
    absolute = Path(os.path.normpath((shared.directory or Path()) / text))
    if not shared.repository.contains(absolute) or ".terragrunt-cache" in absolute.parts:
        raise CannotTellError
    return absolute


def _open(call: Invocation, path: Value) -> File:
    absolute = resolved(call.frame, path)
    file = call.frame.shared.repository.file(absolute)
    if file is None and not call.frame.shared.has_every_file:
        raise CannotTellError
    if file is None:
        # A path that is not plainly one may be a file's content, given by mistake, and that may be a secret.
        text = path.data if path.known else call.frame.shared.repository.name(absolute)
        shown = text if not path.marks and re.fullmatch(r"[\w./-]{1,200}\.\w{1,8}", text) else "…"
        raise CallError(f'no file exists at "{shown}"', _spelled_out(path), "missing-file")
    if file.unreadable:
        raise CannotTellError
    return file


@function("file")
def _file(call: Invocation, path: Value) -> Value:
    file, parsed = _open(call, path), call.frame.shared.parsed
    try:
        # Many instances may read one large file, and must not each hold a copy.
        text = parsed["file", file.path].data if ("file", file.path) in parsed else file.data.decode()
    except UnicodeDecodeError:
        raise CallError("the file's contents are not valid UTF-8; use the filebase64 function", path) from None
    origin = Origin("file", DataPlace(Location(file.name, 1, path=file.path)), (path,))
    parsed["file", file.path] = value = string(text, origin)
    return value


@function("filebase64", "filebase64sha256", "filebase64sha512", "filemd5", "filesha1", "filesha256", "filesha512")
def _digest(call: Invocation, path: Value) -> Value:
    if not os.path.isfile(resolved(call.frame, path)):  # noqa: PTH113 - Path.is_file raises on a long name
        _open(call, path)
    raise CannotTellError


@function("fileexists")
def _fileexists(call: Invocation, path: Value) -> Value:
    if not call.frame.shared.repository.file(resolved(call.frame, path)):
        raise CannotTellError  # Code that asks expects the file to be there on some machines and not on others.
    return of(True, call.origin)


@function("abspath")
def _abspath(call: Invocation, path: Value) -> Value:
    absolute = string(resolved(call.frame, path).as_posix(), call.origin)
    return absolute if call.frame.shared.has_every_file else hidden_path(absolute)  # Terragrunt runs a copy.


@function("fileset")
def _fileset(call: Invocation, path: Value, pattern: Value) -> Value:
    top, glob = resolved(call.frame, path), known(pattern).data.removeprefix("./")
    if re.search(r"\.\.|[\[\\]|^/|//", glob) or glob.count("*") > 6:
        raise CannotTellError
    fixed = re.split(r"[*?{]", glob)[0].rpartition("/")[0]
    depth = None if "**" in glob else glob.count("/")
    matches, found = _glob(glob), list[str]()
    folders = os.walk(top / fixed)
    for folder, inner, _ in islice(folders, _MOST_FOLDERS):
        relative = Path(folder).relative_to(top)
        if any(os.path.islink(Path(folder, name)) for name in inner):  # noqa: PTH114
            raise CannotTellError
        if depth is not None and len(relative.parts) >= depth:
            inner.clear()
        # Through the repository, so that an editor notices when a file is added.
        names = call.frame.shared.repository.file_names(Path(folder))
        call.frame.shared.budget.spend(len(names))
        found += filter(matches, ((relative / name).as_posix() for name in names))
    # With no match, an earlier step may well make the files.
    if next(folders, None) or not found or not call.frame.shared.repository.contains(top / fixed):
        raise CannotTellError
    return set_value(types.STRING, [string(name, call.origin) for name in found], call.origin)


def _glob(pattern: str) -> Callable[[str], object]:
    def translate(token: re.Match[str]) -> str:
        if token[0][0] == "{" and len(token[0]) > 1:
            return f"(?:{'|'.join(map(re.escape, token[0][1:-1].split(',')))})"
        if token[0] in "{}":
            raise CannotTellError
        return {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}.get(token[0]) or re.escape(token[0])

    return re.compile(re.sub(r"(?<![^/])\*\*(?:/|$)|\{[^{}*?]*\}|.", translate, pattern)).fullmatch


@function("templatefile")
def _templatefile(call: Invocation, path: Value, variables: Value) -> Value:
    frame, template = call.frame, _open(call, path).template
    if variables.type.kind == "map" and not variables.known:
        raise CannotTellError
    given = expect(variables, types.MAPPINGS, "invalid vars value: must be a map").data
    for reference in template.find(Reference):
        if not reference.bound and reference.root not in given:
            wanted = string(reference.root, Origin("written", reference))
            raise CallError(f'vars map does not contain key "{reference.root}"', variables, "missing-key", wanted)
    if any(each.name.endswith("templatefile") for each in template.find(Call)):
        raise CannotTellError
    if not all(name.replace("-", "_").isidentifier() for name in given):
        raise CannotTellError  # Only some releases refuse a variable whose name a template could not spell.
    bound = {name: variables.take(value) for name, value in given.items()}
    inner = type(frame)(frame.shared, NoNames(), bound, reached=frame.reached)
    result = inner.evaluate(template)
    frame.doubts += inner.doubts
    for failure in inner.failures[:1]:
        where = failure.node.location
        inside = f"{where.reported_path}:{where.line}: {failure.summary}; {failure.detail}"
        frame.failures.append(failure.within(call.node, inside))
    return result
