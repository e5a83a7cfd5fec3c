"""Numbers as text. They are held as exact fractions; Terraform's are binary, with up to 512 bits."""

import re
from decimal import Decimal, localcontext
from fractions import Fraction

from tfdoctor.evaluator.values.value import Number

LARGEST = 2**63
"""Arithmetic beyond this is left unknown, since Terraform may round it."""
_MOST_DIGITS = 15
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,40}\.?[0-9]{0,40}|\.[0-9]{1,40})(?:[eE][+-]?[0-9]{1,2})?")
_NUMBER_LIKE = re.compile(r"[+-]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eEpP][+-]?[0-9]+)?|[Ii]nf)")


def parse(text: str) -> Number | None:
    """None for what is no number, and for forms that we leave alone: see `may_be_number`."""
    if not _DECIMAL.fullmatch(text):
        return None
    amount = int(text) if text.isdigit() else Fraction(text)
    return None if amount == 0 and text[0] == "-" else amount


def may_be_number(text: str) -> bool:
    return _NUMBER_LIKE.fullmatch(text) is not None


def is_exact(amount: Number) -> bool:
    """Whether binary holds it exactly. 0.1 is rounded, so `10 * 0.1` need not be 1."""
    denominator = amount.denominator
    return denominator & (denominator - 1) == 0 and abs(amount.numerator) < LARGEST and denominator < LARGEST


def to_text(amount: Number) -> str | None:
    """None where the digits depend on Terraform's precision, as for 1/3."""
    if amount.denominator == 1:
        return str(amount)
    with localcontext(prec=_MOST_DIGITS):
        decimal = Decimal(amount.numerator) / amount.denominator
    return f"{decimal:f}" if Fraction(decimal) == amount else None
