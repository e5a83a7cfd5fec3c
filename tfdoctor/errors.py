"""The one exception that tfdoctor raises on purpose."""

from __future__ import annotations

TYPE_CHECKING = False  # Importing `typing` here would come before the command can catch Ctrl-C.
if TYPE_CHECKING:
    from tfdoctor.model import Report


class TfdoctorError(Exception):
    """tfdoctor could not do its job. The message is one line for the user: the cause, then what to do."""

    def __init__(self, message: str, report: Report | None = None) -> None:
        super().__init__(message)
        self.report = report
        """What was found in the part that could be judged, if it came to that."""
