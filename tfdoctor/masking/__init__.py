"""Takes secrets, and on request identities, out of text. Lines are never added or removed."""

from tfdoctor.masking.credentials import mask_secrets

__all__ = ["anonymise", "mask_secrets"]


def anonymise(text: str) -> str:
    """Masks credentials, and replaces accounts, people, addresses and hosts with consistent stand-ins."""
    from tfdoctor.masking.redaction import Redaction

    return "".join(Redaction().stream([text]))
