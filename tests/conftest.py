import os

import pytest

WINDOWS = os.name == "nt"
# It drives a pseudo-terminal, and so cannot even be imported there.
collect_ignore = ["cli/test_run.py"] if WINDOWS else []


def pytest_configure(config):
    config.addinivalue_line("markers", "posix: needs sh, signals, a FIFO or file modes, so is skipped on Windows")


def pytest_runtest_setup(item):
    if WINDOWS and item.get_closest_marker("posix"):
        pytest.skip("needs a POSIX system")


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """Keeps tests away from the user's cache, state and imported schemas, and from their terminal's settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TFDOCTOR_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("TFDOCTOR_DEBUG", "1")
        for name in ("COLUMNS", "FORCE_COLOR", "NO_COLOR", *(name for name in os.environ if name.startswith("TF_"))):
            patch.delenv(name, raising=False)
        yield
