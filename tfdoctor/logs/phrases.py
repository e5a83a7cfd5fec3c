"""What Terraform says besides its diagnostics, and the command lines that start it."""

import re
from typing import Literal, NamedTuple

from tfdoctor.logs.patterns import Pattern


class Phrase(NamedTuple):
    """A sentence that shows how far a run has come."""

    text: str
    phase: Literal["start", "working", "planned", "done", "failed"]
    command: str | None = None


PHRASES = (
    Phrase("Initializing the backend", "start", "init"),
    Phrase("Initializing modules", "start", "init"),
    Phrase("Upgrading modules", "start", "init"),
    Phrase("Initializing provider plugins", "start", "init"),
    Phrase("Initializing HCP Terraform", "start", "init"),
    Phrase("Initializing Terraform Cloud", "start", "init"),
    Phrase("Acquiring state lock", "start"),
    Phrase("state in-memory prior to plan", "start", "plan"),
    Phrase("Running plan in ", "start", "plan"),
    Phrase("Running apply in ", "start", "apply"),
    Phrase("used the selected providers to generate", "start"),
    Phrase("An execution plan has been generated", "start"),
    Phrase("Do you want to perform these actions", "working", "apply"),
    Phrase("Do you really want to destroy", "working", "destroy"),
    Phrase(" to add, ", "planned", "plan"),
    Phrase("No changes. Your infrastructure", "planned", "plan"),
    Phrase("No changes. Infrastructure is up", "planned", "plan"),
    Phrase("No changes. No objects need", "planned", "plan"),
    Phrase("You can apply this plan to save", "planned", "plan"),
    Phrase("Saved the plan to: ", "planned", "plan"),
    Phrase("Planning failed. ", "failed", "plan"),
    Phrase("planned the following actions, but then", "failed", "plan"),
    Phrase("Error applying plan", "failed", "apply"),
    Phrase("Apply cancelled", "failed", "apply"),
    Phrase("Destroy cancelled", "failed", "destroy"),
    Phrase("has been successfully initialized!", "done", "init"),
    Phrase("initialized in an empty directory!", "done", "init"),
    Phrase("Success! The configuration is valid", "done", "validate"),
    Phrase('"valid": true', "done", "validate"),
    Phrase('"valid":true', "done", "validate"),
    Phrase("Apply complete! Resources: ", "done", "apply"),
    Phrase("Destroy complete! Resources: ", "done", "destroy"),
    Phrase("Import successful!", "done", "import"),
    Phrase(" passed, 0 failed.", "done", "test"),
)

_REMARKS = (
    "Releasing state lock", "does not automatically rollback in the face", "Interrupt received", "interrupts received",
    "Please wait for Terraform", "Please wait for OpenTofu", "Gracefully shutting down", "Stopping operation",
    "Stack trace from the ", "TERRAFORM CRASH", "OPENTOFU CRASH", "For more help on using this command",
    "Note: You didn't use the -out", "will perform the following actions", "Changes to Outputs:", "❯❯ Run Summary",
    "Operation failed: failed running", "Sign up for free", "-exec): ", "-exec):\t", "Provisioning with '",
    "Terraform detected the following changes", "... tearing down", "... in progress", "Failure! ",
    "Resource actions are indicated", "Error Trace:", "No errors found. Continuing",
)  # fmt: skip
_STARTS = (
    "- Finding ", "- Installing ", "- Installed ", "- Reusing previous", "- Using ", "- Downloading plugin", "panic: ",
    "goroutine ", "─────", "Outputs:", "section_end:", "section_start:", "[Pipeline]", "Cleaning up ", "Finished: ",
    "Uploading artifacts", "Post job cleanup", "PLAY RECAP", "--- FAIL", "^C",
)  # fmt: skip
COMMAND_ERROR = "Error running command '"
USAGES = ("Usage: terraform ", "Usage: tofu ")
INTERRUPTS = (
    "Interrupt received", "interrupts received", "initiating interrupt sequence", "The operation was canceled",
    "execution took longer than", "exceeded the maximum execution time",
)  # fmt: skip
_PROGRESS = Pattern(
    r": (?:(?P<still>Still )?(?P<verb>[Cc]reating|[Dd]estroying|[Mm]odifying|[Rr]eading|Refreshing(?: state)?|"
    r"Importing|[Oo]pening)\.\.\."
    r"|(?P<end>(?:Creation|Destruction|Modifications|Read|Refresh|Opening) (?:compl|error)))",
    "ing...", "state...", " complete", " errored",
)  # fmt: skip
_EXIT_STATUS = (
    r"(?:(?:failed|exited|exiting|completed|finished|returned|terminated)(?: with)?(?: an?)?(?: non-zero)?"
    r" (?:exit |error |return )?(?:code|status)|exit[ _]?(?:status|code)):? *['\"(]?-?\d+['\")]*[.;:]?$"
)
EXIT = Pattern(
    r"""(?i)(?!(?:error: )?error (?:executing "\S{0,200}terraform_\d|running command '))"""  # A provisioner's.
    rf"\W{{0,20}}(?:error:? )?(?:(?:\S{{1,400}} ){{0,4}}?{_EXIT_STATUS}"
    r"|make\S* \*\*\* .{0,200}Error \d+$|The (?:operation|job) was cancell?ed\.?$)",
    "xit", "code ", "code:", "status", "***", "cancel",
)  # fmt: skip
"""A wrapper's report that the command failed, which says nothing of why."""
ENDS_IN_EXIT = Pattern(_EXIT_STATUS, "xit ", "code ")
FAILURE_WORD = Pattern(r"(?i)error|fail|fatal|not |cannot|can't|unable|invalid|denied|unexpected|usage:|no such")

