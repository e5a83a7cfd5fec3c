"""One YAML file of the knowledge base: its data, and the line of each part."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import webencodings
import yaml

from tfdoctor.pasted_yaml import damage

LARGEST_FILE = 256 * 1024
DEEPEST_NESTING = 20
MOST_NODES = 20_000

Key = Sequence[str | int]
"""The way from the top of a document to one of its parts."""

# A build of PyYAML without libyaml has only the slower loader.
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Fault(NamedTuple):
    """Something wrong with an entry. The message ends with what to do."""

    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class UnreadableError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


class Document(NamedTuple):
    path: Path
    data: Any
    root: yaml.Node

    def fault(self, key: Key, message: str) -> Fault:
        """A fault on the line of `key`, or of as much of it as exists."""
        node, line = self.root, self.root.start_mark.line
        for step in key:
            if isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == str(step):
                        node, line = value, name.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return Fault(self.path, line + 1, message)


def read_document(path: Path) -> Document:
    """Raises UnreadableError. Only plain data is built, so a file can run no code."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise UnreadableError(Fault(path, 1, f"the file is over {LARGEST_FILE // 1024} KB. Shorten its examples."))
        _refuse_explosive(path, content)
        loader = _Loader(content)
        root = loader.get_single_node()
        if root is None:
            raise UnreadableError(Fault(path, 1, "the file is empty. Start from `tfdoctor kb new`."))
        return Document(path, loader.construct_document(root), root)
    except OSError as error:
        raise UnreadableError(Fault(path, 1, f"cannot be read: {error.strerror}.")) from error
    except yaml.MarkedYAMLError as error:
        if damaged := damage(webencodings.decode(content, "utf-8")[0]):
            raise UnreadableError(Fault(path, *damaged)) from error
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        remedy = "Indent with spaces, and put single quotes around text that holds `: ` or starts with a symbol."
        raise UnreadableError(Fault(path, line, f"not valid YAML ({error.problem}). {remedy}")) from error
    except yaml.YAMLError as error:
        message = "not UTF-8 or UTF-16 text, or it holds a control character. Save it as UTF-8."
        raise UnreadableError(Fault(path, 1, message)) from error
    except ValueError as error:
        raise UnreadableError(Fault(path, 1, f"not valid YAML ({error}). Put quotes around that value.")) from error


def _refuse_explosive(path: Path, content: bytes) -> None:
    """Measures a document with its aliases expanded, before anything recurses into it."""
    sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    nodes = 0
    for event in yaml.parse(content, _Loader):
        if isinstance(event, yaml.AliasEvent):
            # An alias to a collection that is still open would repeat without end.
            recursive = any(anchor == event.anchor for anchor, _ in open_collections)
            nodes += MOST_NODES if recursive else sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_collections.pop()
            sizes[anchor] = nodes - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 100
            nodes += sizes[event.anchor]
        if nodes > MOST_NODES or len(open_collections) > DEEPEST_NESTING:
            line = event.start_mark.line + 1 if event.start_mark else 1
            limits = f"over {MOST_NODES:,} values with its aliases expanded, or nested over {DEEPEST_NESTING} deep"
            raise UnreadableError(Fault(path, line, f"the file is {limits}. Simplify it."))
