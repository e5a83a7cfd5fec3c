"""Names the usual slips in text that is known to have a syntax error."""

import re
from functools import lru_cache

from tfdoctor.hcl.file import File
from tfdoctor.hcl.node import Segment
from tfdoctor.hcl.tokens import Repair, Scan, SyntaxFault, Token

MAX_FAULTS = 100
GUESSED_REPAIRS = frozenset((
    "unclosed-block", "unclosed-interpolation", "missing-comma", "block-in-object", "quoted-name",
    "bare-interpolation", "foreign-percent", "bad-escape", "unclosed-string", "unclosed-bracket", "extra-comma",
))  # fmt: skip
"""Faults whose repair is the usual one, but may not be what the writer meant."""

_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_STARTS_VALUE = ("word", "string", "{")
_ENDS_VALUE = ("word", "string", "}", "]", ")")
_KEYWORDS = ("for", "in", "if")
_LEFT_OPEN = ("unclosed-string", "unclosed-heredoc", "unclosed-comment", "conflict-marker")
_SAYS_MORE = ("missing-comma", "missing-argument-comma", "missing-value", "block-in-object", "extra-text")


def in_segment(segment: Segment) -> list[SyntaxFault]:
    """The segment's syntax faults in source order, with offsets into the file's text."""
    if segment.limit:
        return []
    base = segment.file.offset(segment.line, 1)
    return [
        SyntaxFault(
            kind, base + start, base + end, base + origin, tuple((base + a, base + b, new) for a, b, new in repair)
        )
        for kind, start, end, origin, repair in in_text(segment.data.decode())[:MAX_FAULTS]
    ]


def behind(file: File, first_line: int, last_line: int, column: int | None) -> SyntaxFault | None:
    """The fault on the lines that an error names, or else the last one before them that spoils what follows it."""
    if file.is_json:
        return None
    start, end = file.offset(first_line, 1), file.offset(last_line + 1, 1)
    near = file.segment_at(last_line)
    faults = [fault for each in file.segments if each.broken or each is near for fault in in_segment(each)]
    here = [fault for fault in faults if start <= fault.start < end or start <= fault.origin < end]
    if here:
        return next((fault for fault in here if fault.end >= file.offset(last_line, column or 1)), here[0])
    spreading = [f for f in faults if f.kind.startswith(("unclosed", "conflict", "heredoc")) and f.origin < start]
    return spreading[-1] if spreading else None


@lru_cache(maxsize=128)
def in_text(text: str) -> tuple[SyntaxFault, ...]:
    """Every wrong character, and the first token that is out of order unless such a character may explain it."""
    scan = Scan(text)
    faults = scan.faults
    if not any(fault.kind in _LEFT_OPEN for fault in faults) and (found := _Grammar(scan).first_fault()):
        line = text.rfind("\n", 0, found.start)
        if not any(line < fault.start <= found.end or not fault.repair for fault in faults):
            faults.append(found)
    return tuple(sorted(faults, key=lambda fault: fault.start))


class _Nesting:
    def __init__(self, kind: str, opening: Token | None) -> None:
        self.kind = kind
        """`body`, `object`, or `list` for anything in which line ends do not count."""
        self.opening = opening
        self.head: list[Token] = []
        """The tokens of the present item before its `=`."""
        self.in_value = kind == "list"


