"""The language server starts over again and again, so nothing may hold on to what an earlier start loaded."""

import gc

from tfdoctor.doctor import Doctor
from tfdoctor.schemas.history import History


def histories_alive():
    gc.collect()
    return sum(isinstance(each, History) for each in gc.get_objects())


def test_the_histories_of_past_checks_are_freed(tmp_path):
    (tmp_path / "main.tf").write_text('resource "random_id" "a" {\n  byte_length = 4\n}\n')
    alive = []
    for _ in range(6):
        assert Doctor(tmp_path).check([tmp_path]).findings == ()
        alive.append(histories_alive())
    assert alive[-1] <= alive[2]