PROMPT = (
    r"(?:(?:\S[^│]{0,200}?)?(?:[$#%❯➜➢✗λ»›▶] +|[\w\\~)\]]> *|[\w~\])]\$|git:\(\S+\) )|\++ |[➜→] +\S+ +|\[command\]"
    r"|Run |Running command:? |Executing:? )"
)
_SHELL_PROMPT = Pattern(
    r"\$ |(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ]\S{0,200} ?[$#%](?: |$)|PS [A-Z/].{0,200}>|[A-Z]:\\.{0,200}>|[❯➜] ",
    *"$#%>❯➜",
)
_ENGINE_OUTPUT = Pattern(
    r"# \S+ (?:will|must) be |\(known after apply\)|^Changes to Outputs:|^Outputs:$|-exec\): |\.tftest\.hcl\.\.\. "
    r'|Enter a value:|❯❯ Run Summary|"terraform_version"|Usage: (?:terraform|tofu|terragrunt) |(?:ed|to) workspace "'
    r"|Releasing state lock",
    " be ", "after apply", "Outputs:", "-exec)", ".tftest", "Enter a", "❯❯", "terraform_v", "Usage: t", "workspace ",
    "state lock",
)  # fmt: skip
_PHRASE_TEXTS = tuple(phrase.text for phrase in PHRASES)


def phrase_in(text: str) -> Phrase | None:
    if not any(map(text.__contains__, _PHRASE_TEXTS)):
        return None
    for phrase in PHRASES:
        if phrase.text in text:
            # A plan or a quoted line of code can hold any words inside a string.
            before = text[: text.index(phrase.text)]
            if "-exec)" in before or ' = "' in before or "│" in before:
                return None
            return phrase if phrase.text != " to add, " or "Plan: " in before else None
    return None


def is_chatter(text: str) -> bool:
    """Whether a line is surely no part of an error message."""
    if text.lstrip().startswith(_STARTS) or text.endswith("-exec):"):
        return True
    return any(map(text.__contains__, _REMARKS)) or bool(progress_in(text) or phrase_in(text) or is_prompt(text))


def progress_in(text: str) -> re.Match[str] | None:
    """The part after the address of a line such as `aws_vpc.main: Still creating... [10s elapsed]`."""
    found = _PROGRESS.search(text)
    return found if found and "-exec)" not in text and ' = "' not in text else None


def is_engine_output(text: str) -> bool:
    """Whether a line that marks no stage is still Terraform's, as a part of a plan is."""
    return bool(_ENGINE_OUTPUT.search(text))


def is_prompt(text: str) -> bool:
    return bool(_SHELL_PROMPT.match(text))


def names_terraform(text: str) -> bool:
    text = text.lower()
    return "terraform" in text or "tofu" in text or "terragrunt" in text
