"""Release numbers, and version constraints as Terraform reads them."""

import re
from typing import NamedTuple

_VERSION = r"v?([0-9]{1,18})(?:\.([0-9]{1,18}))?(?:\.([0-9]{1,18}))?(?:-([0-9A-Za-z.-]+))?(?:\+[0-9A-Za-z.-]+)?"
_OPERATORS = ("~>", ">=", "<=", "!=", ">", "<", "=")


class Version(NamedTuple):
    """A release. Versions compare in release order, with a prerelease before its release."""

    major: int
    minor: int = 0
    patch: int = 0
    final: bool = True
    prerelease: str = ""

    @classmethod
    def parse(cls, text: str) -> "Version | None":
        """Read `1`, `v1.2` or `1.2.3-beta1`. None if the text is not a version."""
        found = re.fullmatch(_VERSION, text.strip())
        if not found:
            return None
        major, minor, patch, prerelease = found.groups("")
        return cls(int(major), int(minor or 0), int(patch or 0), not prerelease, prerelease)

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.{self.patch}" + ("" if self.final else f"-{self.prerelease}")


class Term(NamedTuple):
    """One comparison of a constraint. It allows `lowest` and above, up to but not including `limit`."""

    operator: str
    version: Version
    lowest: Version
    limit: Version | None
    text: str


class Constraint(NamedTuple):
    """Comparisons that must all hold. With none, it allows every release."""

    terms: tuple[Term, ...] = ()

    @classmethod
    def parse(cls, text: str, *, core: bool = False) -> "Constraint | None":
        """Read a constraint such as `>= 1.2, < 2`. None if the text is not one.

        Pass `core` for `required_version`, where `~> 1` has no upper bound. For a provider it stays below 2.
        """
        if not text.strip():
            return cls()
        terms = []
        for part in text.split(","):
            term = _term(part.strip(), core)
            if term is None:
                return None
            terms.append(term)
        return cls(tuple(terms))

    @classmethod
    def exactly(cls, version: Version) -> "Constraint":
        """The constraint that allows only `version`."""
        return cls((Term("=", version, version, _next(version), str(version)),))

    def allows(self, version: Version | str) -> bool:
        """Whether the release is permitted. A prerelease must be named exactly; text that is no version never is."""
        parsed = Version.parse(version) if isinstance(version, str) else version
        if parsed is None:
            return False
        if not parsed.final and not any(term.operator == "=" for term in self.terms):
            return False
        return all(_holds(term, parsed) for term in self.terms)

    def __and__(self, other: "Constraint") -> "Constraint":
        return Constraint(self.terms + tuple(term for term in other.terms if term not in self.terms))

    @property
    def lowest(self) -> Version:
        """No release below this is allowed."""
        bounds = (term.lowest for term in self.terms if term.operator not in ("<", "<=", "!="))
        return max(bounds, default=Version(0))

    @property
    def limit(self) -> Version | None:
        """No release from this one on is allowed. None if there is no upper bound."""
        return min((term.limit for term in self.terms if term.limit), default=None)

    @property
    def exact(self) -> Version | None:
        """The release that an `=` term pins, if the other terms allow it."""
        return next((term.version for term in self.terms if term.operator == "=" and self.allows(term.version)), None)

    @property
    def satisfiable(self) -> bool:
        """Whether any version number at all is allowed, released or not."""
        candidate = self.lowest._replace(final=True, prerelease="")
        excluded = {term.version for term in self.terms if term.operator == "!="}
        while candidate in excluded:
            candidate = _next(candidate)
        return self.exact is not None or self.allows(candidate)

    def holds_back(self, version: Version) -> bool:
        """Whether it excludes the release, and not by asking for a later one."""
        return self.lowest <= version and not self.allows(version)

    def raised_to(self, version: Version) -> str:
        """A constraint that starts at `version` and stays in its major. A pin stays a pin, and later bounds stay."""
        if self.exact:
            return str(version)
        next_major = Version(version.major + 1)
        limit = self.limit if self.limit and version < self.limit < next_major else next_major
        if limit == Version(version.major, version.minor + 1):
            span = f"~> {version}"
        elif limit == next_major and version.patch == 0:
            span = f"~> {version.major}.{version.minor}"
        else:
            span = f">= {version}, < {limit}"
        skipped = (term.text for term in self.terms if term.operator == "!=" and term.version > version)
        return ", ".join((span, *skipped))

    def __str__(self) -> str:
        return ", ".join(term.text for term in self.terms)


def is_well_formed(constraint: str, *, of_provider: bool = False) -> bool:
    """Whether the engine can read a constraint. A provider's takes neither a `v` nor a fourth number."""
    numbers = r"[0-9]+(\.[0-9]+){0,2}" if of_provider else r"v?[0-9]+(\.[0-9]+)*"
    term = rf"\s*({'|'.join(_OPERATORS)})?\s*{numbers}([-A-Za-z~][0-9A-Za-z.~-]*)?(\+[0-9A-Za-z.~-]+)?\s*"
    return all(re.fullmatch(term, part) for part in constraint.split(","))


def _term(text: str, core: bool) -> Term | None:
    operator = next((each for each in _OPERATORS if text.startswith(each)), "")
    number = text.removeprefix(operator).strip()
    version = Version.parse(number)
    if version is None:
        return None
    lowest, limit = version, None
    if operator in ("", "="):
        limit = _next(version)
    elif operator == "~>":
        dots = re.split("[-+]", number)[0].count(".")
        if dots == 2:
            limit = Version(version.major, version.minor + 1)
        elif dots == 1 or not core:
            limit = Version(version.major + 1)
    elif operator == ">":
        lowest = _next(version)
    elif operator != ">=":
        lowest, limit = Version(0), {"<": version, "<=": _next(version), "!=": None}[operator]
    return Term(operator or "=", version, lowest, limit, text)


def _next(version: Version) -> Version:
    """The lowest final version above this one."""
    return Version(version.major, version.minor, version.patch + version.final)


def _holds(term: Term, version: Version) -> bool:
    if term.operator == "!=":
        return version != term.version
    if term.operator == ">":
        return version > term.version
    return (
        term.lowest <= version
        and (term.limit is None or version < term.limit)
        and (term.operator != "=" or version == term.version)
    )
