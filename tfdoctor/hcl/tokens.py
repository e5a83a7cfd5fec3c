"""Splits native syntax into tokens, and names the slips that show in the characters alone.

Parsers say only that text is wrong. This and `faults` say what the writer did, for text that is known to be wrong.
"""

import re
from typing import NamedTuple

Repair = tuple[tuple[int, int, str], ...]


class SyntaxFault(NamedTuple):
    """A slip of a known kind, such as `curly-quotes`. Offsets count characters."""

    kind: str
    start: int
    end: int
    """`start` and `end` are where Terraform notices it."""
    origin: int
    """Where it was made, which for anything left open is earlier."""
    repair: Repair = ()
    """Ranges with their new text, where there is one evident way to mend it."""


class Token(NamedTuple):
    kind: str
    """`word`, `string`, `newline`, `operator`, or else the punctuation itself. A whole template is one string."""
    start: int
    end: int


_CODE = re.compile(
    r"""(?P<conflict>^(?:<{7}|={7}|>{7}|\|{7})(?=\s|\Z).*)
    |(?P<skip>[ \t\r]+|\#.*|//.*|/\*(?s:.*?)\*/)|(?P<comment>/\*(?s:.*))|(?P<newline>\n)
    |(?P<word>\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|\w[\w-]*(?:::\w[\w-]*)*)|(?P<quote>")
    |<<-?(?P<heredoc>\w[\w-]*)(?P<trailing>.*)
    |(?P<curly>[“”„][^"“”\n]*["“”]?|[‘’][^'‘’\n]*['‘’]?)|(?P<single>'[^'\n]*'?)|(?P<bare>\$\{[^{}\n]*\}?)
    |(?P<operator>==|!=|<=|>=|=>|&&|\|\||\.\.\.|[-+*/%<>!?~])|(?P<mark>[][(){}=,:.])
    |(?P<invisible>[\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]+)|(?P<other>`+|.)""",
    re.VERBOSE | re.MULTILINE,
)
_IN_QUOTES = re.compile(r'\$\$\{|%%\{|\\(?:[nrt"\\]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})|(?P<stop>[$%]\{|[\\"\n]|\Z)')
_IN_HEREDOC = re.compile(r"\$\$\{|%%\{|(?P<stop>[$%]\{|\n|\Z)")
# Only forms that cannot be HCL: `${a%2}` and `${!a}` can.
_FOREIGN = re.compile(
    r"\$\{(?:\w+:(?!:)|!?\w+\[@\]|#\w|\w+(?:#|%[%.*/]|//|/\w*/\}|[\^,])|[@*?$]\}|\{ *[\w.-]+ *\}\})"
    r"(?:(?<=\})|.{0,200}?\})"
)
_DIRECTIVE = re.compile(r"%\{[~\s]*(?:if|else|endif|for|endfor)\b")
_MAX_TEMPLATE_DEPTH = 50


