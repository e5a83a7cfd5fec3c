"""`tfdoctor redact`: print a log that is safer to share."""

import re
import sys
from collections import Counter
from pathlib import Path

from tfdoctor.cli.output import notify
from tfdoctor.cli.parser import Parser
from tfdoctor.cli.progress import open_log
from tfdoctor.errors import TfdoctorError

_PLAIN_COLOURS = b"\x1b[0m"


def register(program: Parser) -> None:
    program.add_command("redact", redact).add_argument("log", metavar="LOG", nargs="?", type=Path)


def redact(log: Path | None) -> None:
    """Print a log without its credentials and private names.

    Credentials become REDACTED. Account ids, e-mail addresses, user names, IP addresses and private hosts get
    consistent stand-ins. Without LOG, or with -, standard input is read.
    """
    from tfdoctor.masking.redaction import Redaction

    if log is None and sys.stdin is not None and sys.stdin.isatty():
        raise TfdoctorError("name a log, or pipe one in: tfdoctor redact debug.log > shared.log")
    _, chunks = open_log(str(log or "-"), progress=not sys.stdout.isatty())
    redaction = Redaction()
    for text in redaction.stream(chunks):
        sys.stdout.buffer.write((_for_terminal(text) if sys.stdout.isatty() else text).encode(errors="replace"))
    if sys.stdout.isatty():
        sys.stdout.buffer.write(_PLAIN_COLOURS)
    sys.stdout.buffer.flush()
    notify(f"credentials removed: {_tally(redaction.credentials)}")
    notify(f"given stand-ins: {_tally(redaction.identities.counts())}")
    if redaction.split_a_line:
        notify("a very long line was redacted in parts, and a secret across two of them may have been missed.")
    notify("read the result before you share it: resource names stay, and so can a secret with an unusual name.")


def _tally(counts: Counter[str]) -> str:
    plural = {kind: kind + ("es" if kind.endswith("s") else "s") for kind in counts}
    return ", ".join(f"{n} {kind if n == 1 else plural[kind]}" for kind, n in counts.most_common()) or "none"


def _for_terminal(text: str) -> str:
    """A lone carriage return would let the rest of a line cover its start."""
    return re.sub(r"\r(?!\n)", "\n", text)
