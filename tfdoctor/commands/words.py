"""Reads an entry's command, which is written for sh, as words with the log's values filled in."""

import re
from functools import lru_cache
from typing import NamedTuple

from tfdoctor.commands.quoting import is_plain, quote
from tfdoctor.knowledge import templates
from tfdoctor.knowledge.conditions import Lookup
from tfdoctor.model import Shell

# Characters that no value can hold, since they are not printable, stand in for placeholders while the text is split.
TOOL = "\ue000"
"""Stands for `{tool}`."""
SUBCOMMAND = "\ue001"
"""Stands for `{command}`, the subcommand that failed."""
_FIRST_VALUE = 0xE002

_OPERATOR = r"\d?[<>]+(?:&\d)?|[|&;\n]+"
_TOKEN = rf"""(?s)(\s*?(?:{_OPERATOR})[ \t]*)|((?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s<>|&;])+)"""


class Word(NamedTuple):
    """One argument, as the program gets it and as it is typed."""

    value: str
    text: str


class Simple(NamedTuple):
    """One program with its arguments, and the operator after them with its spaces, such as ` | `."""

    words: list[Word]
    operator: str = ""


def read(template: str, lookup: Lookup, shell: Shell | None) -> list[Simple] | None:
    """The programs of a command, such as both of `a | b`. None if a placeholder has no value that is safe to write."""
    values: dict[str, str] = {}
    # Quotes start afresh inside `$(...)`, which the splitting below does not follow.
    substitutes = "$(" in template or "`" in template

    def stand_in(value: str, before: str) -> str | None:
        if quote(value, shell) is None or (substitutes and not is_plain(value)):
            return None
        if value.startswith("-") and before.rstrip("'\"")[-1:] in ("", " "):  # It would be read as an option.
            return None
        values[mark := chr(_FIRST_VALUE + len(values))] = value
        return mark

    text = templates.fill(_marked(template), lookup, stand_in)
    if text is None or (tokens := _tokens(text)) is None:
        return None
    simples: list[Simple] = []
    words: list[Word] = []
    for operator, written in tokens:
        if operator:
            simples.append(Simple(words, operator))
            words = []
        elif word := _word(written, values, shell):
            words.append(word)
        else:
            return None
    return [*simples, Simple(words)]


@lru_cache(maxsize=256)
def _marked(template: str) -> str:
    """On one line, with `TOOL` and `SUBCOMMAND` in place."""
    marks = {"tool": TOOL, "command": SUBCOMMAND}
    marked = templates.PLACEHOLDER.sub(lambda found: marks.get(found["name"], found[0]), template)
    if "[[" in marked:  # Brackets with no placeholder left in them would count as text.
        marked = re.sub(rf"\[\[([^{{}}\[\]]*[{TOOL}{SUBCOMMAND}][^{{}}\[\]]*)\]\]", r"\1", marked)
    return marked.strip().replace("\\\n", "")


@lru_cache(maxsize=256)
def _tokens(text: str) -> list[tuple[str, str]] | None:
    """Each operator or word. None if a quote is left open."""
    return None if open_quote(text) else re.findall(_TOKEN, text)


def open_quote(before: str) -> str | None:
    """The shell quote that is still open after `before`."""
    if "'" not in before and '"' not in before:
        return None
    rest = re.sub(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|(['"]).*""", lambda found: found[1] or "", before, flags=re.DOTALL)
    return rest[-1] if rest.endswith(("'", '"')) else None


def _word(written: str, values: dict[str, str], shell: Shell | None) -> Word | None:
    if written in (TOOL, SUBCOMMAND):
        return Word(written, written)
    if is_plain(written):
        return Word(written, text) if (text := quote(written, shell)) else None
    if _expands(written):
        return _with_expansions(written, values, shell)
    value = _unquoted(written).translate(str.maketrans(values))
    as_written = not (any(mark in written for mark in values) or shell == "windows-powershell")
    text = written if as_written else quote(value, shell)
    return Word(value, text) if text else None


@lru_cache(maxsize=1024)
def _unquoted(written: str) -> str:
    import shlex

    return "".join(shlex.split(written))


@lru_cache(maxsize=1024)
def _expands(written: str) -> bool:
    """Whether the entry's author wrote something here for the shell to expand, such as `$HOME` or `*.tf`."""
    outside_single = re.sub(r"""\\.|'[^']*'|("(?:\\.|[^"\\])*")""", lambda found: found[1] or "", written)
    unquoted = re.sub(r'"(?:\\.|[^"\\])*"', "", outside_single)
    return bool(re.search(r"[$`]", outside_single) or re.search(r"[*?(){}\\\ue000\ue001]|^[~#]", unquoted))


def _with_expansions(written: str, values: dict[str, str], shell: Shell | None) -> Word:
    """The author's text as it is, with each value quoted where it stands."""

    def quoted(value: str, before: str) -> str:
        around = open_quote(before) or ""
        return value if is_plain(value) else f"{around}{quote(value, shell)}{around}"

    text = "".join(quoted(values[each], written[:at]) if each in values else each for at, each in enumerate(written))
    return Word(text, text)
