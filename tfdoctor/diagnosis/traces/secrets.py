"""The secrets behind a traced error, which its message may quote without their names."""

from pathlib import PurePath

from tfdoctor.evaluator.failure import Failure
from tfdoctor.evaluator.values.value import DataPlace
from tfdoctor.hcl import Block
from tfdoctor.masking import names
from tfdoctor.masking.documents import holds_secret
from tfdoctor.semantics.modules.constants import declares_secret
from tfdoctor.semantics.tracing.sources import Source, parts
from tfdoctor.semantics.tracing.trace import Trace


def behind(trace: Trace, *, in_sensitive_argument: bool) -> frozenset[str]:
    """The written secrets that take part, what a secret argument was made of, and what a function refuses of one."""
    failure = trace.failure
    found = {text for each in (trace.source, *trace.others) for text in _written_in(each)}
    is_secret_argument = in_sensitive_argument or names.secrecy(trace.name.rpartition(".")[2]) == "certain"
    if trace.mistake == "composed" and is_secret_argument:
        found |= {each.value.data for each in (trace.source, *trace.others) if isinstance(each.value.data, str)}
    if failure and isinstance(failure.value.data, str):
        refused = Source.of(failure.value)
        if failure.value.marks or _written_in(refused) or is_refused_by_secret(failure):
            found.add(failure.value.data)
    return frozenset(text for text in found if text.strip() and not names.is_placeholder(text))


def is_refused_by_secret(failure: Failure) -> bool:
    """Whether a secret variable refused the value, which then never got the variable's mark."""
    rule = failure.rule
    return isinstance(rule, Block) and (
        declares_secret(rule) or any(names.secrecy(each) == "certain" for each in rule.labels)
    )


def _written_in(source: Source) -> list[str]:
    return [text for each in parts(source) if isinstance(text := each.value.data, str) and _is_secret(each, text)]


def _is_secret(part: Source, text: str) -> bool:
    """Stricter than `showing.is_secret`, since this hides the text in the message and in commands as well."""
    if isinstance(part.place, DataPlace):
        keys = (step for step in part.place.path if isinstance(step, str))
        if holds_secret((PurePath(part.place.location.reported_path).stem, *keys), text):
            return True
    # A value that is only joined with a secret, such as the host in a URL, is none.
    own = part.value.hops
    return any(declares_secret(hop.node) or names.is_secret(hop.name.rpartition(".")[2], text) for hop in own)
