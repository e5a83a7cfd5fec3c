"""Writes a value as one word that sh, fish and PowerShell all read as text.

The shell is often a guess, so a value is quoted in the same way for all of them. Knowing the shell only saves quotes.
"""

import re
from functools import lru_cache

from tfdoctor.knowledge.templates import LONGEST_IN_CODE
from tfdoctor.model import Shell

_PLAIN = r"[A-Za-z0-9_@%+=:,./-]+"
_SPECIAL_TO_POWERSHELL = r"^-(?!-).*[.,:]|^@|^--%$|(?<!\w),|,(?!\w)"
"""It cuts `-target=a.b` at the dot, reads `@name` as a variable, and makes an array at a comma."""
_SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b"
"""PowerShell takes the curly ones for quotes too."""
_LIVE_IN_DOUBLE_QUOTES = r'["\u201c\u201d\u201e$`\\!]'


@lru_cache(maxsize=1024)
def is_plain(value: str) -> bool:
    """Whether no shell could run any of `value`, even without quotes."""
    return re.fullmatch(_PLAIN, value) is not None


@lru_cache(maxsize=1024)
def quote(value: str, shell: Shell | None) -> str | None:
    """`value` as one word, or None if no spelling of it is safe in every shell.

    Shells escape a quote in different ways, but all join quoted pieces that follow an unquoted start. So `a["o'b"]`
    becomes `a'["o'"'"'b"]'`: the apostrophe stands in double quotes, and the rest in single ones.
    """
    if len(value) > LONGEST_IN_CODE or not value.isprintable():
        return None
    if is_plain(value):
        return value if shell == "posix" or not re.search(_SPECIAL_TO_POWERSHELL, value) else f"'{value}'"
    if shell == "windows-powershell":
        # It hands a program its arguments as one line, and does not escape the double quotes in them.
        value = re.sub(r'(\\*)"', r'\1\1\\"', value)
    has_quote = any(mark in value for mark in _SINGLE_QUOTES)
    name = re.match(r"-{0,2}[A-Za-z_][A-Za-z0-9_-]*=(?=.)", value)
    start = name[0] if name else ""
    if has_quote and not re.search(_LIVE_IN_DOUBLE_QUOTES, value):
        return f'{start}"{value.removeprefix(start)}"'
    if has_quote and not start:
        if not (letters := re.match(r"[A-Za-z_][A-Za-z0-9_.]*", value)):
            return None
        start = letters[0]
    pieces = re.findall(f"[{_SINGLE_QUOTES}]+|[^{_SINGLE_QUOTES}]+", value.removeprefix(start)) or [""]
    # In fish, a backslash escapes the closing quote.
    if any(piece.endswith("\\") for piece in pieces):
        return None
    return start + "".join(
        f'"{piece}"' if piece.startswith(tuple(_SINGLE_QUOTES)) else f"'{piece}'" for piece in pieces
    )
