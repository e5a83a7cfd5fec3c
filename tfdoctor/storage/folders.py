"""The folders that tfdoctor keeps things in, and those that it knows in a repository. None need exist."""

import functools
import os
from pathlib import Path, PurePath

TERRAGRUNT_FILE = "terragrunt.hcl"
"""It makes its folder a unit."""
TERRAGRUNT_CACHE = ".terragrunt-cache"
_GENERATED = frozenset((".terraform", TERRAGRUNT_CACHE))


@functools.cache
def built_in_kb() -> Path:
    """The shipped knowledge base: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "kb" if (package / "kb").is_dir() else package.parent / "kb"


def cache() -> Path:
    """For what can be rebuilt at any time."""
    return _user_folder("cache")


def state() -> Path:
    """For the last report of each folder, which editors pick up."""
    return _user_folder("state")


def data() -> Path:
    """For imported provider schemas."""
    return _user_folder("data")


def absolute(path: Path) -> Path:
    """Without `..`, and with its links kept, unlike `Path.absolute` and `Path.resolve`."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_generated(path: PurePath) -> bool:
    """Whether it lies in a folder that Terraform or Terragrunt fills with downloads and copies."""
    return not _GENERATED.isdisjoint(path.parts)


def upwards(directory: Path) -> list[Path]:
    """The absolute `directory` and each folder above it, as far as `repository_root`."""
    above = [directory, *directory.parents]
    return above[: above.index(repository_root(directory)) + 1]


def repository_root(directory: Path) -> Path:
    """The nearest folder with a `.git` at or above the absolute `directory`, or else `directory` itself."""
    return next((folder for folder in (directory, *directory.parents) if os.path.lexists(folder / ".git")), directory)


def _user_folder(kind: str) -> Path:
    if home := os.environ.get("TFDOCTOR_HOME"):
        return Path(home, kind)
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("tfdoctor", appauthor=False), f"user_{kind}_dir"))
