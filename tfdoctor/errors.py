"""The one exception that tfdoctor raises on purpose."""


class TfdoctorError(Exception):
    """tfdoctor could not do its job. The message is one line for the user: the cause, then what to do."""
