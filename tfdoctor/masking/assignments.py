"""Finds the value that follows a secret's name: in HCL, JSON, XML, YAML, SQL, a command line or a provider's error."""

import re
from collections.abc import Callable, Iterator

from tfdoctor.masking import documents
from tfdoctor.masking.names import STEMS, is_secret, looks_random, secrecy
from tfdoctor.masking.rules import COLOUR, QUOTE, SPACE, WRAP, Found, Rule, before, positions

_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789_-"
_LONGEST_NAME = 80

# A string at any depth of escaping, to its end or the line's.
_ANY_STRING = rf"(?P<quote>{QUOTE})(?P<secret>(?:(?!(?P=quote))(?:\\++[^\r\n]|[^\\\r\n]))*+)"
# A quote before a space or `, ` closes another string, as in `msg="enter the password:" level=info`.
_STRING = rf"(?!{QUOTE}(?:\s|[,)\]}}][\s\"\\])){_ANY_STRING}"
# A separator ends the value only where another setting, or nothing, follows it: `a&b=c`, but not `a&b`.
_BARE = r"""(?P<secret>(?:[^\s"'`\\&;,<>\x1b“‘]|[&;,](?![\w. -]{1,40}=|[\s&"'\\]|\Z|(?:quot|amp|lt|\#3\d);))++)"""
_SIGN = rf"{QUOTE}?{SPACE}(?:=>|:?=|:|(?<= )is ){WRAP}(?:\[\]string\{{|\[|cty\.StringVal\(|sensitive\()?"
_CTY_STRING = r'cty\.StringVal\(\\*"(?P<{}>(?:(?!\\*"\))[^\r\n])*+)\\*"\)'.format
_SAME_SENTENCE = rf"(?:(?!Error:|\n{SPACE}│?{SPACE}\r?\n)[\s\S]){{0,400}}?"
_EXPRESSION = (
    r"(?:var|local|module|data|each|self|dependency|ephemeral|[a-z0-9]+_\w+)\.[A-Za-z_].*|[a-z_][\w:.]*\(.*|cty\..*"
    r"|[\[{(].*"
)


def _is_assigned_secret(match: re.Match[str]) -> bool:
    value = match["secret"]
    return not re.fullmatch(_EXPRESSION, value) or bool(
        re.fullmatch(r"[\[{(][^.()\[\]]+", value) and looks_random(value[1:].rstrip("}"))
    )


def _is_flag_secret(match: re.Match[str]) -> bool:
    is_flag = re.search(r"(?<![\w-])--?[A-Za-z-]+\Z", before(match))
    return bool(is_flag) and _is_assigned_secret(match) and not re.fullmatch(r"[a-z]{1,8}\W?", match["secret"])


def _is_stated_secret(match: re.Match[str]) -> bool:
    """Tells `password: hunter2` from prose such as `reading token: unexpected EOF`, and from HCL expressions."""
    value, text = match["secret"], match.string
    if (
        not _is_assigned_secret(match)
        or value.endswith((":", "..."))
        or re.search(r"://|\A@?[a-z_.]+=[^=]|\A\w+:\[", value)
        or value.startswith(("/", "./", "~/"))
    ):
        return False
    if re.fullmatch(
        r"[A-Z]{2,8}\d+\.?|\d{1,5}\W?|[\d:TZ.+-]{10,}|(?:[A-Z][a-z]+\d*){1,8}(?:Exception|Error)\.?", value
    ):
        return False
    if re.search(r"\d", value) and len(value) >= 6:
        return True
    if re.search(r"(?i)pass\w*\Z", before(match)) and looks_random(value):
        return True
    opens_line = re.search(r"(?:\n|\A|\]|: )[\s│]*+[\w-]*+\Z", before(match))
    ends_line = text[match.end() : match.end() + 1] in ("", "\r", "\n")
    return bool(opens_line and ends_line and ":" in match["sign"] and len(value) > 3)


def _is_rejected_value(match: re.Match[str]) -> bool:
    """Whether a provider speaks of an argument, and quotes its value rather than its length or type."""
    is_argument = re.search(
        r"""(?:expected|(?:length|value) of|value for|Attribute|Error:|\A)\s*\\?"?[\w.\[\]]+\Z|["_][\w.]+\Z""",
        before(match),
    )
    return bool(is_argument) and not re.fullmatch(
        r"\d{1,3}(?: \w+)?\.?|(?:an? )?(?:empty|number|bool).*", match["secret"]
    )


def _rule(
    literals: str, pattern: str, accept: Callable[[re.Match[str]], bool] | None = None, *, lead: str = ""
) -> Rule:
    return Rule("secret", tuple(literals.split()), pattern, accept, lead)


