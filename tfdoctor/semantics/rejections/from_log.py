"""Why a name that a log gives was rejected, with or without the source."""

import re
from typing import Literal

from tfdoctor.schemas import Form
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.module_schemas import subject
from tfdoctor.semantics.rejections import by_history, in_source
from tfdoctor.semantics.rejections.inquiry import Inquiry, names_in
from tfdoctor.semantics.rejections.rejection import BY_RELEASE, Rejection

Complaint = Literal[
    "unknown_argument", "unknown_block", "unknown_attribute", "unknown_type", "missing", "attribute", "setting"
]
"""What the log says of the name. The last two are for one that exists, and is for example deprecated."""
_ONE_LEVEL = 2
"""The indentation of a formatted top-level block's own items. Any deeper one may be another style's first level."""
_IN_EVERY_RELEASE = ("is-argument", "is-block", "read-only")


def why(inquiry: Inquiry, complaint: Complaint, name: str) -> Rejection | None:
    rejection = _answer(inquiry, complaint, name)
    history = rejection and rejection.releases and rejection.releases.history
    beta = history.notes.beta_source if history else None
    # Without the source, the block may belong to a beta provider that has the same types, if the run loaded that too.
    may_be_beta = beta and not inquiry.site and beta.rpartition("/")[2] in inquiry.loaded
    if rejection and rejection.verdict in BY_RELEASE and may_be_beta:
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
            from tfdoctor.semantics.rejections import resource_types

            placed = inquiry.site and inquiry.subject
            releases = inquiry.provider if placed else inquiry.named(clues.provider_address or name.partition("_")[0])
            key = subject((clues.mode or "resource").lower(), name) or name
            return releases and resource_types.of_type(inquiry, releases, name, key)
        case "missing" if clues.block_type == "module" and name != "source":
            from tfdoctor.semantics.rejections import module_calls

            return module_calls.of_missing(inquiry, clues.block_name or "", name)
        case "missing":
            return _of_missing(inquiry, name)
        case "setting":
            return _of_existing(inquiry, name)
    from tfdoctor.semantics.rejections import attributes

    return attributes.of_deprecated(inquiry, name) if complaint == "attribute" else attributes.of_name(inquiry, name)


def _of_item(inquiry: Inquiry, name: str, form: Form) -> Rejection:
    """What the history says of an argument or block, weighed against what the engine itself said."""
    clues, item = inquiry.clues, inquiry.site and inquiry.site.item(name)
    found = in_source.of_item(inquiry, item) if item else _without_source(inquiry, name, form)
    verdict, provider = found and found.verdict, inquiry.provider and inquiry.provider.selection
    not_indexed = Rejection("not-indexed", name, form, certain=False, owner=clues.resource_type, provider=provider)
    # The engine saw the schema that ran, so its word counts where the history has no better one.
    if clues.other_form and verdict in (None, "unknown", "wrong-level", "other-mode", "misspelt", "beta-only"):
        return not_indexed._replace(verdict="is-block" if form == "argument" else "is-argument", certain=True)
    # Its suggestion is only the nearest spelling, which may be the opposite of what was written.
    if clues.hint and verdict in (None, "unknown", "other-mode"):
        from tfdoctor import spelling

        if spelling.nearest(name, [clues.hint]):
            return not_indexed._replace(verdict="misspelt", suggestion=clues.hint)
    return found or not_indexed


def _without_source(inquiry: Inquiry, name: str, form: Form) -> Rejection | None:
    """The log names the resource, but not the blocks around the name."""
    clues = inquiry.clues
    if clues.block_type == "module":
        from tfdoctor.semantics.rejections import module_calls

        return module_calls.of_input(inquiry, clues.block_name or "", name, form)
    if clues.block_type is None:
        at_top = clues.indentation is not None and (clues.file or "").endswith((".tf", ".tofu"))
        return in_source.in_body(inquiry, inquiry.schemas.top.parts, name, form) if at_top else None
    provider = inquiry.provider_schema
    holders = provider.holders_of(name) if provider else []
    language = None if holders else inquiry.language(clues.block_type)
    if inquiry.subject and language and name in language.offers(form):
        if form == "dynamic":
            return Rejection("not-dynamic", name)
        if (meta := language.record.child(name)) and any(shape.accepts(form) for shape in meta.kinds):
            return Rejection("meta-argument", name, certain=False)
    if provider and clues.path is not None and (stated := provider.nested(*names_in(clues.path))):
        return in_source.in_body(inquiry, [stated], name, form)
    if provider and holders:
        return _among(inquiry, provider, holders, name, form)
    # The language's plain words, such as `enabled`, are far more often a provider's.
    telling = not inquiry.subject or "_" in name or len(name) > len("condition")
    if language and (holders := [each for each in language.holders_of(name) if telling or each == language]):
        return _among(inquiry, language, holders, name, form)
    return _nowhere(inquiry, language, name, form)


