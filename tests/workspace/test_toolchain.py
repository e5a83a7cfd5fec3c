import pytest

from tests.workspace.repository import workspace_of
from tfdoctor.model import Run
from tfdoctor.versions import Version
from tfdoctor.workspace import Engine, Toolchain

TERRAFORM, OPENTOFU = Engine("terraform", Version(1, 5, 7)), Engine("opentofu", Version(1, 9, 1))
REQUIRED = 'terraform {\n  required_version = "< 1.1"\n  required_providers {\n    aws = "~> 5.0"\n  }\n}\n'


@pytest.mark.parametrize(
    ("files", "configured", "given", "expected"),
    [
        ({".terraform-version": "v1.5.7\r\n"}, {}, {"aws": "6.0.0"}, TERRAFORM),
        ({".terraform-version": "1.5.7", "a/.terraform-version": "latest:^1.9"}, {}, {}, Engine()),
        ({".terraform-version": "1.5.7", "a/.opentofu-version": "1.9.1"}, {}, {}, OPENTOFU),
        ({".terraform-version": "1.5.7"}, {"opentofu": "1.9.1"}, {}, OPENTOFU),
        ({}, {"terraform": "1.5.7"}, {"opentofu": "1.9.1"}, OPENTOFU),
    ],
)
def test_an_option_beats_a_setting_which_beats_a_version_file(tmp_path, files, configured, given, expected):
    directory = workspace_of(tmp_path, files | {"a/main.tf": ""}, "a").directory
    assert Toolchain.of_folder(directory, configured, given).engine == expected


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        (Run(), TERRAFORM),
        (Run("terraform"), TERRAFORM),
        (Run("terragrunt", "0.80.0"), TERRAFORM),
        (Run("opentofu"), Engine("opentofu")),
        (Run("opentofu", "1.9.1"), OPENTOFU),
    ],
)
def test_the_log_beats_an_assumed_engine(run, expected):
    assert Toolchain(TERRAFORM).in_run(run).engine == expected


@pytest.mark.parametrize(
    ("logged", "assumed", "locked", "expected"),
    [
        ({"hashicorp/aws": "5.3.0"}, {"aws": "5.2.0"}, "5.1.0", ("log", "5.3.0")),
        ({}, {"aws": "5.2.0"}, "5.1.0", ("assumption", "5.2.0")),
        ({}, {}, "5.1.0", ("lock", "5.1.0")),
        ({}, {}, "4.9.0", ("constraints", "~> 5.0")),
    ],
)
def test_what_decides_the_release_of_a_provider(tmp_path, logged, assumed, locked, expected):
    lock = f'provider "registry.terraform.io/hashicorp/aws" {{\n  version = "{locked}"\n}}\n'
    module = workspace_of(tmp_path, {"main.tf": REQUIRED, ".terraform.lock.hcl": lock}).root
    selection = Toolchain().assuming(assumed).in_run(Run(providers=logged)).provider(module, "aws")
    assert (selection.known_from, str(selection.constraint)) == expected


def test_required_version_counts_only_while_the_release_is_unknown(tmp_path):
    modules = [workspace_of(tmp_path, {"main.tf": REQUIRED}).root]
    assert Engine().is_before(Version(1, 1), modules)
    assert not Engine().is_before(Version(1, 0), modules)
    assert not TERRAFORM.is_before(Version(1, 1), modules)
