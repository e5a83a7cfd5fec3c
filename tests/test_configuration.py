import pytest

from tests.workspace.repository import workspace_of
from tfdoctor import configuration
from tfdoctor.doctor import Doctor
from tfdoctor.errors import TfdoctorError


def load(root, files, directory="."):
    return configuration.load(workspace_of(root, files, directory).directory)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_are_found_above_and_releases_stay_text(tmp_path, encoding):
    text = "format: 1\r\nassume:\r\n  terraform: 1.10\r\n".encode(encoding)
    assert load(tmp_path, {".tfdoctor.yaml": text, "a/main.tf": ""}, "a").assume == {"terraform": "1.10"}


def test_settings_outside_the_repository_are_not_read(tmp_path):
    assert load(tmp_path / "repo", {"../.tfdoctor.yaml": "ignore: [a]", "../.terraform-version": "1.5.7"}).ignore == ()
    assert configuration.pinned_engine(tmp_path / "repo") == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2", "upgrade tfdoctor"),
        ("ignores: []", "unknown key 'ignores'"),
        ("exclude: vendor", "`exclude` must be a list"),
        ("assume: {aws: newest}", "`assume` must map names to releases"),
        ("- a", "must be a mapping"),
        ("a: 1\n\tb: 2", "yaml:2: it is indented with tabs"),
        ("\0", "is not valid YAML"),
        ("[" * 5000, "is not valid YAML"),
        ("#" * 300_000, "larger than 256 KB"),
    ],
    ids=range(9),
)
def test_bad_settings(tmp_path, text, message):
    with pytest.raises(TfdoctorError, match=message):
        load(tmp_path, {".tfdoctor.yaml": text})


@pytest.mark.parametrize(
    ("pattern", "path", "excluded"),
    [
        ("vendor", "a/vendor/b/main.tf", True),
        ("/vendor", "a/vendor/main.tf", False),
        ("envs/*/old.tf", "envs/prod/old.tf", True),
        ("envs/*/old.tf", "envs/prod/eu/old.tf", False),
        ("envs/**/old.tf", "envs/prod/eu/old.tf", True),
        ("envs\\legacy\\", "envs/legacy/main.tf", True),
    ],
)
def test_exclude(tmp_path, pattern, path, excluded):
    assert configuration.Configuration(tmp_path, exclude=(pattern,)).excludes(tmp_path / path) == excluded


@pytest.mark.parametrize(
    ("line", "comment", "silenced"),
    [
        (0, "# tfdoctor:ignore syntax/foreign-variable", True),
        (1, "// tfdoctor:ignore a/b, syntax/foreign-variable:unescaped because", True),
        (1, "# tfdoctor:ignore syntax/*\n# more", True),
        (1, "# tfdoctor:ignore syntax/foreign-variable:percent", False),
        (1, "# tfdoctor:ignore syntax/foreign", False),
        (1, "# tfdoctor:ignore syntax/*\n  b = 1", False),
    ],
)
def test_ignore_comments(tmp_path, line, comment, silenced):
    lines = ["locals {", "  a = <<-EOT", "    ${HOME:-/root}", "  EOT", "}\n"]
    workspace_of(tmp_path, {"main.tf": "\n".join([*lines[:line], comment, *lines[line:]])})
    assert Doctor(tmp_path).check([tmp_path]).failed != silenced


@pytest.mark.parametrize("settings", ["ignore: [syntax/curly-quotes]", "exclude: ['*.tf']"])
def test_settings_silence(tmp_path, settings):
    workspace_of(tmp_path, {"main.tf": "locals {\n  a = “b”\n}\n", ".tfdoctor.yaml": settings})
    assert Doctor(tmp_path).check([tmp_path]).findings == ()


@pytest.mark.parametrize(("settings", "has_edit"), [("format: 1", True), ("exclude: [rules.yaml]", False)])
def test_no_fix_edits_an_excluded_file(tmp_path, settings, has_edit):
    files = {
        ".tfdoctor.yaml": settings,
        "rules.yaml": "- protocol: tcp\n- protocal: udp\n",
        "main.tf": 'output "a" {\n  value = [for rule in yamldecode(file("rules.yaml")) : rule.protocol]\n}\n',
    }
    (finding,) = Doctor(workspace_of(tmp_path, files).directory).check([tmp_path]).findings
    assert any(fix.edits for fix in finding.fixes) == has_edit
