"""Why a name that a log gives was rejected, with or without the source."""

import re
from typing import Literal

from tfdoctor import spelling
from tfdoctor.schemas import Form
from tfdoctor.semantics.module_schemas import subject
from tfdoctor.semantics.rejections import in_source, known_names, log_only, module_calls, resource_types
from tfdoctor.semantics.rejections.inquiry import Inquiry
from tfdoctor.semantics.rejections.rejection import BY_RELEASE, Rejection

Complaint = Literal[
    "unknown_argument", "unknown_block", "unknown_attribute", "unknown_type", "missing", "attribute", "setting"
]
"""What the log says of the name. The last two are for one that exists, and is for example deprecated."""


def why(inquiry: Inquiry, complaint: Complaint, name: str) -> Rejection | None:
    rejection = _answer(inquiry, complaint, name)
    if rejection and rejection.verdict in BY_RELEASE and _may_be_beta(inquiry, rejection):
        return rejection._replace(certain=False)
    return rejection


def _answer(inquiry: Inquiry, complaint: Complaint, name: str) -> Rejection | None:
    clues = inquiry.clues
    match complaint:
        case "unknown_argument":
            return _of_item(inquiry, name, "reference" if clues.any_form else "argument")
        case "unknown_block":
            is_dynamic = name != "dynamic" and re.match(r"\s*dynamic\b", clues.source or "")
            return _of_item(inquiry, name, "dynamic" if is_dynamic else "block")
        case "unknown_type":
            placed = inquiry.site and inquiry.subject
            releases = inquiry.provider if placed else inquiry.named(clues.provider_address or name.partition("_")[0])
            key = subject((clues.mode or "resource").lower(), name) or name
            return releases and resource_types.of_type(inquiry, releases, name, key)
        case "missing" if clues.block_type == "module" and name != "source":
            return module_calls.of_missing(inquiry.called(clues.block_name), name)
        case "missing":
            return known_names.of_missing(inquiry, name)
        case "setting":
            return known_names.of_argument(inquiry, name)
    from tfdoctor.semantics.rejections import attributes

    return attributes.of_deprecated(inquiry, name) if complaint == "attribute" else attributes.of_name(inquiry, name)


def _of_item(inquiry: Inquiry, name: str, form: Form) -> Rejection:
    """What the history says of an argument or block, weighed against what the engine itself said."""
    clues, item = inquiry.clues, inquiry.site and inquiry.site.item(name)
    found = in_source.of_item(inquiry, item) if item else log_only.of_name(inquiry, name, form)
    verdict, provider = found and found.verdict, inquiry.provider and inquiry.provider.selection
    not_indexed = Rejection("not-indexed", name, form, certain=False, owner=clues.resource_type, provider=provider)
    # The engine saw the schema that ran, so its word counts where the history has no better one.
    if clues.other_form and verdict in (None, "unknown", "wrong-level", "other-mode", "misspelt", "beta-only"):
        return not_indexed._replace(verdict="is-block" if form == "argument" else "is-argument", certain=True)
    # Its suggestion is only the nearest spelling, which may be the opposite of what was written.
    if clues.hint and verdict in (None, "unknown", "other-mode") and spelling.nearest(name, [clues.hint]):
        return not_indexed._replace(verdict="misspelt", suggestion=clues.hint)
    return found or not_indexed


def _may_be_beta(inquiry: Inquiry, rejection: Rejection) -> bool:
    """Whether the block may belong to a sibling provider with the same type names, which the run also loaded."""
    history = rejection.releases and rejection.releases.history
    sibling = history and history.notes.beta_source
    return bool(sibling and not inquiry.site and sibling.rpartition("/")[2] in inquiry.loaded)
