"""Near names. Everything that suggests one name for another asks here."""

from tfdoctor.spelling.near_names import (
    NearName,
    contrast,
    differ_in_number,
    lookalikes,
    misspelling,
    nearest,
    related,
    same_letters,
)

__all__ = [
    "NearName", "contrast", "differ_in_number", "lookalikes", "misspelling", "nearest", "related", "same_letters",
]  # fmt: skip
