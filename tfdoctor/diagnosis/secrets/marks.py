"""Which values a module treats as secret: those that it or a provider marks `sensitive`, or with a secret's name.

It reads the text rather than the syntax tree, so that a file with a syntax error keeps its secrets too.
"""

import re
from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache

from tfdoctor.diagnosis.secrets import sensitive_arguments
from tfdoctor.hcl import File
from tfdoctor.masking.documents import holds_secret
from tfdoctor.masking.literals import WrittenValue, literals
from tfdoctor.masking.names import STEMS, is_placeholder, may_name_secret, secrecy
from tfdoctor.workspace import Module
from tfdoctor.workspace.names import is_values

_BLOCK_START = r"\n(?=(?:resource|data|ephemeral|variable|output|module|provider) \"|locals \{)"
_MARK = r"sen[sc]\w{3,6}|ephemeral"
"""`sensitive`, however it is spelt."""
_SIGNS = (*STEMS, "sens", "senc", "ephemeral")
_REFERENCE = r"[A-Za-z_][\w-]*(?:\.[\w*-]*)+|\..*"
_KEYWORD = r"true|false|null|string|number|bool|any|for|in|if|[-+*/%<>!&|]+"
_NOT_INPUTS = ("source", "version", "count", "for_each", "providers", "depends_on")
_MOST_REMEMBERED = 2000


class Marks:
    """What one module says is secret."""

    def __init__(self, module: Module) -> None:
        self.module = module

    @cached_property
    def _marks_and_references(self) -> list[WrittenValue]:
        """Each `sensitive = true`, and each use of a variable or local that may give it to a secret."""
        return [
            each
            for file in self.module.files
            for _, text in blocks(file.text)
            for each in _marks_and_references_in(text)
        ]

    @cached_property
    def _marked(self) -> set[tuple[str, ...]]:
        """Such as `("variable", "pin")`. A variable or local that is given to a secret is one too."""
        marked = {each.path[:2] for each in self._marks_and_references if each.text == "true"}
        for each in self._marks_and_references:
            kind, _, name = each.text.partition(".")
            is_direct = all(not key.endswith("()") or key == "sensitive()" for key in each.path)
            is_secret = "sensitive()" in each.path or secrecy(each.path[-1]) == "certain"
            if name and is_direct and (is_secret or sensitive_arguments.include(each.path)):
                marked.add(("variable" if kind == "var" else "locals", name))
        return marked | set(self._given_to_sensitive_inputs())

    def _given_to_sensitive_inputs(self) -> Iterator[tuple[str, str]]:
        """Each variable or local that is the whole value of a called module's sensitive variable."""
        for name, call in self.module.calls.items():
            for argument in call.attributes.values():
                given = re.fullmatch(r"(var|local)\.([\w-]+)", argument.value.text)
                child = self.module.child(name) if given else None
                variable = child.variables.get(argument.name) if child else None
                mark = variable.value("sensitive") if variable else None
                if given and mark and mark.text == "true":
                    yield "variable" if given[1] == "var" else "locals", given[2]

    @cached_property
    def _secret_inputs(self) -> list[str]:
        return [name for kind, name in self._marked if kind == "variable"]

    def is_secret_input(self, name: str) -> bool:
        """Whether it is a sensitive variable, or a slip for one."""
        if name in self._secret_inputs:
            return True
        return any(_is_near(name, each) for each in self._secret_inputs) and name not in self.module.variables

    def is_secret(self, literal: WrittenValue, file_name: str) -> bool:
        """For a literal of this module's source, or of a file that gives the module its inputs."""
        path, in_values = literal.path, is_values(file_name)
        if not path or not is_value(literal, in_values):
            return False
        if "sensitive()" in path or sensitive_arguments.include(path):
            return True
        if given := _input_given(path, in_values):
            return self.is_secret_input(given[0]) or holds_secret(given, literal.text)
        if path[0] in ("variable", "output") and len(path) > 2:
            is_own = path[2] not in ("description", "type", "validation", "precondition", "depends_on")
            return is_own and (path[:2] in self._marked or holds_secret((path[1], *path[3:]), literal.text))
        if path[0] == "module" and len(path) > 2 and path[2] not in _NOT_INPUTS:
            child = self.module.child(path[1])
            if child and of(child).is_secret_input(path[2]):
                return True
        labels = {"resource": 3, "data": 3, "ephemeral": 3, "module": 2, "provider": 2}.get(path[0], 0)
        return path[:2] in self._marked or holds_secret(path[labels:], literal.text) or _is_payload(path)

    def secrets(self, file: File) -> Iterator[str]:
        """The values that the file writes out."""
        name = file.path.name
        known = _secrets_by_block(self._basis, name)
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        for _, text in blocks(file.text):
            # What a module call keeps secret depends on the module that it calls.
            if text not in known or text.startswith("module") or file.is_json:
                values = (
                    (each for each in read(text) if each.kind != "comment")
                    if self._may_hold_secrets(text, name)
                    else ()
                )
                known[text] = [each.text for each in values if self.is_secret(each, name)]
            yield from known[text]

    def secrets_in_snippet(self, text: str, file_name: str) -> list[str]:
        """The values in lines that a log quotes, which may start and end anywhere in a file."""
        worth_reading = self._marked or may_name_secret(text) or "sensitive" in text or "module" in text
        # Most errors quote only the header of a block, which sets no argument.
        worth_reading = worth_reading or ("=" in text and sensitive_arguments.may_be_in(text))
        return [each.text for each in read(text) if self.is_secret(each, file_name)] if worth_reading else []

    @cached_property
    def _basis(self) -> Hashable:
        """All that decides, with the text of a block, which of its values are secret."""
        return frozenset(self._marked), frozenset(self.module.variables if self._secret_inputs else ())

    def _may_hold_secrets(self, text: str, file_name: str) -> bool:
        if not file_name.endswith((".tf", ".tofu")) or _has_signs(text) or text.startswith("module"):
            return True
        return text.startswith(("variable", "locals")) and bool(self._marked)


