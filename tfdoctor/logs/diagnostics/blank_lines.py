"""What blank lines say about where a diagnostic starts and ends, when no box says it.

Terraform puts one blank line between the parts of a diagnostic. Pastes and loggers add more, or drop them. Each rule
has a sample of the log that needs it, where `·` stands for a blank line. The tests read these samples.
"""

from collections.abc import Sequence

from tfdoctor.logs.lines import Line
from tfdoctor.logs.wordings import QUESTION, TERRAFORM


def end_a_diagnostic(blanks: int, *, after_code: bool, doubled: bool) -> bool:
    """Whether text after so many blank lines is something else. Two suffice after quoted code, where a detail has one.

    | Error: Invalid index
    | ·
    | ·
    | ·
    | Deployment stopped
    | Sending the report
    """
    return blanks >= (6 if doubled else 2 if after_code else 3)


def show_doubling(blanks_under_summary: int) -> bool:
    """Whether a paste doubled every line break, which turns the one blank line under the summary into three.

    | Error: Invalid index
    | ·
    | ·
    | ·
    | The key is not there.
    | ·
    | ·
    | ·
    | Add it.
    """
    return blanks_under_summary >= 3


def lead_to_doubled_text(blanks_under_summary: int, *, blank_follows: bool) -> bool:
    """Whether three blank lines under the summary are that doubling, as a blank line after the next text shows.

    | Error: Invalid index
    | ·
    | ·
    | ·
    | The key is
    | ·
    | not there.
    """
    return blanks_under_summary == 3 and blank_follows


def show_doubling_in_box(lines_after_headline: int, boxed_blanks: int) -> bool:
    """Whether a paste doubled the line breaks of a box, so that bare blank lines do not part it from the next box.

    | │ Error: local-exec provisioner error
    | ·
    | │
    | ·
    | │ Output:
    | ·
    | │ Error: no disk
    """
    return lines_after_headline == 3 and boxed_blanks == 1


def allow_a_quoted_error(blanks: int, *, boxed: bool) -> bool:
    """Whether an `Error:` after a sentence that introduces one is that quotation. With no box, it must come soon.

    | Error: No valid credential sources found
    | ·
    | See the manual for more information about providing credentials.
    | ·
    | Error: no role found
    """
    return boxed or blanks < 2


def stay_in_script_output(blanks: int, *, has_place: bool, boxed: bool) -> bool:
    """Whether an `Error:` is more of what a provisioner's script printed.

    One blank line may come first. None may in the layout that has a place and no box, where one parts two errors.

    | Error: Error running command 'seed': exit status 1. Output: starting
    | ·
    | Error: no disk
    """
    return blanks <= (1 + boxed - has_place)


def end_a_terragrunt_detail(blanks: int) -> bool:
    """Whether a detail with no full stop has ended. Terragrunt 0.67 puts one blank line between its messages.

    | 09:12:01.101 ERROR  Error: Invalid index
    | 09:12:01.101 ERROR    on terragrunt.hcl line 2:
    | 09:12:01.101 ERROR  The key is not there
    | ·
    | ·
    | 09:12:01.101 ERROR  No state was read
    """
    return blanks > 1


def set_a_warning_apart(*, blank_before: bool, blank_after: bool, has_detail: bool) -> bool:
    """Whether a bare `Warning:` is Terraform's, which puts blank lines around the summary. Other tools do not.

    | Fetching the tools
    | Warning: jq is already installed
    """
    return blank_after and (has_detail or blank_before)


def lead_to_a_question(first: Line, following: Sequence[Line]) -> bool:
    """Whether loose text goes on after one blank line: Terraform prints a variable's description before it asks.

    | var.region
    |   Where the cluster runs
    | ·
    |   Enter a value:
    """
    is_about_a_variable = first.text.startswith("var.")
    return is_about_a_variable and len(following) > 1 and not following[0].text and QUESTION in following[1].text


def lead_to_usage(following: Sequence[Line]) -> bool:
    """Whether loose text goes on after one blank line: a command that refuses its arguments then says how it is used.

    | Exactly one argument expected.
    | ·
    | Usage: terraform state show ADDRESS
    """
    return len(following) > 1 and not following[0].text and TERRAFORM["usage"].starts(following[1].text)
