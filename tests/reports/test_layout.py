import pytest

from tfdoctor.reports.layout import cells


@pytest.mark.parametrize(("text", "width"), [("abc", 3), ("東京", 4), ("Ａ", 2), ("e\u0301", 1), ("🚀", 2), ("│é", 2)])
def test_cells(text, width):
    assert cells(text) == width
