"""What a file's name says about it."""

from __future__ import annotations

from collections.abc import Sequence

LOCK_FILE = ".terraform.lock.hcl"


def is_configuration(name: str) -> bool:
    return name.endswith((".tf", ".tf.json", ".tofu", ".tofu.json")) and not name.startswith(".")


def is_values(name: str) -> bool:
    return name.endswith((".tfvars", ".tfvars.json")) and not name.startswith(".")


def is_test(name: str) -> bool:
    return name.endswith((".tftest.hcl", ".tofutest.hcl", ".tfmock.hcl")) and not name.startswith(".")


def loads_by_itself(name: str) -> bool:
    """Whether a file of values is read without -var-file."""
    return name.removesuffix(".json") == "terraform.tfvars" or name.removesuffix(".json").endswith(".auto.tfvars")


def is_sample(name: str) -> bool:
    """Whether a file of values says that it is there to be copied and filled in, as `terraform.example.tfvars` does."""
    return any(word in name.lower() for word in ("example", "sample", "template")) and not loads_by_itself(name)


def is_source(name: str) -> bool:
    """Whether this is HCL, or its JSON form: the only files that a log can make us open."""
    return is_configuration(name) or name.endswith((".tfvars", ".tfvars.json", ".hcl", ".tfbackend"))


def configuration_names(names: Sequence[str], engine: str | None) -> list[str]:
    """The files that the engine loads. Terraform ignores x.tofu; for OpenTofu, or an unknown engine, it hides x.tf."""
    found = [name for name in names if is_configuration(name)]
    tofu = {name for name in found if name.endswith((".tofu", ".tofu.json"))}
    hidden = tofu if engine == "terraform" else {".tf".join(name.rsplit(".tofu", 1)) for name in tofu}
    return [name for name in found if name not in hidden]
