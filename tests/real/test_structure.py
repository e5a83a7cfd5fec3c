"""The real engines judge each rule about structure, and each of its edits."""

import pytest

from tests.checks.structure_cases import CASES
from tests.real.judge import Fixture
from tests.real.toolbox import ENGINES


def fixture(name, case):
    engines = tuple(each for each in ENGINES if each.startswith(case.engine or ""))
    return Fixture(
        name,
        case.plain,
        case.cause,
        fixable=bool(case.fixed),
        command=case.command,
        providers=("random=3.7.2",) if any("random" in text.lower() for text in case.plain.values()) else (),
        engines=engines,
        options=("--assume", engines[0]) if case.engine else (),
        says=case.says,
    )


@pytest.mark.parametrize("fixture", [fixture(name, case) for name, case in CASES.items() if case.command], ids=str)
def test_structure(fixture, judge):
    judge(fixture)
