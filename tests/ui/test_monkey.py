import pytest

from tests.ui.monkey import visit


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_no_screen(driver, seed):
    assert len(visit(driver, seed, events=500)) > 2