class _Grammar:
    """Follows the order of tokens: just enough of the grammar to tell a name from a value."""

    def __init__(self, scan: Scan) -> None:
        self.text = scan.text
        self.tokens = [*scan.tokens, Token("newline", len(scan.text), len(scan.text))]
        self.frames = [_Nesting("body", None)]
        self.previous = Token("newline", 0, 0)

    def word(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def is_keyword(self, *tokens: Token) -> bool:
        return any(self.word(token) in _KEYWORDS for token in tokens)

    def following(self, index: int) -> Token:
        later = (self.tokens[at] for at in range(index + 1, len(self.tokens)))
        return next((token for token in later if token.kind != "newline"), self.tokens[-1])

    def first_fault(self) -> SyntaxFault | None:
        for index, token in enumerate(self.tokens):
            frame = self.frames[-1]
            if token.kind == "newline" and frame.kind == "list":
                continue
            if token.kind in _CLOSERS.values():
                fault = self.close(token)
            elif token.kind == "," and self.follows_no_item(frame):
                fault = self.fault("extra-comma", token, (token.start, token.end, ""))
            else:
                fault = self.value(index, token) if frame.in_value else self.head(index, token)
            if fault:
                unbalanced = self.unclosed(fault.start, fault.end) if fault.kind in _SAYS_MORE else None
                return unbalanced if unbalanced and unbalanced.origin < fault.start else fault
            self.previous = token
        opening = self.frames[-1].opening
        return self.unclosed(opening.start, opening.end) if opening else None

    def follows_no_item(self, frame: _Nesting) -> bool:
        if frame.kind == "object":
            return not frame.head
        return frame.kind == "list" and (self.previous.kind == "," or self.previous is frame.opening)

    def fault(self, kind: str, token: Token, *repair: tuple[int, int, str]) -> SyntaxFault:
        return SyntaxFault(kind, token.start, token.end, token.start, repair)

    def open(self, index: int, token: Token) -> None:
        is_object = token.kind == "{" and self.word(self.following(index)) != "for"
        self.frames.append(_Nesting("object" if is_object else "list", token))

    def close(self, token: Token) -> SyntaxFault | None:
        opening = self.frames[-1].opening
        if opening and _CLOSERS[opening.kind] == token.kind:
            frame = self.frames.pop()
            if frame.kind == "body":
                self.frames[-1].head = []
            return self.fault("missing-value", token) if self.previous.kind == "=" else None
        return self.unclosed(token.start, token.end) or self.fault("extra-bracket", token)

    def head(self, index: int, token: Token) -> SyntaxFault | None:
        frame = self.frames[-1]
        if frame.kind == "body":
            return self.body_head(index, token, frame)
        if token.kind in ("=", ":"):
            frame.in_value = True
        elif token.kind == "{" and frame.head:
            end = frame.head[0].end
            return self.fault("block-in-object", token, *([(end, end, " =")] if len(frame.head) == 1 else []))
        elif token.kind in ("newline", ","):
            return self.fault("key-without-value", frame.head[0]) if frame.head else None
        elif token.kind in _CLOSERS:
            self.open(index, token)
        frame.head.append(token)
        return None

    def body_head(self, index: int, token: Token, frame: _Nesting) -> SyntaxFault | None:
        head = frame.head
        if token.kind == "word" or (token.kind == "string" and head):
            head.append(token)
        elif not head:
            return None if token.kind == "newline" else self.line_start(index, token)
        elif token.kind == "{":
            self.frames.append(_Nesting("body", token))
        elif token.kind == "=" and len(head) == 1:
            frame.in_value = True
        elif token.kind == "=" and self.following(index).kind == "{":
            return self.fault("equals-after-label", token, (token.start, self.following(index).start, ""))
        elif token.kind == "newline" and (brace := self.following(index)).kind == "{":
            repair = [(head[-1].end, brace.start, " ")] if self.text[head[-1].end : brace.start].isspace() else []
            return self.fault("brace-on-next-line", head[-1], *repair)
        elif token.kind == ":" and len(head) == 1:
            return self.fault("colon-for-equals", token, (head[0].end, token.end, " ="))
        else:
            dotted = len(head) == 1 and token.kind in (".", "[")
            return self.fault("dotted-name" if dotted else "not-a-definition", head[0])
        return None

    def line_start(self, index: int, token: Token) -> SyntaxFault:
        if token.kind == "string" and self.following(index).kind in ("=", ":"):
            name = self.word(token)[1:-1]
            plain = re.fullmatch(r"[A-Za-z_][\w-]*", name) and self.following(index).kind == "="
            return self.fault("quoted-name", token, *([(token.start, token.end, name)] if plain else []))
        if token.kind == ",":
            return self.comma(index, token)
        continues = token.kind == ":" or self.word(token) in ("?", "&&", "||", "+")
        return self.fault("continued-expression" if continues else "not-a-definition", token)

    def comma(self, index: int, token: Token) -> SyntaxFault:
        if self.tokens[index + 1].kind == "newline":
            return self.fault("comma-after-argument", token, (token.start, token.end, ""))
        opening = self.frames[-1].opening
        one_line = opening and "\n" not in self.text[opening.start : token.start]
        return self.fault("one-line-block" if one_line else "comma-after-argument", token)

    def value(self, index: int, token: Token) -> SyntaxFault | None:
        frame, previous = self.frames[-1], self.previous
        if token.kind == "newline" or (token.kind == "," and frame.kind == "object"):
            if previous.kind == "=" or previous is frame.head[-1]:
                return self.fault("missing-value", previous)
            if previous.kind in ("operator", ":") and self.word(previous) != "*":
                return self.fault("continued-expression", previous)
            frame.in_value, frame.head = False, []
        elif token.kind == "," and frame.kind == "body":
            return self.comma(index, token)
        elif token.kind in _STARTS_VALUE and previous.kind in _ENDS_VALUE and not self.is_keyword(token, previous):
            return self.side_by_side(frame, token)
        if token.kind in _CLOSERS:
            self.open(index, token)
        return None

    def side_by_side(self, frame: _Nesting, token: Token) -> SyntaxFault | None:
        previous = self.previous
        if previous.end == token.start and "string" in (previous.kind, token.kind):
            return self.fault("inner-quote", token)
        if frame.kind != "list" or frame.opening is None:
            return self.fault("extra-text", token)
        if self.word(self.following(self.tokens.index(frame.opening))) == "for":
            return self.fault("for-expression", token)
        kind = "missing-comma" if frame.opening.kind == "[" else "missing-argument-comma"
        certain = kind == "missing-comma" and not self.word(previous).startswith("<<")
        return self.fault(kind, token, *([(previous.end, previous.end, ",")] if certain else []))

    def indent(self, at: int) -> str:
        line = self.text[self.text.rfind("\n", 0, at) + 1 : at]
        return line[: len(line) - len(line.lstrip())]

    def unclosed(self, start: int, end: int) -> SyntaxFault | None:
        """If more brackets open than close: the one that the kinds and the indentation say was left open."""
        brackets = [token for token in self.tokens if token.kind in ("{", "[", "(", "}", "]", ")")]
        if 2 * sum(token.kind in _CLOSERS for token in brackets) <= len(brackets):
            return None
        open_now: list[Token] = []
        for token in brackets:
            if token.kind in _CLOSERS:
                open_now.append(token)
                continue
            if not open_now:
                return None
            indent = self.indent(token.start)
            starts_line = self.text[token.start - len(indent) - 1 : token.start - len(indent)] == "\n"
            outdented = starts_line and len(indent) < len(self.indent(open_now[-1].start))
            if outdented or _CLOSERS[open_now[-1].kind] != token.kind:
                break
            open_now.pop()
        opening = open_now[-1]
        kind = "unclosed-block" if opening.kind == "{" else "unclosed-bracket"
        return SyntaxFault(kind, start, end, opening.start, self.closing_brace(opening))

    def closing_brace(self, opening: Token) -> Repair:
        """After the last of the lines that are indented under it."""
        indent, line_end = self.indent(opening.start), None
        later = self.tokens[self.tokens.index(opening) + 1 :]
        for before, token in zip([opening, *later], later, strict=False):
            if token.kind == "newline" and before.kind != "newline":
                line_end = token.start - (self.text[token.start - 1] == "\r")
            elif token.kind != "newline" and before.kind == "newline" and len(self.indent(token.start)) <= len(indent):
                break
        indented = line_end is not None and "\n" in self.text[opening.start : line_end]
        closer = f"\n{indent}{_CLOSERS[opening.kind]}" if indented else _CLOSERS[opening.kind]
        # On one line, only the last bracket to open has one evident place to close.
        line = self.text[opening.end : line_end]
        evident = indented or (opening.kind != "{" and opening.kind not in line and not re.search("#|//", line))
        return ((line_end, line_end, closer),) if evident and line_end else ()