class Scan:
    """The tokens and faults of a text. A template is one token, and reading goes on after a fault as if mended."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self.faults: list[SyntaxFault] = []
        self._code(0, 0)

    def _note(self, kind: str, start: int, end: int, *repair: tuple[int, int, str]) -> None:
        self.faults.append(SyntaxFault(kind, start, end, start, repair))

    def _code(self, at: int, depth: int) -> int:
        """Read to the end, or inside a template to the brace that closes the interpolation."""
        braces = 0
        while match := _CODE.match(self.text, at):
            kind, start, at = match.lastgroup or "", match.start(), match.end()
            if kind == "quote":
                kind, at = "string", self._quoted(start, depth)
            elif kind == "trailing":
                kind, at = "string", self._heredoc(match, depth)
            elif kind == "mark":
                kind = match[0]
                braces += (kind == "{") - (kind == "}")
                if depth and braces < 0:
                    break
            elif kind not in ("word", "newline", "operator", "skip"):
                kind = self._slip(kind, match)
            if not depth and kind != "skip":
                self.tokens.append(Token(kind, start, at))
        return at

    def _slip(self, kind: str, match: re.Match[str]) -> str:
        """Note a fault, and give the token that was meant."""
        text, (start, end) = match[0], match.span()
        if kind in ("curly", "single"):
            whole = len(text) > 1 and text[-1] in "\"“”'‘’" and not re.search(r'["\\]', text[1:-1])
            repair = [(start, start + 1, '"'), (end - 1, end, '"')] if whole else []
            self._note(f"{kind}-quotes", start, end, *repair)
            return "string"
        if kind == "bare":
            alone = text.endswith("}") and re.search(r"[=(,\[]\s*$", self.text[max(start - 40, 0) : start])
            alone = alone and re.match(r"[ \t\r]*(?:[\n,)\]]|\Z)", self.text[end : end + 40])
            self._note("bare-interpolation", start, end, *([(start, end, text[2:-1].strip())] if alone else []))
            return "word"
        if kind == "invisible":
            self._note("invisible-character", start, end, (start, end, " " * sum(map(str.isspace, text))))
        elif kind == "comment":
            self._note("unclosed-comment", start, start + 2)
        elif kind == "conflict":
            self._note("conflict-marker", start, start + 7)
        elif text == ";":
            last = re.match(r"[ \t\r]*(?:[\n#]|\Z)", self.text[end : end + 40])
            self._note("semicolon", start, end, *([(start, end, "")] if last else []))
        else:
            self._note("backtick" if text[0] == "`" else "stray-character", start, end)
        return "skip"

    def _interpolation(self, start: int, depth: int) -> int:
        if foreign := _FOREIGN.match(self.text, start):
            self._note("foreign-variable", start, foreign.end(), (start, start + 2, "$${"))
            return start + 2
        if self.text[start] == "%" and not _DIRECTIVE.match(self.text, start):
            self._note("foreign-percent", start, start + 2, (start, start + 2, "%%{"))
            return start + 2
        if depth >= _MAX_TEMPLATE_DEPTH:
            return len(self.text)
        known = len(self.faults)
        end = self._code(start + 2, depth + 1)
        first = self.faults[known] if len(self.faults) > known else None
        if first and first.kind == "unclosed-string" and not re.search(r"[}\n]", self.text[start : first.end]):
            # The quote that ends the string was taken to start another.
            quote = first.start
            self.faults[known:] = [
                SyntaxFault("unclosed-interpolation", quote, quote + 1, start, ((quote, quote, "}"),))
            ]
            return quote
        return end

    def _quoted(self, start: int, depth: int) -> int:
        at, escapes = start + 1, []
        while True:
            match = _IN_QUOTES.search(self.text, at)
            assert match is not None
            at, stop = match.end(), match["stop"]
            if stop in ("${", "%{"):
                at = self._interpolation(match.start(), depth)
            elif stop == "\\":
                escapes.append(match.start())
            elif stop is not None:
                break
        if escapes:
            self._bad_escapes(start, at, escapes)
        if stop == '"':
            return at
        if (curly := self.text.rfind("”", start, at)) >= 0:
            self._note("curly-quotes", curly, curly + 1, (curly, curly + 1, '"'))
        else:
            last = start + len(self.text[start:at].rstrip())
            # Anything that looks like code at its end may stand after the missing quote.
            plain = (
                not depth and re.fullmatch(r"[^#\\]*\w\}?", self.text[start:last]) and " }" not in self.text[start:last]
            )
            self._note("unclosed-string", start, last, *([(last, last, '"')] if plain else []))
        return match.start()

    def _bad_escapes(self, start: int, end: int, escapes: list[int]) -> None:
        doubled = escapes
        if re.search(r'(?:\b[A-Za-z]:|["\s]\.\.?)\\', self.text[start:end]):
            # In a Windows path, the backslash of `\new` is no escape either.
            singles = re.compile(r'(?<!\\)\\(?![\\"])').finditer(self.text, start, end)
            doubled = [single.start() for single in singles]
        self._note("bad-escape", escapes[0], escapes[0] + 2, *((at, at + 1, "\\\\") for at in doubled))

    def _heredoc(self, opening: re.Match[str], depth: int) -> int:
        if trailing := opening["trailing"].removesuffix("\r"):
            after = opening.end("heredoc")
            repair = [(after, after + len(trailing), "")] if trailing.isspace() else []
            self._note("heredoc-opening", opening.start(), after, *repair)
        closing = re.compile(rf"[ \t]*{opening['heredoc']}[ \t\r]*(?=\n|\Z)")
        at = opening.end()
        while True:
            match = _IN_HEREDOC.search(self.text, at)
            assert match is not None
            at, stop = match.end(), match["stop"]
            if stop in ("${", "%{"):
                at = self._interpolation(match.start(), depth)
            elif stop == "\n" and (closed := closing.match(self.text, at)):
                return closed.end()
            elif stop == "":
                self.faults.append(SyntaxFault("unclosed-heredoc", at, at, opening.start()))
                return at
