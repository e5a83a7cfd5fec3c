"""Terraform's questions, and whether the user answered, declined or interrupted them."""

from tfdoctor.logs.wordings import QUESTION, RUNNERS, TERRAFORM
from tfdoctor.model import Problem


class Prompts:
    """Follows the questions of one run."""

    def __init__(self) -> None:
        self.waiting = False
        """Whether Terraform has done nothing since it last asked."""
        self._declined = self._interrupted = self._job_stopped = False

    @property
    def cancelled(self) -> bool:
        """Whether the user ended the run at a question. A CI job that hung on one until it was stopped is a failure."""
        return (self._declined or self._interrupted) and not self._job_stopped

    def feed(self, text: str, *, goes_on: bool) -> None:
        """`goes_on` is whether the line shows Terraform at work."""
        self._declined = self._declined or bool(TERRAFORM["prompt_declined"].search(text))
        if QUESTION in text or "(y/n)" in text:
            self.waiting = not goes_on
        elif goes_on:
            self.waiting = False
        if self.waiting:
            self._interrupted = self._interrupted or bool(TERRAFORM["prompt_interrupted"].search(text))
            self._job_stopped = self._job_stopped or bool(RUNNERS["job_stopped_at_prompt"].search(text))

    def is_answered(self, problem: Problem) -> bool:
        """Whether loose text is a question that Terraform has moved on from."""
        return not self.waiting and QUESTION in f"{problem.summary} {problem.detail}"


def is_aftermath(problem: Problem) -> bool:
    """Whether a problem only says that the user cancelled the run. Failing to release the lock, say, is more."""
    return problem.kind != "diagnostic" or bool(
        TERRAFORM["unanswered_prompt_error"].match(problem.summary)
        or TERRAFORM["prompt_declined"].search(problem.summary)
    )
