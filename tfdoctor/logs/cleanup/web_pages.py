"""What a web page, an email or a word processor did to a log: entities, tags and curly quotes."""

import re
from collections.abc import Sequence

from tfdoctor.logs.patterns import Pattern

_ENTITY = Pattern(r"&(?:amp;)*(?:[A-Za-z]{2,8}|#\d{1,7}|#[xX][\da-fA-F]{1,6});", "&")
_ESCAPED_QUOTE = Pattern(r"&(?:amp;)*(?:quot|#0*34|#x0*22);", "&")
_BREAK = Pattern(r"(?i)<br ?/?>|</(?:p|div)>", "<")
_TAG = Pattern(r"(?i)</?(?:span|font|div|p|pre|code|samp|b|u|i|strong|em)(?: [a-z-]+=[^<>]{0,300})?>", "<")
_SOURCE_LINE = Pattern(r"(?:^|[\s│|;])\d{1,9}:(?: |&nbsp;)")
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
_CURLY = Pattern("(?<!â)[“”„‘’]", *"“”„‘’")
"""After `â` it is a part of a box character that was read in the wrong code page."""


def restored(lines: Sequence[str]) -> Sequence[str]:
    """The lines as they were printed. A `<br>` within one becomes a carriage return, which later splits it.

    Entities and curly quotes can be the user's own, and even the error, as in `version = "~&gt; 1.0"`. So the code
    that a diagnostic quotes is changed only if the text around it shows the same treatment.
    """
    whole = "\n".join(lines)
    if (_ENTITY.search(whole) or _BREAK.search(whole) or _TAG.search(whole)) and any(map(_shows_html, lines)):
        lines = [_from_html(line) for line in lines]
        whole = "\n".join(lines)
    if not whole.isascii() and _CURLY.search(whole) and "Curly quotes" not in whole and any(map(_shows_curling, lines)):
        lines = [line if '"' in line else _straightened(line) for line in lines]
    return lines


def _shows_html(line: str) -> bool:
    text = _TAG.remove(_BREAK.remove(line))
    if _ESCAPED_QUOTE.search(text):
        return '"' not in text
    if line.endswith(("<br>", "<br/>", "<br />")) or "<br" in line.partition("Error: ")[2].partition(" line ")[0]:
        return True
    return not _SOURCE_LINE.search(text) and "<" not in text and (text != line or bool(_ENTITY.search(text)))


def _from_html(line: str) -> str:
    text = _BREAK.compiled.sub("\r", _TAG.remove(line.replace("</p>", "<br><br>").replace("</div>", "<br>")))
    if '"' not in text or not _ESCAPED_QUOTE.search(text):
        text = _ENTITY.compiled.sub(_character, text)
    return text.replace("\n", "\r").rstrip("\r")


def _character(entity: re.Match[str]) -> str:
    """It may have been escaped more than once, as `&amp;quot;` was."""
    import html

    return html.unescape(entity[0].replace("amp;", "", entity[0].count(";") - 1))


def _straightened(line: str) -> str:
    return _CURLY.compiled.sub(lambda quote: quote[0].translate(_STRAIGHT), line)


def _shows_curling(line: str) -> bool:
    return '"' not in line and bool(_CURLY.search(line)) and not _SOURCE_LINE.search(line)
