"""The accepted spelling of a constant in the language's own blocks, such as `"= 1.2.0"` for `"== 1.2.0"`."""

import re
from collections.abc import Iterator

from tfdoctor import spelling
from tfdoctor.diagnosis.case import Case
from tfdoctor.diagnosis.evidence import Evidence
from tfdoctor.hcl import Attribute, Expression, Literal, Object, ObjectItem, Tuple
from tfdoctor.semantics import bodies
from tfdoctor.versions import Constraint, is_well_formed
from tfdoctor.workspace import Site

FIELDS = {
    "subject": "`constraint`, `provider-source`, `entry-key`, `address`, `keyword`, `flag`, `wildcard` or `backend`",
    "written": "What stands on the line at fault, with any quotes",
    "meant": "What belongs in its place",
}

_Respelling = tuple[str, Expression, str | None]
"""The subject, what was written, and what was meant if that can be told."""
_ENTRY_KEYS = ("source", "version", "configuration_aliases")
_ADDRESS = r'[A-Za-z_][\w-]*(\.[A-Za-z_][\w-]*|\[\d+\]|\["[^"\\$%\n]*"\])+'
_FLAGS = {**dict.fromkeys(("yes", "on", "true"), "true"), **dict.fromkeys(("no", "off", "false"), "false")}
_NOTATIONS = (
    (r"==", "="),
    (r"=>", ">="),
    (r"=<", "<="),
    (r"~\s+>", "~>"),
    (r"(?<![\w.-])[vV](?=\d)", ""),
    (r"(?<=\d)\s+(?:(?:&&|and)\s*)?(?=[<>~!])", ", "),
    (r"^\^([1-9]\d*)\.(\d+)(\.0)?$", r"~> \1.\2"),
    (r"^(?:~>\s*)?(\d+(?:\.\d+)?)\.[xX*]$", r"~> \1.0"),
    (r"^~(\d+\.\d+\.\d+)$", r"~> \1"),
)


def gather(case: Case) -> Evidence:
    site = case.site
    for subject, written, meant in _candidates(site) if site else ():
        if site and meant and meant != written.text and _is_at(site, written):
            return Evidence({"subject": subject, "written": written.text, "meant": meant})
    return Evidence()


def _is_at(site: Site, node: Expression) -> bool:
    """A log without underlining gives only the line."""
    here, there = site.location, node.location
    start, end = (here.line, here.column or 1), (here.end_line or here.line, here.end_column or 1 << 30)
    is_nested = site.node is not None and (node in site.node.ancestors() or site.node in node.ancestors())
    return is_nested or start <= (there.line, there.column) < end


def _candidates(site: Site) -> Iterator[_Respelling]:
    attribute, path = site.attribute, tuple(block.type for block in site.blocks)
    if attribute is None:
        if path == ("terraform", "backend") and site.blocks[1].labels:
            meant = bodies.meant_backend(site.blocks[1].labels[0])
            yield "backend", site.blocks[1].label_nodes[0], meant and f'"{meant}"'
    elif path == ("terraform", "required_providers"):
        yield from _requirement(attribute.value)
    elif path:
        yield from _argument(site, attribute, path[-1])


def _requirement(entry: Expression) -> Iterator[_Respelling]:
    if not isinstance(entry, Object):
        yield "constraint", entry, _constraint(entry, of_provider=True)
        return
    for item in entry.items:
        if item.name == "version":
            yield "constraint", item.value, _constraint(item.value, of_provider=True)
        elif item.name == "source":
            yield "provider-source", item.value, _provider_source(item.value.string or "")
        elif item.name == "configuration_aliases" and isinstance(item.value, Tuple):
            yield from (("address", alias, _unquoted(alias)) for alias in item.value.items)
        else:
            yield "entry-key", item.key, _entry_key(entry, item)


def _argument(site: Site, attribute: Attribute, block_type: str) -> Iterator[_Respelling]:
    name, value = attribute.name, attribute.value
    definition = bodies.inside(site.file, site.blocks)
    if definition and name in definition.keywords:
        word, words = value.text.strip('"').lower(), definition.keywords[name]
        near = spelling.nearest(word, words)
        yield "keyword", value, word if word in words else near and near.name
    elif name in ("version", "required_version") and block_type in ("terraform", "module", "provider"):
        yield "constraint", value, _constraint(value, of_provider=block_type == "provider")
    elif name in ("from", "to", "target"):
        yield "address", value, _unquoted(value)
    elif name == "ignore_changes":
        is_wildcard = isinstance(value, Tuple) and any(item.string == "*" for item in value.items)
        yield "wildcard", value, "all" if is_wildcard else None
    elif block_type in ("variable", "output", "lifecycle") and name not in ("default", "value", "description"):
        yield "flag", value, _FLAGS.get((value.string or "").lower())


def _constraint(value: Expression, of_provider: bool) -> str | None:
    if not isinstance(value, Literal) or (value.string and is_well_formed(value.string, of_provider=of_provider)):
        return None
    text = (value.text if value.string is None else value.string).strip(" ,")
    for pattern, replacement in _NOTATIONS:
        text = re.sub(pattern, replacement, text)
    return f'"{text}"' if is_well_formed(text, of_provider=of_provider) and Constraint.parse(text) else None


def _provider_source(source: str) -> str | None:
    """From the address of the provider's page in a registry, or from the name of its repository."""
    page = re.fullmatch(r"(?:https?://)?registry\.[\w.]+/(?:providers?/)?([\w-]+/[\w-]+)(?:/.*)?", source)
    plain = (page[1] if page else source).replace("/terraform-provider-", "/").rstrip("/")
    is_mended = plain != source and re.fullmatch(r"[A-Za-z0-9-]+/[A-Za-z0-9-]+", plain)
    return f'"{plain}"' if is_mended and (not page or source.count("/") > 2) else None


def _entry_key(entry: Object, item: ObjectItem) -> str | None:
    near = spelling.nearest(item.name or "", [key for key in _ENTRY_KEYS if entry.get(key) is None])
    return near.name if near else None


def _unquoted(value: Expression) -> str | None:
    return value.string if re.fullmatch(_ADDRESS, value.string or "") else None
