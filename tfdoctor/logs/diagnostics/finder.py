"""Finds the diagnostics, and the loose text between them, in the output of one run."""

from collections.abc import Iterator, Sequence

from tfdoctor.logs import phrases
from tfdoctor.logs.diagnostics import headless, headlines, json_diagnostics, terragrunt_errors
from tfdoctor.logs.diagnostics.candidates import Candidate
from tfdoctor.logs.diagnostics.run_output import RunOutput
from tfdoctor.logs.lines import Line
from tfdoctor.logs.wordings import RUNNERS
from tfdoctor.model import Problem


def find(lines: Sequence[Line], *, in_terraform: bool) -> Iterator[Candidate]:
    """In the order of the lines. `in_terraform` is whether the run is known to be Terraform's."""
    output, repeating = RunOutput(lines, in_terraform=in_terraform), False
    for index, line in enumerate(lines):
        if index in output.taken or not line.text.strip(" ╷╵│`"):
            continue
        repeating = repeating or RUNNERS["repeats_errors"].occurs_in(line.text)
        for candidate in _starting_at(output, index):
            yield candidate._replace(repeat=True) if repeating else candidate
        output.at_start = False


def _starting_at(output: RunOutput, index: int) -> list[Candidate]:
    """Each reader in turn is asked, until one takes the line for its own kind, even if that holds no error."""
    line = output.lines[index]
    if read := json_diagnostics.read(output.lines, index):
        output.taken.update(range(index, read[1]))
        return [Candidate(problem, "certain", line.repeat) for problem in read[0]]
    readers = (headlines.read, terragrunt_errors.read, headless.diagnostic, headless.loose_text)
    if found := next(each for read_at in readers if (each := read_at(output, index)) is not None):
        return found
    if RUNNERS["exit_line"].match(line.text) and (output.in_terraform or phrases.names_terraform(line.text)):
        # When nothing else was printed, an entry may know what Terraform means by its status.
        return [Candidate(Problem(line.text.strip().removeprefix("Error: "), log_line=line.number), "loose")]
    return []
