import pytest

from tfdoctor.running import calling_shell, shell_named

SYSTEM = r"C:\Program Files\WindowsPowerShell\Modules"


@pytest.mark.parametrize(
    ("name", "shell"),
    [
        ("pwsh", "powershell"),
        (r"C:\Windows\System32\WindowsPowerShell\v1.0\powershell.exe", "windows-powershell"),
        ("/bin/zsh", "posix"),
        ("cmd", None),
        (None, None),
    ],
)
def test_a_shell_is_known_by_its_name_or_path(name, shell):
    assert shell_named(name) == shell


@pytest.mark.parametrize(
    ("environment", "on_windows", "shell"),
    [
        ({}, False, "posix"),
        ({"PSModulePath": "/opt/pwsh/Modules"}, False, "powershell"),
        ({"PSMODULEPATH": SYSTEM}, True, None),
        ({"PSMODULEPATH": SYSTEM, "MSYSTEM": "MINGW64"}, True, "posix"),
        ({"PSMODULEPATH": rf"C:\Users\a\Documents\PowerShell\Modules;{SYSTEM}"}, True, "powershell"),
        ({"PSMODULEPATH": rf"C:\Users\a\Documents\WindowsPowerShell\Modules;{SYSTEM}"}, True, "windows-powershell"),
    ],
)
def test_the_calling_shell_shows_in_the_environment(environment, on_windows, shell):
    assert calling_shell(environment, on_windows=on_windows) == shell
