"""`tfdoctor kb search` and `kb show`."""

import re
from collections import Counter
from math import log

from rapidfuzz import fuzz, process

from tfdoctor.knowledge import templates
from tfdoctor.knowledge.base import KnowledgeBase, Listing
from tfdoctor.knowledge.conditions import Conditions
from tfdoctor.knowledge.entry import Entry
from tfdoctor.reports.layout import Page

_NEAR = 84
"""How alike a misspelt word must be."""


def search(knowledge: KnowledgeBase, text: str, most: int = 10) -> list[Entry]:
    """Entries that hold most of the words of `text`. Rare words, and words in an id, title or pattern, count more."""
    entries = [knowledge.entry(listing.record.id) for listing in knowledge]
    weights = [_weights(entry) for entry in entries]
    frequency = Counter(word for each in weights for word in each)
    scores, coverage, total = [0.0] * len(entries), [0.0] * len(entries), 0.0
    for word in _words(text):
        alike = process.extract(word, list(frequency), scorer=fuzz.ratio, score_cutoff=_NEAR)
        forms = {form: log(1 + len(entries) / frequency[form]) * (score / 100) ** 4 for form, score, _ in alike}
        rarity = forms.get(word) or max(forms.values(), default=1.0)
        total += rarity
        for index, each in enumerate(weights):
            if weight := max((each.get(form, 0) * min(value, rarity) for form, value in forms.items()), default=0):
                scores[index] += weight
                coverage[index] += rarity
    found = [index for index in range(len(entries)) if scores[index] and coverage[index] >= total / 2]
    return [entries[index] for index in sorted(found, key=lambda index: -scores[index])[:most]]


def describe(listing: Listing, entry: Entry, page: Page) -> None:
    """Writes the whole entry, with placeholders shown as <name>."""
    page.paragraph((f"{entry.id}  ", "label"), entry.title, "bold")
    _describe_match(entry.own_alternatives, page)
    for cause in entry.causes:
        page.line()
        page.paragraph((f"{cause.confidence}: ", cause.confidence), _blanked(cause.title), "bold")
        page.line(("  id     ", "label"), f"{entry.id}:{cause.id}")
        _describe_match(cause.alternatives, page)
        for label, conditions in (("  when   ", cause.when), ("  unless ", cause.unless)):
            if conditions:
                page.paragraph((label, "label"), _conditions(conditions), "dim")
        page.paragraph(("  why    ", "label"), _blanked(cause.explanation))
        for fix in cause.fixes:
            warning = "(destructive) " if fix.safety == "destructive" else ""
            page.paragraph(("  fix    ", "label"), warning + _blanked(fix.description))
            for line in _blanked(fix.hcl or "").splitlines():
                page.line(" " * 11, (line, "added"))
            for command in fix.commands:
                page.line(" " * 9, ("$ ", "dim"), (_blanked(command), "bold"))
    page.line()
    for reference in dict.fromkeys(reference for cause in entry.causes for reference in cause.references):
        page.line(("  see    ", "label"), reference)
    page.line(("  file   ", "label"), str(listing.path))


def _describe_match(alternatives: tuple[Conditions, ...], page: Page) -> None:
    for index, alternative in enumerate(alternatives):
        page.paragraph(("  or     " if index else "  match  ", "label"), _conditions(alternative), "dim")


def _blanked(template: str) -> str:
    return templates.fill_value(template, lambda name: "terraform" if name == "tool" else f"<{name}>") or ""


def _conditions(conditions: Conditions) -> str:
    return "; ".join(f"{field}: {pattern}" for field, pattern in conditions)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]{2,}", text.lower()))


def _weights(entry: Entry) -> dict[str, float]:
    advice = " ".join(
        cause.explanation + "".join(f" {fix.description}" for fix in cause.fixes) for cause in entry.causes
    )
    signature = re.sub(r"\\\w|\(\?P<\w+>", " ", " ".join(condition.pattern for condition in entry.conditions()))
    return (
        dict.fromkeys(_words(advice), 1.0)
        | dict.fromkeys(_words(" ".join([signature, *(cause.title for cause in entry.causes)])), 2.0)
        | dict.fromkeys(_words(f"{entry.id} {entry.title}"), 3.0)
    )
