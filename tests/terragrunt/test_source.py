import pytest

from tests.terragrunt.reading import block, include
from tfdoctor.terragrunt.texts import UNKNOWN

MODULES = {"modules/app/main.tf": "", "modules/db/main.tf": ""}


def source(expression):
    return block("terraform", f"source = {expression}")


def test_only_what_the_source_needs_is_read(unit, tmp_path):
    files = MODULES | {
        "root.hcl": 'locals { stage = read_terragrunt_config("../stage.hcl") }\ninputs = { a = file("a.txt") }\n'
        + source('"${get_repo_root()}/modules//${local.stage.locals.name}"'),
        "live/stage.hcl": block("locals", 'name = "db"', 'other = file("b.txt")'),
    }
    made = unit(include(), files)
    assert made.source.directory == tmp_path / "modules/db"
    names = ("root.hcl", "live/root.hcl", "live/stage.hcl", "a.txt", "live/b.txt")
    assert [made.has_read(tmp_path / name) for name in names] == [True, True, True, False, False]


def test_each_side_of_a_hidden_condition_is_a_candidate(unit, tmp_path):
    made = unit(
        'locals { name = get_env("A") == "" ? "app" : "db" }\n' + source('"../../modules/${local.name}"'), MODULES
    )
    assert made.source.candidates == [tmp_path / "modules/app", tmp_path / "modules/db"]
    assert (made.source.directory, made.source.missing) == (None, None)


@pytest.mark.parametrize(
    "expression", ['"${get_env("BASE")}/modules/app"', '"git::https://a.invalid/b//modules/app?ref=1"']
)
def test_a_hidden_or_remote_source_may_be_a_folder_that_ends_alike(unit, tmp_path, expression):
    found = unit(source(expression), MODULES).source
    assert [found.may_be(tmp_path / "modules" / name) for name in ("app", "db")] == [True, False]


def test_a_missing_folder(unit, tmp_path):
    assert unit(source('"../gone"')).source.missing == tmp_path / "live/gone"


def test_a_later_include_that_cannot_be_seen_may_replace_the_source(unit):
    made = unit(include() + block('include "b"', 'path = get_env("B")'), {"root.hcl": source('"../a"')})
    assert made.source.texts == [UNKNOWN]


def test_without_git_the_top_folder_is_only_a_guess(unit, tmp_path):
    (tmp_path / ".git").rmdir()
    assert unit(source('"${get_repo_root()}/modules/app"'), MODULES).source.directory == tmp_path / "modules/app"
    assert unit(source('"${get_repo_root()}/gone"'), folder="other").source.missing is None


def test_generated_text_shows_what_is_not_hidden(unit):
    root = block('generate "a"', 'path = "a.tf"', 'if_exists = "overwrite"', 'contents = "a = ${get_env("A")};"')
    (file,) = unit(include() + "generate = {}", {"root.hcl": root}).generated_files
    assert (file.path, file.texts, file.if_exists, file.is_disabled) == (
        "a.tf",
        [f"a = {UNKNOWN};"],
        "overwrite",
        False,
    )


def test_a_hidden_generate_attribute_may_write_anything(unit):
    (file,) = unit('generate = read_terragrunt_config(get_env("A")).generate').generated_files
    assert (file.path, file.texts) == (None, [UNKNOWN])
