"""The command line. `start` is the entry point, `program` picks the command, and each has a module of its name."""

CANNOT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141
