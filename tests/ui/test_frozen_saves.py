"""The saves in tests/format-1 are never rewritten: every release must open what players already hold."""

import json
from pathlib import Path

import pytest

from game.bots.players import BOTS
from game.campaign.saves import read_save, write_save
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.campaign.systems import SYSTEMS
from game.ui import saving
from tools.mutants.samples import MOVING_ON

FOLDER = Path(__file__).parents[1] / "format-1"
FROZEN = [path for system in SYSTEMS for path in sorted((FOLDER / system).glob("*.json"))]
each_save = pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)


def facts(value, *where):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from facts(part, *where, key)
    elif where != ("saved_at",):
        yield where, value


def test_each_rule_system_has_a_frozen_save():
    assert {path.parent.name for path in FROZEN} == set(SYSTEMS)


@each_save
def test_a_frozen_save_loses_nothing_on_being_opened_and_saved(path, tmp_path):
    save = read_save(path)
    write_save(again := tmp_path / "again.json", save.name, save.game, save.desk, save.thumbnail)
    before, after = (set(facts(json.loads(it.read_bytes()))) for it in (path, again))
    assert before - after == set()


@each_save
def test_a_frozen_save_opens_in_the_window_and_plays_on(path, driver):
    saving.load(driver.app, path)
    driver.wait(0)
    game = driver.play.game
    opened = state_hash(game)
    assert opened == state_hash(read_save(path).game)
    for _ in range(100):
        step(game, MOVING_ON if game.outcome else BOTS["expert"](game))
    assert state_hash(game) != opened
