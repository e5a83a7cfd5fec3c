"""The one place that masks a report. Every format, the editor and the Python interface get what it returns."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tfdoctor.masking.known import Secrets
from tfdoctor.masking.names import MASK
from tfdoctor.model import Finding, Fix, Report

T = TypeVar("T")

# Words of our own, which hold nothing of the user's. Any other field is masked, also one that is added later.
_OWN_WORDS = frozenset(
    ("id", "entry", "severity", "confidence", "safety", "references", "tool", "kind", "shell", "role", "placeholders")
)
# Edits are written into the user's files, so they stay exact. One that holds a secret is withheld instead.
_UNMASKED = _OWN_WORDS | {"edits"}


def mask_report(report: Report, secrets_of: Callable[[Finding | None], Secrets]) -> Report:
    """`secrets_of` gives what is known to be secret around one finding, or for None, in the report as a whole."""
    findings = [mask(each._replace(traced_secrets=frozenset()), secrets_of(each)) for each in report.findings]
    for index, finding in enumerate(report.findings):
        # These causes speak of the root's lines.
        if finding.follows is not None and finding.causes == report.findings[finding.follows].causes:
            findings[index] = findings[index]._replace(causes=findings[finding.follows].causes)
    return mask(report._replace(findings=()), secrets_of(None))._replace(findings=tuple(findings))


def without_withheld_edits(report: Report) -> Report:
    """For a report that is handed to another program."""

    def shared(finding: Finding) -> Finding:
        causes = [
            cause._replace(fixes=tuple(fix._replace(edits=fix.shared_edits) for fix in cause.fixes))
            for cause in finding.causes
        ]
        return finding._replace(causes=tuple(causes))

    return report._replace(findings=tuple(map(shared, report.findings)))


def mask(data: T, secrets: Secrets) -> T:
    """Any piece of the model, with all the text in it masked."""
    result: Any = data
    if isinstance(data, str):
        result = data and secrets.mask(data)
    elif isinstance(data, tuple):
        result = _record(data, secrets) if hasattr(data, "_fields") else tuple([mask(each, secrets) for each in data])
    elif isinstance(data, Mapping):
        result = {key: mask(value, secrets) for key, value in data.items()}
    return result  # type: ignore[no-any-return]


def _record(record: Any, secrets: Secrets) -> Any:
    values = [
        _field(name, value, secrets) if value and name not in _UNMASKED and not isinstance(value, int) else value
        for name, value in zip(record._fields, record, strict=True)
    ]
    result = record._make(values)
    if isinstance(result, Fix):
        if any(secrets.are_in(edit.new_text) for edit in result.edits):
            result = result._replace(edits_withheld=True)
        if MASK in f"{result.commands} {result.hcl}" and MASK not in result.placeholders:
            result = result._replace(placeholders=(*result.placeholders, MASK))
    return result


def _field(name: str, value: Any, secrets: Secrets) -> Any:
    if name == "arguments":
        return _command_line(value, secrets)
    # Lines are masked together, since the name of a secret may stand a line above it.
    if name == "excerpt":
        return tuple(zip((number for number, _ in value), _lines([text for _, text in value], secrets), strict=True))
    if name == "preview":
        texts = _lines([line[1:] for line in value], secrets)
        return tuple(line[:1] + text for line, text in zip(value, texts, strict=True))
    return mask(value, secrets)


def _lines(lines: list[str], secrets: Secrets) -> list[str]:
    together = secrets.mask("\n".join(lines)).split("\n")
    return together if len(together) == len(lines) else [secrets.mask(line) for line in lines]


def _command_line(words: tuple[str, ...], secrets: Secrets) -> tuple[str, ...]:
    """A flag tells what the next word is, and a word may hold spaces."""
    spaced = secrets.mask(" ".join(word.replace(" ", "\0") for word in words)).split(" ")
    return tuple(secrets.mask(word.replace("\0", " ")) for word in spaced)
