"""What may be a diagnostic, before its run has decided whether it counts."""

from typing import Literal, NamedTuple

from tfdoctor.model import Problem

Certainty = Literal["certain", "bare", "terragrunt", "fallback", "loose"]
"""How surely a candidate is one of Terraform's diagnostics.

`bare` is an `Error:` line that any tool could print. `terragrunt` is Terragrunt's own error, which often only retells
the engine's. `fallback` counts when the run has nothing better, and `loose` only if an entry recognises it.
"""


class Candidate(NamedTuple):
    """A problem, before its run has decided whether it counts."""

    problem: Problem
    certainty: Certainty
    repeat: bool = False