def _among(inquiry: Inquiry, top: BlockSchema, holders: list[BlockSchema], name: str, form: Form) -> Rejection | None:
    """Judge each block in `top` that has ever had the name, and trust the answer as far as they agree."""
    indentation = inquiry.clues.indentation or 0
    at_first_level = indentation == _ONE_LEVEL
    records = {each: record for each in holders if (record := each.record.child(name))}
    holders = [each for each in holders if not all(shape.read_only for shape in records[each].kinds)] or holders
    judged = {each: in_source.in_block(inquiry, each, name, form) for each in holders}
    outermost = [each for each in holders if each == top]
    explained = any(judged[each] and (not at_first_level or each.constraint.exact) for each in holders)
    if not outermost and not explained:
        return _doubted(inquiry, in_source.in_body(inquiry, [top], name, form))
    depth = len(top.record.path) + indentation / _ONE_LEVEL - 1
    fitting = [each for each in holders if len(each.record.path) == depth] or holders
    holder = next(filter(judged.get, fitting if at_first_level else fitting + outermost), None)
    rejection = judged[holder] if holder else None
    if holder is None or rejection is None:
        # Every release takes the name there, so it was written somewhere else.
        moved = Rejection("wrong-level", name, form, certain=False, releases=top.releases, record=records[fitting[0]])
        return None if at_first_level and outermost else moved
    others = [judged[each] for each in (fitting if at_first_level else holders)]
    agreed = all(other and other.verdict == rejection.verdict for other in others)
    in_no_doubt = rejection.verdict in _IN_EVERY_RELEASE or holder.constraint.exact or inquiry.clues.other_form
    pinned_down = bool(outermost if at_first_level else in_no_doubt)
    return rejection._replace(certain=rejection.certain and agreed and pinned_down)


def _nowhere(inquiry: Inquiry, language: BlockSchema | None, name: str, form: Form) -> Rejection | None:
    """No release has the name anywhere in the block."""
    provider, hint = inquiry.provider_schema, inquiry.clues.hint
    if provider is None and (language is None or inquiry.subject):
        return None
    outermost = in_source.in_body(inquiry, [each for each in (provider, language) if each], name, form)
    if outermost is None or inquiry.clues.indentation == _ONE_LEVEL:
        return outermost
    if provider is None:
        # The name may stand in a block whose settings the language does not define, such as `backend`.
        open_ended = language and any(child.latest.accepts_any for child in language.record.children)
        return None if open_ended and outermost.verdict == "not-in-language" else outermost
    if outermost.verdict not in ("unknown", "other-mode"):
        return _doubted(inquiry, outermost)
    for holder in provider.record.holders():
        noted = by_history.from_notes(holder.history, f"{holder.key}.{name}", outermost)
        if noted or (hint and holder.child(hint)):
            return _doubted(inquiry, in_source.in_body(inquiry, [BlockSchema(holder, provider.releases)], name, form))
    return _doubted(inquiry, outermost._replace(level_known=False))


def _doubted(inquiry: Inquiry, rejection: Rejection | None) -> Rejection | None:
    """The log does not prove the level, unless the engine's own suggestion bears the verdict out."""
    if rejection is None or (rejection.suggestion and rejection.suggestion == inquiry.clues.hint):
        return rejection
    return rejection._replace(certain=False)


def _of_missing(inquiry: Inquiry, path: str) -> Rejection | None:
    """For a required name as a log gives it, alone or after the blocks around it."""
    name, site = (names_in(path) or [path])[-1], inquiry.site
    here = inquiry.schemas.inside(site.blocks).parts if site else []
    return next(filter(None, (by_history.of_required(holder, name) for holder in here + _holders(inquiry, path))), None)


def _of_existing(inquiry: Inquiry, path: str) -> Rejection | None:
    """For an argument or block as a log gives it, or the type of the failing resource."""
    if inquiry.provider_schema and path == inquiry.clues.resource_type:
        return by_history.future(inquiry.provider_schema)
    found = [each for holder in _holders(inquiry, path) if (each := holder.nested(names_in(path)[-1]))]
    deprecated = [each for each in found if any(shape.deprecated for shape in each.record.kinds)]
    return by_history.future(next(iter(deprecated or found), None))


def _holders(inquiry: Inquiry, path: str) -> list[BlockSchema]:
    """The blocks, anywhere in the failing one, in which a name has a path that ends so. Outermost first."""
    names = tuple(names_in(path))
    tops = (inquiry.provider_schema, inquiry.language(inquiry.clues.block_type))
    holders = (holder for top in tops if top and names for holder in top.holders_of(names[-1]))
    return [holder for holder in holders if (*holder.record.path, names[-1])[-len(names) :] == names]
