"""How far a run has come, and so which command it was and whether it succeeded."""

from __future__ import annotations

from tfdoctor.logs.phrases import Phrase

_REACH = {"plan": 1, "apply": 2, "destroy": 3}
"""Each of these commands also prints the phrases of those before it."""


class Stages:
    """Follows the phrases of one run."""

    def __init__(self) -> None:
        self.stage = ""
        self.shown: str | None = None
        """The command that the phrases point to."""
        self.planned = False
        """Whether a plan was completed. One that "then encountered a problem" is printed too, and does not count."""

    def reach(self, phrase: Phrase, stated: str | None, *, under_terragrunt: bool) -> None:
        """`stated` is the command that a command line gave."""
        if under_terragrunt and phrase.command == "init" and {stated, self.shown} - {None, "init"}:
            return  # Terragrunt runs `init` by itself, as a part of the command that was asked for.
        if under_terragrunt and self.shown == "init" and phrase.command != "init":
            self.stage, self.shown = "", None
        further = _REACH.get(phrase.command or "", 0) > _REACH.get(self.shown or "", 0)
        if self.shown is None or further or phrase.stage == "done":
            self.shown = phrase.command
        if phrase.stage in ("done", "failed") or self.stage in ("", "start") or phrase.stage == "working":
            self.stage = phrase.stage
        self.planned |= self.stage in ("planned", "working")

    def command(self, stated: str | None) -> str | None:
        """A CI step may echo its whole script first, so a command's own unmistakable words outrank a command line."""
        sure = self.stage == "done" or (self.shown == "init" and stated != "get")
        return self.shown if sure else stated or self.shown

    def succeeded(self, stated: str | None) -> bool:
        """True only until an error shows otherwise: a plan can be printed and still fail."""
        return self.stage == "done" or (self.stage == "planned" and self.command(stated) == "plan")
