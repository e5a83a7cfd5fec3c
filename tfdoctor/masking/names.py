"""Judges by a name whether its value is a secret, and by a value whether it could be one."""

import re
from functools import lru_cache
from typing import Literal

MASK = "REDACTED"

Secrecy = Literal["certain", "possible"]

STEMS = (
    "pas", "pw", "psw", "psk", "pat", "sec", "serc", "tok", "key",
    "credential", "assertion", "connection", "plaint", "webhook",
)  # fmt: skip
"""The name of a secret holds one of these, in lower case."""

# The patterns see a name as words in lower case, joined by `_`. They allow for slips such as `pasword` and `secert`.
_SECRET_KEY = (
    r"(?:api|app|application|access|secret|private|account|shared|master|primary|secondary|client|licen[cs]e|auth"
    r"|admin|encryption|subscription|storage|signing)_?key"
)
_CERTAIN = (
    r"(?:pa?s{1,3}w[ord]{1,4}|pass_?(?:word|ord|phrase|code)|se(?:cre|cer|rce|cr|ce)t|tok(?:en|ne|n)"
    rf"|{_SECRET_KEY}|(?:_|db)(?:pass|pwd?|pat)|\Apwd|(?<![a-z])psk|(?:client_|saml_?)assertion|connection_?string)"
)
_POSSIBLE = r"(?:credential|[a-z0-9]_key|\Apw|\Apass|plaintext)"
# After these words the name still stands for the secret itself: `password_hash`, `db_password_prod`.
_SAME_SECRET = (
    r"s?\d*(?:_?(?:string|binary|value|data|text|plain|pem|material|wo|base|base64|b64|hash|json|map|list|old|new"
    r"|prod|production|dev|test|stage|staging|qa|admin|root|primary|secondary|v?\d+))*"
)
# These words describe a secret, or what sits beside one: `secret_name`, `password_length`.
_DESCRIBING = (
    r"(?:name|arn|ids?|uri|url|endpoint|path|file|dir|type|kind|version|length|size|count|polic(?:y|ies)|ref|from"
    r"|prefix|suffix|description|enabled|required|ttl|days|age|date|time|at|expiry|expiration|format|algorithm"
    r"|usage|spec|mode|method|source|strategy|status|state|region|scope|provider|store|vault|ring|pair|user|username"
    r"|host|port|engine|location|project|namespace|tags|labels|fingerprint|thumbprint|sha\d*|md5|chars|special)s?"
)
_PUBLIC = (
    r"(?:next|page|continuation|idempotency|creation|change|lock|sync|skip|request|unexpected|http|max)_?token"
    r"|(?:public|pub|host|kms|crypto|partition|hash|range|sort|row|tag|s3|object|state|cache|idempotency|foreign"
    r"|index|instance|each|lookup|map|label|condition|context|topology|project|duplicate|invalid)_key"
    r"|pull_secret|(?:first|second|single|one|two|by|proxy)_pass"
)
_WORDS = r"(?:[A-Z]?[a-z]{2,}+(?:[A-Z][a-z]++)*+|[A-Z]++|[a-z]|)(?:\d{1,6}+[a-z]{0,7}+)?"

_PLACEHOLDER = (
    r"(?i)redacted|[*x.…\s]+|null|nil|none|true|false|yes|no|required|optional|enabled|disabled|string"
    r"|[<(\[]+[a-z _-]*[>)\]]*|\(\*?\w+\).*|0xc[0-9a-f]+|\$?\$\{[^{}]*\}?|\$\{\{.*|\$\(.*|%[sqv]"
    r"|(?-i:\$[A-Z_]+|VALUE|(?:YOUR_|NEW_)?(?:PASSWORD|SECRET|TOKEN|KEY)(?:_ID|_NAME)?)|.*aws4_request"
    r"|(?:arn:aws|projects/|/subscriptions/|terraform-\d{20}|ssh-(?:rsa|ed25519) |alias/).*|a[ks]iax+"
)


@lru_cache(maxsize=4096)
def secrecy(name: str) -> Secrecy | None:
    """`certain` for `db_password`. `possible` for `stripe_key` or `secret_id`, which as often hold a mere name."""
    words = _words(name)
    if not may_name_secret(name) or name == "PWD" or re.search(rf"(?:{_PUBLIC})s?\Z", words):
        return None
    if words.endswith(("webhook", "webhook_url")):
        return "possible"
    if re.search(rf"{_CERTAIN}{_SAME_SECRET}\Z", words):
        return "certain"
    # Vault's `secret_id` is a credential, while elsewhere it names a secret.
    if is_descriptive(name) and not name.lower().endswith("secret_id"):
        return None
    return "possible" if re.search(rf"{_CERTAIN}s?_|{_POSSIBLE}{_SAME_SECRET}\Z", words) else None


def may_name_secret(text: str) -> bool:
    """False when no name in the text can be a secret's."""
    return any(map(text.lower().__contains__, STEMS))


def is_descriptive(name: str) -> bool:
    """Whether a key such as `name` or `valueFrom` tells about the secret beside it, rather than holding it."""
    return bool(re.search(rf"(?:\A|_){_DESCRIBING}\Z", _words(name)))


def is_secret(name: str, value: str) -> bool:
    level = secrecy(name)
    return level == "certain" or (level == "possible" and looks_random(value))


def looks_random(value: str) -> bool:
    """`x7Kq2mVb` does. `prod/app-db`, `DB_PASSWORD`, `eu-west-1`, a file's name and a sentence do not."""
    if len(value) < 6 or re.search(r"\.[a-z]{2,7}\Z|\A(?:~|\.{0,2})/|\$\{", value):
        return False
    pieces = re.split(r"[\s_./:,-]+", value[:200])
    # A name often has a short generated part: `orders-3f2a9c`.
    word = f"{_WORDS}|[a-z0-9]{{1,8}}" if len(pieces) > 1 else _WORDS
    return not all(re.fullmatch(word, piece) for piece in pieces)


def is_placeholder(value: str) -> bool:
    """Whether it only stands for a secret, as `(sensitive value)`, `$TOKEN` or an ARN does."""
    return value.endswith((MASK, f"{MASK}]")) or bool(re.fullmatch(_PLACEHOLDER, value))


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[.-]", "_", name).lower()