@lru_cache(maxsize=256)
def _secrets_by_block(_basis: Hashable, _file_name: str) -> dict[str, list[str]]:
    """Outlives a keystroke, after which only the block that changed is judged again."""
    return {}


def of(module: Module) -> Marks:
    """Kept with the module, which lasts until one of its files changes."""
    marks: Marks = vars(module).setdefault("secret_marks", Marks(module))
    return marks


@lru_cache(maxsize=64)
def blocks(source: str) -> list[tuple[int, str]]:
    """The text of each top-level block, with its offset. After a keystroke, all but one are already `read`."""
    starts = [0, *(found.end() for found in re.finditer(_BLOCK_START, source))]
    return [(start, source[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)]


@lru_cache(maxsize=2048)
def read(text: str) -> tuple[WrittenValue, ...]:
    return tuple(literals(text))


def is_value(literal: WrittenValue, in_values: bool) -> bool:
    """Whether it is data, and not a keyword or a reference. A file of values has no references."""
    if literal.kind != "bare":
        return not is_placeholder(literal.text)
    if re.fullmatch(_KEYWORD, literal.text) or literal.text.startswith(("var.", "local.")):
        return False
    return in_values or not re.fullmatch(rf"{_REFERENCE}|[a-z_]+", literal.text)


@lru_cache(maxsize=8192)
def _has_signs(text: str) -> bool:
    lowered = text.lower()
    return any(sign in lowered for sign in _SIGNS) or sensitive_arguments.may_be_in(text)


@lru_cache(maxsize=8192)
def _marks_and_references_in(text: str) -> tuple[WrittenValue, ...]:
    return tuple(
        each
        for each in (read(text) if _has_signs(text) else ())
        if (each.text == "true" and len(each.path) == 3 and re.fullmatch(_MARK, each.path[2]))
        or (each.kind == "bare" and each.path and re.fullmatch(r"(?:var|local)\.[\w-]+", each.text))
    )


def _input_given(path: tuple[str, ...], in_values: bool) -> tuple[str, ...]:
    """From the variable's name on, for a value in a .tfvars file, Terragrunt's `inputs` or a test's `variables`."""
    keys = tuple(key for key in path if not key.endswith("()"))
    if in_values:
        return keys
    keys = keys[2:] if keys[:1] == ("run",) else keys
    return keys[1:] if keys[:1] in (("inputs",), ("variables",)) else ()


def _is_payload(path: tuple[str, ...]) -> bool:
    """The `value` or `data` of a resource that exists to store a secret."""
    is_store = path[0] == "resource" and len(path) > 3 and "secret" in path[1].split("_")
    return is_store and path[3].rpartition("_")[2] in ("value", "data")


@lru_cache(maxsize=4096)
def _is_near(name: str, other: str) -> bool:
    """Generous, since a value that is hidden needlessly costs little: `dbPasword`, `pin_db` and `my_db_pin` all are."""
    own, theirs = (re.sub("[_-]", "", each).lower() for each in (name, other))
    if sorted(own) == sorted(theirs) or (min(len(own), len(theirs)) > 3 and (own in theirs or theirs in own)):
        return True
    if abs(len(own) - len(theirs)) > 2 or len(set(own) ^ set(theirs)) > 4:
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(own, theirs) <= (1 if len(theirs) < 6 else 2)
