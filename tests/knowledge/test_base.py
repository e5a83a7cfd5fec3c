import codecs
from unittest.mock import Mock

import pytest

from tfdoctor.knowledge import compilation
from tfdoctor.knowledge.base import KnowledgeBase, team_folders
from tfdoctor.storage import folders

ENTRY = """\
format: 1
title: The widget is café-coloured
aliases: [old/widget]
match: {summary: widget jammed}
causes:
  - {id: jam, title: It jammed, explanation: Widgets do.}
"""


def load(tmp_path, content):
    (tmp_path / "widget.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return KnowledgeBase([tmp_path])


@pytest.mark.parametrize(
    "content",
    [
        ENTRY,
        ENTRY.replace("\n", "\r\n"),
        codecs.BOM_UTF8 + ENTRY.encode(),
        ENTRY.replace("\n", "\r\n").encode("utf-16"),
    ],
    ids=["plain", "crlf", "bom", "utf-16"],
)
def test_an_entry_loads_however_it_was_saved(tmp_path, content):
    knowledge = load(tmp_path, content)
    assert knowledge.entry("widget").title == "The widget is café-coloured"
    assert knowledge.find("old/widget").record.id == "widget"


def test_a_loop_of_links_hides_no_entry_beside_it(tmp_path):
    for name in "abcdefgh":
        (tmp_path / f"{name}.yaml").write_text(ENTRY)
        (tmp_path / f"{name}-loop.yaml").symlink_to(f"{name}-loop.yaml")
    assert [listing.record.id for listing in KnowledgeBase([tmp_path]) if listing.private] == list("abcdefgh")


BOMB = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{earlier}'] * 8)}]\n"
    for earlier, name in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", "1: the file is empty"),
        ("title: a: b\n", "1: not valid YAML"),
        (f"```yaml\n{ENTRY}```\n", "1: it holds a Markdown code fence"),
        (ENTRY.replace("  - {", "\t- {"), "6: it is indented with tabs"),
        (ENTRY.replace("title: The", "title:\xa0The"), "2: it holds no-break spaces"),
        ("- a\n", "1: `the entry` must be of type object"),
        (ENTRY.replace("title: It", "titel: It"), "6: 'title' is a required property"),
        (ENTRY + "cuases: []\n", "7: unknown key `cuases`"),
        (ENTRY.replace("format: 1", "format: 2"), "1: format 2 is newer"),
        (ENTRY.replace("widget jammed", "widget (jammed"), "4: not a valid regular expression"),
        (ENTRY.replace("widget jammed", "(a+)+b"), "4: this pattern backtracks badly"),
        (ENTRY.replace("summary: widget jammed", "tool_version: new"), "4: `tool_version` takes a version constraint"),
        (ENTRY.replace("summary:", "log:"), "4: `log` cannot recognise an error"),
        (ENTRY.encode("cp1252"), "1: not UTF-8 or UTF-16 text"),
        ("title: !!python/object/apply:os.getcwd []\n", "1: not valid YAML (could not determine a constructor"),
        ("title: 2020-13-45\n", "1: not valid YAML"),
        (BOMB, "5: the file is over 20,000 values"),
        ("a: &a [*a]\n", "1: the file is over 20,000 values"),
        ("[" * 100, "1: the file is over 20,000 values with its aliases expanded, or nested over 20 deep"),
        ("#" * 300_000, "1: the file is over 256 KB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_broken_entry_is_named_and_skipped(tmp_path, content, expected):
    knowledge = load(tmp_path, content)
    assert "widget" not in knowledge.ids
    assert [notice for notice in knowledge.notices if f"{tmp_path / 'widget.yaml'}:{expected}" in notice]


def test_a_changed_entry_is_read_again(tmp_path):
    load(tmp_path, ENTRY)
    assert load(tmp_path, ENTRY.replace("It jammed", "It is stuck")).entry("widget").causes[0].title == "It is stuck"


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-9], lambda old: old.replace(b"jammed", b"jimmed")])
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    before = set(folders.cache().glob("kb-*")) if KnowledgeBase() else set()
    load(tmp_path, ENTRY)
    (cache,) = set(folders.cache().glob("kb-*")) - before
    cache.write_bytes(damage(cache.read_bytes()))
    assert KnowledgeBase([tmp_path]).entry("widget").causes[0].title == "It jammed"


def test_only_a_changed_entry_is_compiled_again(tmp_path, monkeypatch):
    for name in ("kept", "removed"):
        (tmp_path / f"{name}.yaml").write_text(ENTRY, encoding="utf-8")
    load(tmp_path, ENTRY)
    compile_file = Mock(wraps=compilation.compile_file)
    monkeypatch.setattr(compilation, "compile_file", compile_file)
    (tmp_path / "removed.yaml").unlink()
    knowledge = load(tmp_path, ENTRY.replace("It jammed", "It is stuck"))
    assert [call.args[1] for call in compile_file.call_args_list] == ["widget.yaml"]
    assert [listing.record.id for listing in knowledge if listing.private] == ["kept", "widget"]


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TFDOCTOR_HOME", str(tmp_path / "file"))
    assert load(tmp_path, ENTRY).entry("widget").causes[0].id == "jam"


def test_team_folders_stop_at_the_repository(tmp_path):
    for name in (".tfdoctor/kb", "repo/.git", "repo/.tfdoctor/kb", "repo/live/app/.tfdoctor/kb"):
        (tmp_path / name).mkdir(parents=True)
    expected = [tmp_path / "repo/live/app/.tfdoctor/kb", tmp_path / "repo/.tfdoctor/kb"]
    assert team_folders(tmp_path / "repo/live/app") == expected
