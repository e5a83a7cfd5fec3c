"""Which release of which engine has each function and language feature."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from tfdoctor.storage import shipped
from tfdoctor.storage.folders import built_in_kb
from tfdoctor.versions import Version
from tfdoctor.workspace import Engine, Module

_FIRST_OPENTOFU = "1.6.0"


class Availability(NamedTuple):
    """The first release of each engine that has something; None if none does."""

    terraform: Version | None
    opentofu: Version | None
    until: Version | None
    """The first Terraform without it."""

    def since(self, engine: str) -> Version | None:
        return self.terraform if engine == "terraform" else self.opentofu

    def holds(self, engine: str, version: Version) -> bool:
        since, release = self.since(engine), Version(version.major, version.minor, version.patch)
        return since is not None and since <= release and (self.until is None or release < self.until)


class Language:
    """The contents of kb/_language/releases.yaml."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.newest = {engine: Version.parse(text) for engine, text in data["newest"].items()}
        self.functions = {name: each for row in data["functions"] for each in [_read(row)] for name in row["names"]}
        self.features = {name: _read(row) for name, row in data["features"].items()}
        self.synonyms: Mapping[str, str] = data["synonyms"]
        self.elsewhere: Mapping[str, str] = {name: tool for tool, names in data["elsewhere"].items() for name in names}
        self.sensitive_attributes: Mapping[str, list[str]] = data["sensitive_attributes"]

    def misspelt_function(self, name: str) -> str | None:
        """The current function that an unknown name is a slip for."""
        from tfdoctor.spelling import nearest

        match = nearest(name, [known for known, each in self.functions.items() if not each.until])
        return match.name if match else None


def _read(row: Mapping[str, Any]) -> Availability:
    releases = row["terraform"], row.get("opentofu", _FIRST_OPENTOFU), row.get("until", "")
    return Availability(*map(Version.parse, releases))


@cache
def language() -> Language:
    return Language(shipped.load(built_in_kb() / "_language" / "releases.yaml"))


class Dialect:
    """The functions and features that a module can use, given what is known of the engine that runs it."""

    def __init__(self, module: Module, engine: Engine) -> None:
        self._module, self._engine = module, engine

    @property
    def is_recorded(self) -> bool:
        """The engine's release is known, and no newer than our records."""
        release, newest = self._engine.release, language().newest.get(self._engine.name or "")
        return bool(release and newest and Version(release.major, release.minor) <= newest)

    @property
    def is_bounded(self) -> bool:
        """`required_version` rules out every release that is newer than our records."""
        newest = language().newest["terraform"]
        return newest is not None and self._required_below(Version(newest.major, newest.minor + 1))

    def lacks(self, availability: Availability) -> bool:
        """Whether the engine is certain to reject this. An unknown engine is any current one that the module allows."""
        name, release = self._engine
        if name and release:
            may_be_new = availability.since(name) is None and not availability.until and not self.is_recorded
            return not may_be_new and not availability.holds(name, release)
        return availability.until is not None and not self._required_below(availability.until)

    def lacks_feature(self, name: str) -> bool:
        return self.lacks(language().features[name])

    def predates(self, feature: str) -> bool:
        """Whether the engine is known, or required, to be a Terraform from before the feature."""
        since = language().features[feature].terraform
        return self.lacks_feature(feature) if self._engine.release else bool(since and self._required_below(since))

    def _required_below(self, version: Version) -> bool:
        return Engine().is_before(version, [self._module])
