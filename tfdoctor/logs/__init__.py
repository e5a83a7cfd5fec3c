"""Text to runs and problems. Knows the grammar of logs, and nothing of entries or HCL.

    input -> cleanup -> diagnostics -> runs

Each stage is a folder, and `reader` joins them. The files beside it are what all stages share. docs/architecture.md
has a map.
"""

from tfdoctor.logs.input.decoding import decode
from tfdoctor.logs.reader import EMPTY, Transcript, read

__all__ = ["EMPTY", "Transcript", "decode", "read"]