# Each is tried where the text after the name, less quotes and spaces, starts with one of its literals.
_VALUES = (
    _rule("= : is", _SIGN + _STRING),
    _rule("= :", rf"(?:[ \t]{{1,80}}= |{QUOTE}: ?)(?={QUOTE} \S){_ANY_STRING}"),
    _rule("= :", rf"”?{SPACE}[=:]{SPACE}[“‘„](?P<secret>[^“”’\"\r\n]++)"),
    # The new value in a plan's `"old" -> "new"`.
    _rule("= :", rf'{_SIGN}"[^"\n]{{0,256}}+"{SPACE}[=-]>{SPACE}{_STRING}'),
    _rule(
        ":",
        rf"\S{{0,80}}: was{WRAP}(?:{_CTY_STRING('secret')}|null),{WRAP}but{WRAP}now{WRAP}(?:{_CTY_STRING('second')})?",
    ),
    _rule("= %3d :[", rf"(?:=(?![=>])|%3D|:(?=\[))(?:\[(?=[\w+/=.-]{{12}}))?{_BARE}", _is_assigned_secret),
    # In a connection string, and in a quoted argument of a command, a value may hold spaces.
    _rule(
        "=",
        r"""=(?P<secret>\{[^}\r\n]{1,200}\}|[^\s;"'\\][^;"\\\r\n]{0,200}+(?=[;"])"""
        # The last setting has no separator after it, and an error's next clause starts with a colon.
        r"""|[^\s;"'\\](?:(?!: )[^;"'`\\\r\n\x1b]){0,200}+)""",
        lead=r"=[^;\s][^;\n]*; ?\w+\Z",
    ),
    _rule(
        "=",
        r'=(?P<secret>(?:\\.|[^"\\\r\n])++)',
        lead=r'(?:-var|-backend-config|--set|-e)(?:", "|[ =]"|=)(?<!r=(?!"))[\w.-]+\Z|"-var=[\w-]+\Z',
    ),
    _rule("=", r"=(?P<secret>[^'\r\n]++)", lead=r"(?:-var|-backend-config|--set|-e)[ =]'[\w.-]+\Z|'-var=[\w-]+\Z"),
    _rule(": =", rf"(?P<sign>:[ \t]{{1,40}}|[ \t]{{1,40}}= ?){_BARE}", _is_stated_secret),
    # T-SQL's `PASSWORD = N'hunter2'`, and an indented line of YAML, whose value may hold spaces.
    _rule("=", rf" ?= ?N(?='){_STRING}"),
    _rule(
        ":", r": (?P<secret>\w[^\s:]*+(?: [^\s:#]++){1,5}+)(?=\r?\n)", lead=r"(?i)(?:\A|\n) ++\w*pass(?:word|phrase)\Z"
    ),
    _rule(">", r">(?P<secret>[^<>\r\n]{1,8192}+)</"),
    # A name and its value given apart: a container's environment, in JSON, HCL or YAML.
    _rule(", value", rf"(?i){QUOTE},?{WRAP}{QUOTE}?value{_SIGN}{_STRING}"),
    _rule("value:", rf"""\r?\n{WRAP}value: ["']?(?P<secret>[^\r\n"']++)""", lead=r"name: [\w.-]+\Z"),
    _rule(
        "{",
        rf'" \{{(?:[^{{}}]|\{{[^{{}}]{{0,200}}\}}){{0,400}}?(?:default|value){SPACE}={SPACE}{_STRING}',
        lead=r'(?:variable|output) "[\w-]+\Z',
    ),
    # The line that an error quotes from the block of a variable or output.
    _rule(
        ":",
        rf'":(?:{WRAP}\d{{1,6}}:[^\n]*+){{0,8}}?{WRAP}\d{{1,6}}:{SPACE}(?:default|value){SPACE}={SPACE}{_STRING}',
        lead=r'in (?:variable|output) "[\w-]+\Z',
    ),
    _rule("(", rf"""{QUOTE}? \((?={QUOTE}){_STRING}"""),
)
_FLAG = _rule("", rf"""(?: ["']?|", ")(?![-=]){_BARE}""", _is_flag_secret)
_SQL = _rule("", rf"(?i) [EN]?(?='){_STRING}", lead=r"(?i)\b(?:with|set|login|encrypted|(?:user|role) \S+) password\Z")
_REJECTED = (
    # `expected length of password to be in the range (8 - 64), got hunter2`
    _rule(
        "got",
        rf"""(?!:){_SAME_SENTENCE}[\s,]got:?(?=\s){WRAP}(?!\\*["']){SPACE}(?P<secret>[^\r\n\x1b"\\]++)""",
        _is_rejected_value,
    ),
    _rule("got", rf"(?!:){_SAME_SENTENCE}[\s,]got:?(?=\s){WRAP}{_ANY_STRING}", _is_rejected_value),
    # `"password" cannot be longer than 41 characters: "hunter2"`
    _rule("must can", rf'\\*" (?:must|can)[^"\n]{{0,200}}: (?=\\*"){_STRING}'),
)
_INDEX = r'(?:\[(?:\d{1,6}|\\*"[^"\n]{1,80}")\]){1,4}'
_COLLECTION = (
    rf"{QUOTE}?{SPACE}[=:]{SPACE}(?:\w{{1,16}}\(|cty\.\w{{1,16}}\((?:map\[string\]|\[\])cty\.Value)?(?=[\[{{])"
)
_HEREDOC = rf"{SPACE}={SPACE}<<-?(?P<marker>\w++)"


