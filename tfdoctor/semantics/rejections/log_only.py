"""A rejected argument or block known only from the log, which names the resource but not the blocks around the name."""

from tfdoctor.schemas import Form, NameRecord, core
from tfdoctor.semantics.block_schema import BlockSchema
from tfdoctor.semantics.rejections import by_history, in_source, module_calls
from tfdoctor.semantics.rejections.inquiry import Inquiry, names_in
from tfdoctor.semantics.rejections.rejection import Rejection

_ONE_LEVEL = 2
"""The indentation of a formatted top-level block's own items. Any deeper one may be another style's first level."""
_IN_EVERY_RELEASE = ("is-argument", "is-block", "read-only")


def of_name(inquiry: Inquiry, name: str, form: Form) -> Rejection | None:
    clues = inquiry.clues
    if clues.block_type == "module":
        return module_calls.of_input(inquiry, inquiry.called(clues.block_name), name, form)
    if clues.block_type is None:
        whole_file = inquiry.language()
        at_top = clues.indentation is not None and (clues.file or "").endswith((".tf", ".tofu"))
        return in_source.in_body(inquiry, [whole_file], name, form) if whole_file and at_top else None
    provider, language = inquiry.provider_schema, inquiry.language_schema
    holders = provider.holders_of(name) if provider else []
    if inquiry.subject and language and name in language.offers(form) and not holders:
        if form == "dynamic":
            return Rejection("not-dynamic", name)
        if (meta := language.record.child(name)) and any(shape.accepts(form) for shape in meta.kinds):
            return Rejection("meta-argument", name, certain=False)
    if provider and clues.path is not None and (stated := provider.nested(*names_in(clues.path))):
        return in_source.in_body(inquiry, [stated], name, form)
    if language and not holders:
        # The language's plain words, such as `enabled`, are far more often a provider's.
        telling = not inquiry.subject or "_" in name or len(name) > len("condition")
        holders = [each for each in language.holders_of(name) if telling or each == language]
    return _among(inquiry, holders, name, form) if holders else _nowhere(inquiry, name, form)


def _depth(block: NameRecord) -> int:
    """0 for a top-level block. In the language's history, its own name is the first of its path."""
    return len(block.path) - (block.history.is_core and block.key.startswith(core.FILE))


def _among(inquiry: Inquiry, holders: list[BlockSchema], name: str, form: Form) -> Rejection | None:
    """Judge each block that has ever had the name, and trust the answer as far as they agree."""
    indentation = inquiry.clues.indentation or 0
    at_first_level = indentation == _ONE_LEVEL
    holders = [each for each in holders if not _is_read_only(each, name)] or holders
    judged = {each: in_source.in_block(inquiry, each, name, form) for each in holders}
    outermost = [each for each in holders if _depth(each.record) == 0]
    explained = any(judged[each] and (not at_first_level or each.constraint.exact) for each in holders)
    if not outermost and not explained:
        top = holders[0].record
        while _depth(top) and top.parent:
            top = top.parent
        return _doubted(inquiry, in_source.in_body(inquiry, [BlockSchema(top, holders[0].releases)], name, form))
    fitting = [each for each in holders if (_depth(each.record) + 1) * _ONE_LEVEL == indentation] or holders
    holder = next(filter(judged.get, fitting if at_first_level else fitting + outermost), None)
    rejection = judged[holder] if holder else None
    if holder is None or rejection is None:
        # Every release takes the name there, so it was written somewhere else.
        if at_first_level and _depth(fitting[0].record) == 0:
            return None
        record = fitting[0].record.child(name)
        return Rejection("wrong-level", name, form, certain=False, releases=fitting[0].releases, record=record)
    others = [judged[each] for each in (fitting if at_first_level else holders)]
    agreed = all(other and other.verdict == rejection.verdict for other in others)
    in_no_doubt = rejection.verdict in _IN_EVERY_RELEASE or holder.constraint.exact or inquiry.clues.other_form
    pinned_down = bool(outermost if at_first_level else in_no_doubt)
    return rejection._replace(certain=rejection.certain and agreed and pinned_down)


def _is_read_only(holder: BlockSchema, name: str) -> bool:
    child = holder.record.child(name)
    return child is not None and all(shape.read_only for shape in child.kinds)


def _nowhere(inquiry: Inquiry, name: str, form: Form) -> Rejection | None:
    """No release has the name anywhere in the block."""
    provider, language, hint = inquiry.provider_schema, inquiry.language_schema, inquiry.clues.hint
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
