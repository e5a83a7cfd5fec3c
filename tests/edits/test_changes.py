import errno
import os
import subprocess

import pytest

from tests.workspace.repository import workspace_of
from tfdoctor import edits
from tfdoctor.errors import TfdoctorError
from tfdoctor.model import Edit
from tfdoctor.schemas import Schemas
from tfdoctor.workspace import Site

TEXT = 'locals {\n  a = "é" # keep\n  b = 2\n}\n'


def set_value(workspace, name, text, path="main.tf"):
    return [Edit(workspace.file(workspace.directory / path).blocks[0].value(name).location, text)]


def test_only_the_range_changes(tmp_path):
    data = TEXT.replace("\n", "\r\n").encode("utf-8-sig")
    workspace = workspace_of(tmp_path, {"main.tf": data})
    (tmp_path / "main.tf").chmod(0o640)
    mode = (tmp_path / "main.tf").stat().st_mode
    changes = edits.Changes(workspace)
    assert changes.add(set_value(workspace, "b", "3"))
    assert changes.write() == [tmp_path / "main.tf"]
    assert (tmp_path / "main.tf").read_bytes() == data.replace(b"2", b"3")
    assert (tmp_path / "main.tf").stat().st_mode == mode
    assert workspace.root.locals["b"].value.text == "3"


def test_new_lines_take_the_line_ends_of_the_file(tmp_path):
    workspace = workspace_of(tmp_path, {"main.tf": "locals {\r\n  a = 1\r\n"})
    site = Site.at(workspace, workspace.root.blocks[0].brace_location)
    assert [edit.new_text for edit in edits.plan("mend-syntax", site, {}, (), Schemas())] == ["\r\n}"]


def test_the_same_fix_counts_once_and_a_clashing_one_is_refused(tmp_path):
    workspace = workspace_of(tmp_path, {"main.tf": TEXT})
    changes = edits.Changes(workspace)
    assert [changes.add(set_value(workspace, "b", text)) for text in ("3", "3", "4")] == [True, True, False]
    changes.write()
    assert (tmp_path / "main.tf").read_text("utf-8") == TEXT.replace("2", "3")


@pytest.mark.parametrize("elsewhere", ["", 'output "x" {\n  value = [\n'])
def test_an_edit_that_breaks_a_block_is_refused(tmp_path, elsewhere):
    workspace = workspace_of(tmp_path, {"main.tf": TEXT + elsewhere})
    assert not edits.Changes(workspace).add(set_value(workspace, "b", "[1"))
    assert edits.Changes(workspace).add(set_value(workspace, "b", "[1]"))


def test_valid_code_that_the_strict_parser_rejects_can_be_edited(tmp_path):
    workspace = workspace_of(tmp_path, {"main.tf": TEXT.replace('"é"', "x[ * ].y")})
    assert edits.Changes(workspace).add(set_value(workspace, "b", "3"))


@pytest.mark.parametrize(
    ("path", "data"),
    [
        (".terraform/modules/a/main.tf", TEXT),
        (".terragrunt-cache/a/b/main.tf", TEXT),
        ("main.tf", TEXT.encode("latin-1")),
        ("main.tf", TEXT.encode("utf-16")),
    ],
)
def test_files_that_are_never_edited(tmp_path, path, data):
    workspace = workspace_of(tmp_path, {path: data})
    assert not edits.Changes(workspace).add(set_value(workspace, "b", "3", path))
    site = Site.at(workspace, workspace.file(tmp_path / path).blocks[0].attributes["b"].name_location)
    assert edits.plan("rename-item", site, {"name": "b", "to": "c"}, (), Schemas()) == ()


@pytest.mark.parametrize(("target", "written"), [("repo/shared/locals.tf", True), ("outside.tf", False)])
def test_a_link_stays_and_is_followed_only_within_the_repository(tmp_path, target, written):
    workspace = workspace_of(tmp_path / "repo", {"shared/locals.tf": TEXT, "../outside.tf": TEXT})
    (tmp_path / "repo/main.tf").symlink_to(tmp_path / target)
    changes = edits.Changes(workspace)
    changes.add(set_value(workspace, "b", "3"))
    changes.write()
    assert (tmp_path / "repo/main.tf").is_symlink()
    assert ("3" in (tmp_path / target).read_text("utf-8")) == written


@pytest.fixture
def two_files(tmp_path):
    workspace = workspace_of(tmp_path, {"a.tf": TEXT, "b.tf": TEXT.rstrip()})
    changes = edits.Changes(workspace)
    for name in ("a.tf", "b.tf"):
        changes.add(set_value(workspace, "b", "3", name))
    return changes


def assert_untouched(root):
    assert (root / "a.tf").read_text("utf-8") == TEXT
    assert sorted(path.name for path in root.iterdir()) == [".git", "a.tf", "b.tf"]


def test_a_file_that_changed_since_it_was_read(tmp_path, two_files):
    (tmp_path / "b.tf").write_text("# newer\n")
    with pytest.raises(TfdoctorError, match=r"b\.tf has changed since it was read"):
        two_files.write()
    assert_untouched(tmp_path)


def test_a_read_only_file(tmp_path, two_files):
    (tmp_path / "b.tf").chmod(0o444)
    with pytest.raises(TfdoctorError, match=r"cannot write b\.tf: it is read-only"):
        two_files.write()
    assert_untouched(tmp_path)


def test_a_disk_that_fills_at_the_second_file(tmp_path, two_files, monkeypatch):
    room = [True]

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(TfdoctorError, match="No space left on device"):
        two_files.write()
    assert_untouched(tmp_path)


def test_git_applies_the_diff(tmp_path, two_files):
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    subprocess.run(["git", "apply"], input=two_files.diff().encode(), cwd=tmp_path, check=True)
    assert (tmp_path / "b.tf").read_text("utf-8") == TEXT.rstrip().replace("2", "3")


def test_preview_shows_whole_lines(tmp_path):
    workspace = workspace_of(tmp_path, {"main.tf": 'locals {\n  password = "correct-horse-9"\n  b = 2\n}\n'})
    assert edits.preview(workspace, set_value(workspace, "b", "3")) == ("-  b = 2", "+  b = 3")


def test_a_sure_repair_brings_no_guess_along(tmp_path):
    workspace = workspace_of(tmp_path, {"main.tf": 'locals {\n  a = “x”\n  b = "%{y}"\n}\n'})
    site = Site.at(workspace, workspace.root.files[0].line_location(2))
    assert edits.preview(workspace, edits.plan("mend-syntax", site, {}, (), Schemas())) == ("-  a = “x”", '+  a = "x"')
