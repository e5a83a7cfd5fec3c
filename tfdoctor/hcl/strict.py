"""The second parser. It has no error recovery and takes 0.3 s to load, so it stays off the keystroke path."""

import json
from functools import lru_cache


def accepts(text: str, *, is_json: bool = False) -> bool:
    """Whether python-hcl2 parses the text. It rejects some valid code, and does not look into heredocs."""
    return first_error(text, is_json=is_json) is None


@lru_cache(maxsize=64)
def first_error(text: str, *, is_json: bool = False) -> tuple[int, int] | None:
    """The line and column at which it gives up."""
    if is_json:
        try:
            json.loads(text)
        except (ValueError, RecursionError) as error:
            return getattr(error, "lineno", 1), getattr(error, "colno", 1)
        return None

    import hcl2
    from lark.exceptions import UnexpectedInput

    try:
        hcl2.parses_to_tree(text.replace("\r\n", "\n") + "\n")
    except UnexpectedInput as error:
        return max(error.line or 1, 1), max(error.column or 1, 1)
    return None
