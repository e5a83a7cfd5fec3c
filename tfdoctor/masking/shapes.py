"""Finds credentials that are known by their own shape, or by the URL, header or command around them."""

import re
from collections.abc import Iterator

from tfdoctor.masking.names import looks_random
from tfdoctor.masking.rules import QUOTE, SPACE, WRAP, Found, Rule, positions
from tfdoctor.masking.vocabulary import vocabulary

_BLOB = r"[\w+/=.~%-]"
_ARGUMENTS = r"(?=\s)[^;|&]{0,300}?\s"
_ARGUMENT = r"""[^\s"'\\\x1b]++"""
_PIPED = r"""\\?["']? ?\|[^|;\n]{0,200}?"""
_QUOTED = rf"(?P<quote>{QUOTE})(?P<secret>(?:(?!(?P=quote))[^\r\n])++)"

_LONG_TEXT = 10_000
_REACH = 600
"""How far from its literal, in characters, a match may lie. It always has the rest of the last line."""


def _is_opaque(match: re.Match[str]) -> bool:
    """Whether the text after a word such as `Basic` is a credential, and not the next word of a sentence."""
    value = match["secret"].rstrip(".")
    return len(value) >= 8 and not re.fullmatch(r"(?:[A-Z]?[a-z]{2,}[-/._]?){1,5}+=?", value)


def _is_random(match: re.Match[str]) -> bool:
    return looks_random(match["secret"]) and not re.search("/|%2F", match["secret"][:16])


def _is_encoded_key(match: re.Match[str]) -> bool:
    from base64 import b64decode

    return b"PRIVATE" in b64decode(match["secret"][:48])


def _shape(kind: str, literals: str, prefix: str, rest: str) -> Rule:
    """The prefix stays, because it tells which kind of credential was used."""
    return Rule(kind, tuple(literals.split()), f"(?:{prefix})(?P<secret>{rest})")


