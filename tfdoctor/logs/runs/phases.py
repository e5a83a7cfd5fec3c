"""How far a run has come, and so which command it was and whether it succeeded."""

from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.phrases import Phrase

_ONLY_DELETIONS = Pattern(r"Plan: 0 to add, 0 to change, ([1-9]\d{0,8}) to destroy", "Plan: 0 to add")
_REACH = {"plan": 1, "apply": 2, "destroy": 3}
"""Each of these commands also prints the phrases of those before it."""


class Phases:
    """Follows the phrases of one run."""

    def __init__(self) -> None:
        self.phase = ""
        """That of the phrases in kb/_logs/phases.yaml which the run has reached."""
        self.shown: str | None = None
        """The command that the phrases point to."""
        self.planned = False
        """Whether a plan was completed. One that "then encountered a problem" is printed too, and does not count."""
        self._refreshed = 0
        self._gives_reasons = self._destroys_all = False

    def note(self, text: str) -> None:
        """Look for what tells a `destroy -auto-approve` from an `apply`, which print the same phrases.

        A destroy deletes all that it refreshed, and no deletion has a reason such as `# (because x is not in
        configuration)`. Deletions alone prove nothing, and taking an apply for a destroy would be the worse mistake.
        """
        if ": Refreshing state..." in text:
            self._refreshed += "data." not in text
        elif text.lstrip().startswith("# (") and "hidden" not in text:
            self._gives_reasons = True
        elif plan := _ONLY_DELETIONS.search(text):
            self._destroys_all |= 0 < self._refreshed <= int(plan[1]) and not self._gives_reasons
        elif text.startswith("Building and walking ") and "graph for DestroyMode" in text:
            self._destroys_all = True

    def reach(self, phrase: Phrase, stated: str | None, *, under_terragrunt: bool) -> None:
        """`stated` is the command that a command line gave."""
        if under_terragrunt and phrase.command == "init" and {stated, self.shown} - {None, "init"}:
            return  # Terragrunt runs `init` by itself, as a part of the command that was asked for.
        if under_terragrunt and self.shown == "init" and phrase.command != "init":
            self.phase, self.shown = "", None
        further = _REACH.get(phrase.command or "", 0) > _REACH.get(self.shown or "", 0)
        if self.shown is None or further or phrase.phase == "done":
            self.shown = phrase.command
        if phrase.phase in ("done", "failed") or self.phase in ("", "start") or phrase.phase == "working":
            self.phase = phrase.phase
        self.planned |= self.phase in ("planned", "working")

    def command(self, stated: str | None) -> str | None:
        """A CI step may echo its whole script first, so a command's own unmistakable words outrank a command line."""
        sure = self.phase == "done" or (self.shown == "init" and stated != "get")
        shown = "destroy" if self.shown == "apply" and self._destroys_all and not sure else self.shown
        return shown if sure else stated or shown

    def succeeded(self, stated: str | None) -> bool:
        """True only until an error shows otherwise: a plan can be printed and still fail."""
        return self.phase == "done" or (self.phase == "planned" and self.command(stated) == "plan")