def find(text: str, lowered: str) -> Iterator[Found]:
    # A rule never looks again at text that it has matched, which keeps the time linear.
    reached: dict[str, int] = {}
    for start, word_end in _names(lowered):
        end = word_end
        name = text[start:end].lstrip("-")
        # What ends in `\n` is the text of a string that was escaped.
        name = name[1:] if text[start - 1 : start] == "\\" else name
        # In `tls.key` and `db.pass`, the last word says too little alone.
        name = f"x_{name}" if text[start - 1 : start] == "." and not lowered.endswith("each.", 0, start) else name
        if not secrecy(name):
            continue
        # An element of a secret is one too: `passwords["admin"]`.
        if text.startswith("[", end) and (index := re.compile(_INDEX).match(text, end)):
            end = index.end()
        after = lowered[end : end + 420]
        sign = re.sub(rf"\A(?:[\s\\\"'?]|&quot;|&#3[49];|{COLOUR})+", "", after[:120])
        for rule in _rules_for(lowered[start:word_end], after, sign):
            if (rule.lead and not re.search(rule.lead, text[max(0, end - 100) : end])) or end < reached.get(
                rule.pattern, 0
            ):
                continue
            if match := re.compile(rule.pattern).match(text, end):
                found = [each for each in rule.found(match) if is_secret(name, text[each.start : each.end])]
                reached[rule.pattern] = match.end() if found or len(match[0]) > 1000 else 0
                yield from found
        if sign.startswith(("=", ":")) and end >= reached.get(_COLLECTION, 0):
            found = list(_in_long_value(name, text, end, sign[1:].lstrip()))
            reached[_COLLECTION] = found[-1].end if found else 0
            yield from found


def _names(lowered: str) -> Iterator[tuple[int, int]]:
    """The words that hold a stem of a secret's name."""
    word, end = re.compile(r"[a-z0-9_-]*+"), 0
    for position in sorted(position for stem in STEMS for position in positions(stem, lowered)):
        if position >= end and (rest := word.match(lowered, position)):
            lead = lowered[max(0, position - _LONGEST_NAME) : position]
            start, end = position - len(lead) + len(lead.rstrip(_NAME_CHARACTERS)), rest.end()
            if end - position < _LONGEST_NAME:
                yield start, end


def _rules_for(name: str, after: str, sign: str) -> Iterator[Rule]:
    yield from (rule for rule in _VALUES if sign.startswith(rule.literals))
    if name.startswith("-"):
        yield _FLAG
    if name == "password" and "'" in after[:3]:
        yield _SQL
    yield from (rule for rule in _REJECTED if any(literal in after for literal in rule.literals))


def _in_long_value(name: str, text: str, end: int, value: str) -> Iterator[Found]:
    """In a list, map or heredoc. `value` is how it starts."""
    if value.startswith("<<") and (heredoc := re.compile(_HEREDOC).match(text, end)) and secrecy(name) == "certain":
        closing = max(text.find(heredoc["marker"], heredoc.end(), heredoc.end() + documents.LONGEST), 0)
        lines = re.compile(rf"(?m)^(?:[ \t│]|{COLOUR}|\d+:|[-+~] )*+([^\r\n\x1b]++)").finditer(
            text, heredoc.end(), closing
        )
        yield from (Found(*line.span(1)) for line in lines if not line[1].startswith("-----"))
    elif ("[" in value[:20] or "{" in value[:20]) and (opening := re.compile(_COLLECTION).match(text, end)):
        yield from documents.in_collection(name, text, opening.end())
