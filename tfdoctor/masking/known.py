"""Masks values that are known to be secret, wherever a text quotes them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tfdoctor.masking.credentials import mask_secrets, masked, merged
from tfdoctor.masking.names import is_placeholder, looks_random
from tfdoctor.masking.rules import Found, positions

_SHORTEST_CUT = 12
"""The start of a secret that was cut short is recognised from this length on."""
_LONGEST_REMEMBERED = 2000


class Secrets(NamedTuple):
    """What must not be shown with one finding, beyond what `mask_secrets` recognises by itself."""

    anywhere: frozenset[str] = frozenset()
    """Values that no text holds by chance."""
    as_values: frozenset[str] = frozenset()
    """Masked only in quotes or after `=`, `got` or `#`, since `admin` or `1234` may as well be a word of the advice."""
    lines: Mapping[str, str] = {}
    """Lines of source, without the white space around them, and how each is shown."""

    def mask(self, text: str) -> str:
        if self.lines:
            text = "\n".join(map(self._line, text.split("\n")))
        if self.anywhere or self.as_values:
            found = [each for value in self.anywhere for each in _quotations(value, text)]
            found += [each for value in self.as_values if value in text for each in _as_value(value, text)]
            text = masked(text, merged(found))
        return _remembered(text) if len(text) <= _LONGEST_REMEMBERED else mask_secrets(text)

    def are_in(self, code: str) -> bool:
        """For a piece of source, which may start or end in the middle of a line."""
        quoted = (value for value in self.as_values if value in code and re.search(r"\w", value))
        return self.mask(code) != code or any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", code) for each in quoted)

    def _line(self, line: str) -> str:
        # In a preview, a sign comes first.
        for code in (line.strip(), line[1:].strip() if line.startswith(("-", "+")) else ""):
            if code in self.lines:
                return line.replace(code, self.lines[code])
        return line


def unmistakable(values: Iterable[str]) -> frozenset[str]:
    """Those that can be masked anywhere, in each form that they take: as written, unescaped, and line by line."""
    forms = {
        line.strip()
        for value in values
        for form in (value, _unescaped(value), value.replace("\\", "\\\\").replace('"', '\\"'))
        for line in form.split("\n")
    }
    return frozenset(form for form in forms if _is_unmistakable(form))


@lru_cache(maxsize=1024)
def _is_unmistakable(value: str) -> bool:
    if len(value) < 6 or is_placeholder(value) or value.startswith("-----") or not re.search(r"\w{3}", value):
        return False
    return looks_random(value) or not re.fullmatch(r"[A-Za-z][a-z]{0,11}|[A-Z]{1,12}", value)


def _unescaped(value: str) -> str:
    return re.sub(r'\\([\\"n])', lambda found: found[1].replace("n", "\n"), value).replace("$${", "${")


def _quotations(value: str, text: str) -> Iterator[Found]:
    """Whole, wrapped at its spaces, or cut short."""
    head = value[:_SHORTEST_CUT].split()[0]
    for start in positions(head, text):
        end = start
        for word in re.findall(r"\s+|\S", value):
            if word.isspace() and text[end : end + 1].isspace():
                end += len(text[end : end + 80]) - len(text[end : end + 80].lstrip())
            elif text.startswith(word, end):
                end += len(word)
            else:
                if end - start >= _SHORTEST_CUT and (end == len(text) or text.startswith(("...", "`"), end)):
                    yield Found(start, end)
                break
        else:
            # `app_user` inside `aws_iam_user.app_user` is a name.
            in_a_name = re.match(r"[\w.-]", text[start - 1 : start]) or re.match(r"[\w-]", text[end : end + 1])
            if not in_a_name or looks_random(value):
                yield Found(start, end)


def _as_value(value: str, text: str) -> Iterator[Found]:
    for start in positions(value, text):
        end = start + len(value)
        lead, following = text[max(0, start - 6) : start], text[end : end + 1]
        is_quoted = lead.endswith(tuple("\"'“‘`")) and following in tuple("\"'”’`\\")
        if is_quoted or (
            lead.endswith(("=", "= ", "got ", "got: ", "#", "# ", "// ")) and not re.match(r"[\w-]", following)
        ):
            yield Found(start, end)


@lru_cache(maxsize=1024)
def _remembered(text: str) -> str:
    """An editor shows the same findings after each keystroke, and like findings share most of their advice."""
    return mask_secrets(text)
