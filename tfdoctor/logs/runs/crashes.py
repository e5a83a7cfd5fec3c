"""Go panics, printed for people or relayed line by line in a debug log."""

from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.phrases import names_terraform
from tfdoctor.logs.wordings import OTHER_TOOLS
from tfdoctor.model import Crash

PLUGIN = Pattern(r"terraform-provider-([a-z0-9-]+)(?:_v?(\d+\.\d+\.\d+(?:-[a-z0-9.]+)?))?", "terraform-provider-")
_RUNNING = Pattern(r"goroutine \d+ \[running\]:", "[running]")
_FRAME = Pattern(r"(?<!\S)([\w.-]+(?:/[\w.%@-]+)*\.(?:\(\*?[\w\[\].]+\)\.)?[\w.\[\]-]+)\([^()]*\)?$", "(")
_TRACE_LINES = 80


class Crashes:
    """Keeps the first crash of a run that is Terraform's, a provider's or Terragrunt's."""

    def __init__(self) -> None:
        self._message = self._previous = ""
        self._number = self._left = 0
        self._plugin: tuple[str | None, str | None] = (None, None)
        self._frame: str | None = None
        self._traced = self._ours = self._bannered = False
        self._guessed = False
        """A stack came with no word of a panic, and none of its frames has shown one yet."""

    @property
    def collecting(self) -> bool:
        return self._left > 0

    def feed(self, number: int, text: str, source: str = "") -> None:
        """`source` is the plugin prefix of a debug line."""
        if self._left:
            self._left -= 1
            if not OTHER_TOOLS["go_panic"].search(text) or ((self._traced or self._ours) and not self._guessed):
                self._trace(text)
                return
        if self._traced and self._ours and not self._guessed:
            return
        if "Stack trace from the " in text or " CRASH !" in text:
            self._ours = self._bannered = True
            self._name_plugin(text)
        elif (found := OTHER_TOOLS["go_panic"].search(text)) and not any(
            sign in text[: found.start()] for sign in ("-exec)", '"', "echo")
        ):
            self._start(number, found[0], source)
        elif OTHER_TOOLS["go_stack"].search(text) if self._bannered else (not self._message and _RUNNING.match(text)):
            # Terraform's own handler prints no `panic:`, and a paste may have lost the banner.
            self._start(number - 1, f"panic: {self._previous}", source)
            self._traced, self._guessed = True, not self._bannered
        elif text:
            self._previous = text

    def finish(self, *, in_terraform: bool) -> Crash | None:
        """`in_terraform` is whether anything else shows that the run was Terraform's."""
        is_go = self._traced or self._bannered or self._message.startswith("panic: ")
        if not (self._message and is_go and (self._ours or in_terraform)) or self._guessed:
            return None
        return Crash(self._message, self._number, *self._plugin, self._frame)

    def _start(self, number: int, message: str, source: str) -> None:
        self._message, self._number, self._left = message[:2000], number, _TRACE_LINES
        self._frame, self._traced, self._guessed = None, False, False
        self._name_plugin(source)

    def _trace(self, text: str) -> None:
        if not self._traced:
            self._traced = bool(OTHER_TOOLS["go_stack"].search(text))
            return
        self._ours = self._ours or (("/" in text) and names_terraform(text))
        self._guessed = self._guessed and not text.lstrip().startswith("panic(") and "PanicHandler" not in text
        frame = _FRAME.search(text[-400:])
        if frame and self._plugin[0] is None and not self._bannered:
            self._name_plugin(frame[1])
        if (
            frame
            and self._frame is None
            and not OTHER_TOOLS["go_runtime_frame"].starts(frame[1])
            and "PanicHandler" not in frame[1]
        ):
            self._frame = frame[1]

    def _name_plugin(self, text: str) -> None:
        if plugin := PLUGIN.search(text):
            self._plugin, self._ours = (plugin[1], plugin[2]), True
