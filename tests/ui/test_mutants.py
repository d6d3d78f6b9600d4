"""A few rounds of `python -m tools.mutants`."""

import pytest

from tools.mutants.samples import TEMPLATE, data_samples, map_samples, save_sample
from tools.mutants.trial import mutant, try_out


def refusals(samples, driver, rounds):
    """How many are refused, each by the name of a file. The rest must play and draw on."""
    refused = 0
    for seed in range(rounds):
        sample = samples[seed % len(samples)]
        with mutant(sample, seed) as fault:
            print(fault)
            refused += bool(try_out(sample.open, driver, ticks=20))
    return refused


@pytest.mark.parametrize("kind", ["own", "saga-away"])
def test_a_mutated_save_is_refused_or_else_plays_on(driver, tmp_path, kind):
    assert 0 < refusals([save_sample(kind, driver, tmp_path)], driver, 10) < 10


def test_a_mutated_map_is_refused_or_else_plays_on(driver, tmp_path):
    assert 0 < refusals(list(map_samples(tmp_path, (TEMPLATE,))), driver, 12) < 12


def test_mutated_data_is_refused_or_else_passes_the_check(driver, tmp_path):
    assert 0 < refusals(list(data_samples(tmp_path)), driver, 30) < 30
