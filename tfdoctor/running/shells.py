"""Which shell the user types in, so that suggested commands can be written for it."""

from collections.abc import Mapping
from pathlib import PureWindowsPath

from tfdoctor.model import Shell

_BY_PROGRAM: dict[str, Shell] = {
    "pwsh": "powershell",
    "powershell": "windows-powershell",
    **dict.fromkeys(("sh", "bash", "dash", "fish", "gitbash", "ksh", "wsl", "zsh"), "posix"),
}


def shell_named(name: str | None) -> Shell | None:
    """The shell that a name or a path stands for, such as `pwsh` or `/bin/zsh`."""
    return _BY_PROGRAM.get(PureWindowsPath(name or "").stem.lower())


def calling_shell(environment: Mapping[str, str], *, on_windows: bool) -> Shell | None:
    """The shell that started a process with this environment.

    PowerShell exports its module path. On Windows every process has one, and each PowerShell adds a folder of its own.
    """
    variables = {name.upper(): value for name, value in environment.items()}
    module_path = variables.get("PSMODULEPATH", "").lower()
    if not on_windows:
        return "powershell" if module_path else "posix"
    if "MSYSTEM" in variables:
        return "posix"
    if "\\powershell\\modules" in module_path:
        return "powershell"
    return "windows-powershell" if "\\documents\\windowspowershell\\" in module_path else None
