"""Logs that went through a web page or a word processor, or were written in two encodings."""

import html
import re

import pytest

from tfdoctor.logs import decode, read

BOXED = """╷
│ Error: Unsupported argument
│
│   on net.tf line 4, in resource "acme_net" "main":
│    4:   sise = var.a > 1 && var.b ? "big" : "small"
│
│ An argument named "sise" isn't expected here. Did you mean "size"?
╵
"""


def curled(text):
    return re.sub(r'"([^"\n]*)"', r"“\1”", text).replace("'", "’")


TREATMENTS = {
    "entities": html.escape,
    "numbers": lambda text: html.escape(text).replace("&quot;", "&#34;").encode("ascii", "xmlcharrefreplace").decode(),
    "twice": lambda text: html.escape(html.escape(text)),
    "spaces": lambda text: html.escape(text, quote=False).replace("  ", "&nbsp; "),
    "breaks": lambda text: text.replace("\n", "<br>\n"),
    "one line": lambda text: html.escape(text).replace("\n", "<br />"),
    "spans": lambda text: "".join(
        f'<div><span class="a">{html.escape(line)}</span></div>\n' for line in text.split("\n")
    ),
    "curly": curled,
    "curly entities": lambda text: curled(text).encode("ascii", "xmlcharrefreplace").decode(),
}


def problems(*chunks):
    return [problem._replace(log_line=0) for problem in read(chunks).problems if problem.kind != "unmarked"]


@pytest.mark.parametrize("log", [BOXED, re.sub("[╷╵]|│ ?", "", BOXED)], ids=["boxed", "plain"])
@pytest.mark.parametrize("treatment", TREATMENTS)
def test_the_problem_is_the_same(log, treatment):
    assert problems(TREATMENTS[treatment](log)) == problems(log) != []


@pytest.mark.parametrize("code", ['version = "~&gt; 1.0"', "name = “shop”", 'body = "a<br>b &quot;c&quot;"'])
def test_the_users_own_code_is_left_alone(code):
    (problem,) = problems(f'Error: Odd\n\n  on main.tf line 2, in module "a":\n   2: {code}\n\nIt is odd.\n')
    assert problem.snippet.lines == ((2, code),)


def test_utf8_that_was_appended_to_utf16():
    data = "Initializing the backend...\r\n".encode("utf-16") + BOXED.encode()
    assert problems(*decode([data])) == problems(BOXED)