_RULES = (
    Rule("private key", ("ls0tls1crudjti",), r"(?P<secret>LS0tLS1CRUdJTi[A-Za-z0-9+/]{40,}+=*)", _is_encoded_key),
    _shape("cloud key", "akia asia", "A[KS]IA", r"[A-Z0-9]{16}(?![A-Z0-9])"),
    _shape("cloud key", "akia asia", r"A[KS]IA[A-Z0-9]{16}[\s,:]{1,4}", r"[A-Za-z0-9+/]{40}(?![\w+/])"),
    _shape("cloud key", "aiza gocspx-", "AIza|GOCSPX-", r"[\w-]{28,}+"),
    _shape("cloud key", "7q~ 8q~", "", r"[\w~.-]{3}[78]Q~[\w~.-]{30,}+"),
    _shape("cloud key", "keyname +ast", r"(?<![\w+/:-])", r"[A-Za-z0-9+/]{86}=="),
    _shape("token", "jb3jpz2lu zxivyxdz", "", rf"(?:IQoJb3JpZ2lu|F[wQ]o[DG][YZ]XIvYXdz){_BLOB}{{20,}}+"),
    _shape("token", "ya29. 1//0 k8s-aws-v1.", r"ya29\.|1//0|k8s-aws-v1\.", r"[\w.-]{20,}+"),
    _shape("token", "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "gh[pousr]_|github_pat_", r"(?![a-z_]{22})\w{22,}+"),
    _shape("token", "glpat- glrt- gldt- glptt- glcbt-", "gl(?:pat|rt|dt|ptt|cbt)-", r"[\w.-]{20,}+"),
    _shape("token", "xox xapp-", r"(?:xox[abeprs]|xapp)-(?=\d)", r"[\w-]{10,}+"),
    _shape("token", "hooks.slack.com", r"hooks\.slack\.com/\w{1,12}/", r"[\w/]{20,}+"),
    _shape("token", "/api/webhooks/", r"/api/webhooks/\d{1,24}/", r"[\w-]{20,}+"),
    _shape("token", "/webhookb2/", "/webhookb2/", r"[\w@/-]{20,}+"),
    _shape("token", "sg.", r"\bSG\.", r"[\w-]{16,}+\.[\w-]{16,}+"),
    _shape("token", "glsa_ glc_ shpat_ tskey- nrak-", r"\b(?:glsa_|glc_|shpat_|tskey-|NRAK-)", r"[\w=-]{24,}+"),
    _shape("token", "age-secret-key-", "AGE-SECRET-KEY-", r"\w{40,}+"),
    Rule("token", ("key=", "code="), rf"(?:[?&]|&amp;|u0026)(?:key|code)=(?P<secret>{_BLOB}{{16,}}+)", _is_random),
    _shape("token", ".atlasv1.", "", r"[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{20,}+"),
    _shape("token", "hvs. hvb. hvr.", r"hv[sbr]\.", r"(?![a-z_-]{20})[\w-]{20,}+"),
    _shape("token", "_v1_ dapi", "do[opr]_v1_|dapi", "[0-9a-f]{32,}+"),
    _shape("token", "k_live_ k_test_ npm_ dckr_pat_", "[sr]k_(?:live|test)_|npm_|dckr_pat_", "[A-Za-z0-9]{24,}+"),
    _shape("token", "sk-ant- sk-proj- pypi-age", "sk-(?:ant|proj)-|pypi-(?=AgE)", r"[\w-]{40,}+"),
    Rule("token", ("eyj",), r"(?P<secret>eyJ[\w-]{8,}+(?:\.[\w-]++){0,4})", lambda match: "." in match[0]),
    _shape(
        "password",
        ":/ :\\/",
        # A URL that was taken for a path has lost a slash.
        r"""(?::\\?/\\?/|(?<=[a-z]{3}):/)[^\s/:@"']{0,128}+:(?!\d{1,5}[/?])""",
        r"""[^\s/"]{1,256}(?=@[\w\[$])|[^\s@"]{1,256}+(?=@\w)""",
    ),
    # Programs that take a password under a flag of one letter, which a provisioner's error quotes.
    _shape("password", "curl", rf"""curl{_ARGUMENTS}(?:-u|--user){WRAP}["']?[^\s:"']{{1,128}}+:""", _ARGUMENT),
    _shape("password", "mysql mariadb", rf"""(?:mysql|mariadb)\w{{0,8}}{_ARGUMENTS}-p["']?""", _ARGUMENT),
    _shape("password", "sshpass login", rf"""(?:sshpass|(?<=\w )login){_ARGUMENTS}-p\s{WRAP}["']?""", _ARGUMENT),
    _shape("password", "redis-cli", rf"""redis-cli{_ARGUMENTS}-a\s{WRAP}["']?""", _ARGUMENT),
    _shape("password", "sqlcmd bcp", rf"""(?:sqlcmd|\bbcp){_ARGUMENTS}-P{WRAP}["']?""", _ARGUMENT),
    _shape("password", "mongo", rf"""\bmongo(?:sh|dump|restore)?{_ARGUMENTS}-p\s{WRAP}["']?""", _ARGUMENT),
    _shape("password", "ldap", rf"""\bldap(?:search|add|modify){_ARGUMENTS}-w\s{WRAP}["']?""", _ARGUMENT),
    _shape("password", "htpasswd", r"htpasswd -\w{0,4}b\w{0,4} \S{1,200} \S{1,80} [\"']?", _ARGUMENT),
    _shape("password", "chpasswd", r"""echo \\?["']?[\w-]{1,40}:""", rf"{_ARGUMENT}(?={_PIPED}chpasswd)"),
    _shape("password", "-stdin", r"""echo (?:-n )?\\?["']?""", rf"{_ARGUMENT}(?={_PIPED}-stdin)"),
    _shape("password", "jdbc:oracle", r"jdbc:oracle:\w{1,8}:\w{1,64}/", r"[^\s@]{1,128}+(?=@)"),
    Rule("password", ("convertto-securestring",), rf"(?i)convertto-securestring (?:-string )?{_QUOTED}"),
    Rule("password", ("identified ",), rf"(?i)identified (?:with \w{{1,40}} )?(?:by|as){WRAP}{_QUOTED}"),
    _shape("password", "$2a$ $2b$ $2y$ $5$ $6$", r"\$(?:2[aby]|[56])\$", r"[\w./$=]{40,}+"),
    _shape("password", "@tcp(", r"\w:", r"""[^\s:"]{1,128}(?=@tcp\()"""),
    _shape("token", "://", "https?://", r"[\w-]{24,256}+(?=(?::x-oauth-basic|:REDACTED|:)?@)"),
    Rule(
        "token",
        ("authorization",),
        rf"(?i)authorization(?:{QUOTE})?{SPACE}[:=]{SPACE}(?:\[\]string\{{|\[)?(?:{QUOTE})?"
        rf"(?:(?:bearer|basic|token|negotiate|ntlm|ssws|apikey|sharedkey(?:lite)? \w{{1,40}}:|aws \w{{1,40}}:){WRAP})?"
        rf"(?!AWS4-|AADSTS)(?P<secret>{_BLOB}++)(?!:)",
        _is_opaque,
    ),
    Rule(
        "token",
        ("bearer",),
        rf"(?i)bearer(?=\s){WRAP}(?!\w{{1,20}}=[\"\\\w])(?P<secret>{_BLOB}++)",
        _is_opaque,
    ),
    Rule(
        "cookie",
        ("cookie",),
        rf"""(?i)cookie(?:{QUOTE})?[:=] ?\[?(?:{QUOTE})?(?=[\w.-]{{1,80}}=)(?P<secret>[^\r\n"\\\]]++)""",
    ),
    _shape("signature", "signature= sig=", r"(?:Signature|(?:[?&;\"]|u0026)(?:sig|signature))=", rf"{_BLOB}{{16,}}+"),
    _shape("secret", "/secrets/", r'"value": ?"', r'[^"\n]{1,8192}+(?=",[^{}]{0,200}?"id": ?"[^"]{0,200}/secrets/)'),
    _shape("secret", 'auth": auth\\', rf"""auth(?<=["']auth){QUOTE}: ?{QUOTE}""", r"[A-Za-z0-9+/=]{12,}+"),
)
LITERALS = frozenset(literal for rule in _RULES for literal in rule.literals)


def find(text: str, lowered: str) -> Iterator[Found]:
    for rule, literals in _present(lowered):
        pattern = re.compile(rule.pattern)
        for start, end in _surroundings(literals, lowered):
            for match in pattern.finditer(text, start, end):
                yield from rule.found(match)


def _present(lowered: str) -> Iterator[tuple[Rule, list[str]]]:
    words = vocabulary(lowered) if len(lowered) > _LONG_TEXT else lowered
    present = {literal for literal in LITERALS if literal in (lowered if " " in literal else words)}
    for rule in _RULES if present else ():
        if literals := [literal for literal in rule.literals if literal in present]:
            yield rule, literals


def _surroundings(literals: list[str], lowered: str) -> list[tuple[int, int]]:
    """The stretches of whole lines around the literals, so that a slow pattern never reads all of a large log."""
    stretches: list[tuple[int, int]] = []
    for position in sorted(position for literal in literals for position in positions(literal, lowered)):
        reached = stretches[-1][1] if stretches else 0
        if position + _REACH <= reached or reached == len(lowered):
            continue
        end = lowered.find("\n", position + _REACH) + 1 or len(lowered)
        if stretches and position - _REACH <= reached:
            stretches[-1] = (stretches[-1][0], end)
        else:
            stretches.append((max(lowered.rfind("\n", reached, max(0, position - _REACH)) + 1, reached), end))
    return stretches
