"""Rewrites for PowerShell the few constructs of sh that entries use."""

import re

from tfdoctor.commands.words import Simple, Word


def assignments(words: list[Word]) -> list[Word]:
    """The leading `NAME=value` words."""
    count = next((index for index, word in enumerate(words) if not re.match(r"[A-Za-z_]\w*=", word.text)), len(words))
    return words[:count]


def script(simples: list[Simple]) -> str:
    """`A=b program </dev/null` becomes `$env:A = 'b'; '' | program; $env:A = $null`."""
    settings = assignments(simples[0].words)
    simples = [simples[0]._replace(words=simples[0].words[len(settings) :]), *simples[1:]]
    text = "".join(_simple(simple.words) + simple.operator for simple in simples)
    if without_input := re.fullmatch(r"([^|;&]*?) *< */dev/null", text):
        text = f"'' | {without_input[1]}"
    cleared = [f"$env:{word.value.partition('=')[0]} = $null" for word in settings]
    return "; ".join([*map(_setting, settings), text, *cleared])


def _simple(words: list[Word]) -> str:
    text = " ".join(word.text for word in words)
    if captured := re.fullmatch(r"export (\w+)=\$(\(.*\))", text):
        return f"$env:{captured[1]} = {captured[2]}"
    if text.startswith("export ") and assignments(words[1:]) == words[1:]:
        return "; ".join(map(_setting, words[1:]))
    if text.startswith("unset "):
        return "; ".join(f"$env:{word.text} = $null" for word in words[1:])
    return text


def _setting(word: Word) -> str:
    name, _, text = word.text.partition("=")
    if text.startswith("~/") and re.fullmatch(r"[\w~./-]+", text):
        return f'$env:{name} = "$HOME{text[1:]}"'
    # Quoted pieces are joined only among a command's arguments, and there a bare word is text.
    return f"$env:{name} = '{text}'" if re.fullmatch(r"[\w./:-]*", text) else f"Set-Item Env:{name} {text}"
