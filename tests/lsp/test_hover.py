from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types
from markdown_it import MarkdownIt

from tests.lsp.samples import FAULT, LOG, queue
from tfdoctor.lsp import wording
from tfdoctor.model import Cause, Finding, Fix


async def test_hover_gives_evidence_fixes_and_references(editor):
    queue(editor)
    editor.open("main.tf")
    await editor.explain(LOG)
    hover = await editor.hover("main.tf", "orders")
    assert hover.range == editor.range_of("main.tf", FAULT)
    assert hover.contents.value == (
        "**Another team owns orders** (confirmed)\n\nNames are shared across the company.\n\n"
        "- The broker refused it.\n\n**Fix:** Ask who owns it.\n\n```sh\nqueues owner orders\n```\n\n"
        "- <https://example.com/queues>"
    )
    assert await editor.hover("main.tf", "billing") is None


async def test_a_client_without_markdown_gets_plain_text(launch):
    editor = await launch(capabilities=types.ClientCapabilities())
    queue(editor)
    await editor.explain(LOG)
    contents = (await editor.hover("main.tf", "orders")).contents
    assert contents.kind == "plaintext"
    assert contents.value.startswith("Another team owns orders (confirmed)\n")


def rendered(text):
    fix = Fix(text, commands=(text,), hcl=text, preview=(text,))
    cause = Cause("a", "likely", f"a {text} a", text, evidence=(text,), fixes=(fix,))
    findings = [Finding("error", f"a {text} a", text, notes=(text,)), Finding("error", "", causes=(cause,))]
    blocks = MarkdownIt().parse(wording.hover(findings, Path.as_uri))
    return [token for block in blocks for token in (block, *(block.children or ()))]


PIECES = ["[a](command:x)", "![a](b)", "<img src=x>", "<https://a.b>", "https://a.b", "www.a.b", "a@b.c", "[a]: b"]
PIECES += ["`", "```", "~~~", "\\", "\n", " ", "*", "_", "#", "1.", "&lt;", "a", "[", "]", "(x)", "\x1b", "\u202e"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_log_text_never_becomes_markup(text):
    tokens = rendered(text)
    kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
    plain = {"paragraph", "inline", "text", "code_inline", "strong", "fence", "hr", "bullet_list", "list_item"}
    assert kinds <= plain
    prose = "".join(token.content for token in tokens if token.type == "text")
    assert not any(bait in prose for bait in ("://", "www.", "@"))


@pytest.mark.parametrize("text", ["aws_vpc.main[0] costs $5 * 2 <now> & more", "_a_ \\d+ ~> 3.3", "1. # - a"])
def test_log_text_reads_as_it_was(text):
    assert text in [token.content for token in rendered(text) if token.type == "text"]
