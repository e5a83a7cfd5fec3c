"""One set of edits on trial: what it must mend, and which faults it may bring to light without being their cause."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from tfdoctor.edits.regions import YAML_SUFFIXES
from tfdoctor.hcl import Attribute, Block
from tfdoctor.hcl.tokens import SyntaxFault
from tfdoctor.model import Edit, Finding, Location
from tfdoctor.semantics.facts import UnmetConstraint
from tfdoctor.semantics.rejections.rejection import Rejection
from tfdoctor.trials.faults import PlacedProblem, holds, touch
from tfdoctor.workspace import Site, Workspace

Kind = Literal["syntax", "release", "meaning"]
"""What an edit changes: text that does not parse, the release of a provider, or anything else."""

_IN_A_VALUE = ("misspelt-key", "dropped-attribute", "not-a-bool")


class TriedEdits:
    def __init__(self, workspace: Workspace, edits: Sequence[Edit], findings: Sequence[Finding]) -> None:
        self._workspace = workspace
        self.edits = edits
        self.findings = findings
        """Those that offer it."""

    @cached_property
    def kind(self) -> Kind:
        """The first two have effects all over a module, so they are not tried along with edits of another kind."""
        own = self._sites([finding.location for finding in self.findings])
        if any(site.file.segment_at(site.location.line).broken for site in own):
            return "syntax"
        edited = self._sites([edit.location for edit in self.edits])
        is_elsewhere = not any(map(_is_in_settings, own))
        return "release" if is_elsewhere and edited and all(map(_is_in_settings, edited)) else "meaning"

    @cached_property
    def places(self) -> list[Location]:
        """Where a new fault is most likely its doing."""
        return [*(edit.location for edit in self.edits), *(item.location for item in self._rejected_items)]

    def only_uncovers(self, new: PlacedProblem, mended: Sequence[PlacedProblem]) -> bool:
        """Whether the `new` fault was there all along, hidden behind those that the edits have `mended`."""
        if self.kind == "syntax":
            return True
        if new.problem.fact(SyntaxFault):  # Only another syntax error can hide one.
            return False
        if self.kind == "release":
            # The lock file must follow, and the rest of an upgrade has findings of its own.
            unmet = new.problem.fact(UnmetConstraint)
            return unmet is None or unmet.constraint.satisfiable
        hiders = (self._was_in_rejected_item, self._was_behind_value, self._was_behind_for_each)
        return any(hid(new, old) for old in mended for hid in hiders)

    def _was_in_rejected_item(self, new: PlacedProblem, old: PlacedProblem) -> bool:
        """Nothing inside a block is checked while its name or its form is wrong, as in each step of an upgrade."""
        is_again = new.problem.summary == old.problem.summary and touch(new.place, old.place)
        return not is_again and any(
            holds(item.location, new.place)
            and (isinstance(item, Block) or (new.problem.fact(Rejection) and not touch(item.name_location, new.place)))
            for item in self._rejected_items
        )

    def _was_behind_value(self, new: PlacedProblem, old: PlacedProblem) -> bool:
        """Evaluation stops at the first bad key or word of a value. With that put right, it goes on to the next."""
        if not (old.trace and old.origin and new.trace and new.origin) or old.trace.mistake not in _IN_A_VALUE:
            return False
        is_in_place = all(holds(old.origin, edit.location) for edit in self.edits)
        needs_old_name = bool(old.trace.name) and old.trace.name == (
            new.trace.meant if new.trace.mistake in _IN_A_VALUE else new.trace.name
        )
        return is_in_place and not touch(old.origin, new.origin) and not needs_old_name

    def _was_behind_for_each(self, new: PlacedProblem, old: PlacedProblem) -> bool:
        """A refused `for_each` makes no instance. A key that a map lacks is missing however the instances are made.

        Any other new fault, such as `each.key` as the index of a list, may show that the edit is not what was meant.
        """
        if not (new.trace and new.trace.mistake in (*_IN_A_VALUE, "unknown-key")):
            return False
        attributes = (site.attribute for site in self._sites([old.place]))
        repeating = [each.location for each in attributes if each and each.name == "for_each"]
        return any(all(holds(each, edit.location) for edit in self.edits) for each in repeating)

    @cached_property
    def _rejected_items(self) -> list[Attribute | Block]:
        """The arguments and blocks whose own name or header a finding is about, and which the edits change."""
        found: list[Attribute | Block] = []
        for site in self._sites([finding.location for finding in self.findings]):
            item = site.attribute or (site.blocks[-1] if site.blocks else None)
            if item is None:
                continue
            head = item.header_location
            if touch(head, site.location) and any(touch(item.location, edit.location) for edit in self.edits):
                found.append(item)
        return found

    def _sites(self, places: Sequence[Location | None]) -> list[Site]:
        in_hcl = (each for each in places if each and each.path and each.path.suffix not in YAML_SUFFIXES)
        return list(filter(None, (Site.at(self._workspace, each) for each in in_hcl)))


def _is_in_settings(site: Site) -> bool:
    return bool(site.blocks) and site.blocks[0].type == "terraform"
