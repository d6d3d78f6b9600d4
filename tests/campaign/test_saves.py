import json
import os
import random
import re
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.bots.players import BOTS
from game.campaign.saves import read_label, read_save, saves_folder, slot_path, write_save
from game.campaign.stages import fight_path
from game.campaign.starting import at_fight, on_map
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.campaign.systems import SYSTEMS
from game.campaign.travel import enter_inn
from game.content.files import ROOT, ContentError
from game.engine.commands import Give
from game.engine.orders import Cast

PLAY_ON = """
import sys
from pathlib import Path
from game.bots.players import BOTS
from game.campaign.saves import read_save
from game.campaign.state import state_hash
from game.campaign.stepping import step

for path in sys.argv[1:]:
    game = read_save(Path(path)).game
    for _ in range(200):
        step(game, BOTS["expert"](game))
    print(state_hash(game))
"""


def play(game, steps):
    for _ in range(steps):
        step(game, BOTS["expert"](game))
    return game


def until(game, moment):
    while not moment(game):
        assert game.outcome is None
        play(game, 1)
    return game


def winding_up(gesture):
    return lambda game: any(
        actor.action and not actor.action.landed and actor.action.gesture == gesture
        for actor in game.world.members
    )


def with_a_summons():
    game = at_fight(6, "spellcaster", 1)
    caster, ability = next(
        (member, ability)
        for member in game.world.members
        for ability in game.rules.abilities(member)
        if ability.intent == "summon"
    )
    step(game, [Give(caster.id, Cast(ability.id, caster.pos))])
    for _ in range(60):
        step(game)
    assert any(actor.leaves_at for actor in game.world.living)
    return game


def at_the_inn():
    game = at_fight(4, "rogue", 1)
    enter_inn(game, game.world.members, [])
    return play(game, 8)


def test_a_save_plays_on_in_a_new_process_as_if_it_had_never_stopped(tmp_path):
    games = [
        until(at_fight(3, "fighter", 1), winding_up("attack")),
        until(at_fight(10, "spellcaster", 2), winding_up("cast")),
        until(at_fight(2, "rogue", 1), lambda game: game.story.conversations),
        until(at_fight(6, "fighter", 1), lambda game: game.world.zones),
        with_a_summons(),
        at_the_inn(),
        *(until(on_map(fight_path(4), it, "fighter", 1), winding_up("attack")) for it in SYSTEMS[1:]),
    ]
    paths = [tmp_path / f"{number}.json" for number in range(len(games))]
    for path, game in zip(paths, games, strict=True):
        write_save(path, "moment", game)
    unbroken = [state_hash(play(game, 200)) for game in games]
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        output = subprocess.check_output(
            [sys.executable, "-c", PLAY_ON, *paths], env=env, cwd=ROOT, text=True
        )
        assert output.split() == unbroken


@pytest.mark.parametrize("fight", [2, 7])
def test_any_pattern_of_pauses_gives_the_same_fight(fight):
    game, dice = at_fight(fight, "rogue", 1), random.Random(1)
    for _ in range(400):
        commands = BOTS["expert"](game)
        while dice.random() < 0.5:
            step(game, commands[:1], paused=True)
            commands = commands[1:]
        step(game, commands)
    assert state_hash(game) == state_hash(play(at_fight(fight, "rogue", 1), 400))


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "save.json"
    write_save(path, "Mid-swing", until(at_fight(3, "spellcaster", 1), winding_up("cast")))
    return path


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: b"\xff\xfe" + data, "not UTF-8"),
        (lambda data: b"[]", "not a Ten Fights save"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "newer"),
        (lambda data: data.replace(b'"seng"', b'"chess"'), "unknown rule system"),
        (lambda data: data.replace(b'"serial":', b'"serial":9' + b"0" * 400), "serial: .* out of range"),
        (lambda data: data.replace(b'"facing":[', b'"facing":[1e9,0],"x":['), "facing.* 5000"),
        (lambda data: data.replace(b'"art":"chest","pos"', b'"art":"oak","pos"'), "unknown art 'oak'"),
        (lambda data: data.replace(b'"art":"urn"', b'"art":"door"'), "a door cannot be a tile"),
        (lambda data: data.replace(b'"energy":', b'"mana":'), "pools"),
        (lambda data: data.replace(b"healing-potion", b"healing-lotion"), "did you mean"),
    ],
)
def test_a_damaged_save_says_what_is_wrong_with_it(saved, damage, message):
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(ContentError, match=rf"save\.json: .*{message}"):
        read_save(saved)


def test_a_save_that_a_json_tool_has_sorted_and_indented_plays_the_same(saved):
    game = read_save(saved).game
    saved.write_text(json.dumps(json.loads(saved.read_text()), sort_keys=True, indent=2))
    assert state_hash(play(read_save(saved).game, 100)) == state_hash(play(game, 100))


def test_a_failed_write_leaves_the_old_file_and_nothing_else(saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ContentError, match="No space left"):
        write_save(saved, "Later", at_fight(1, "rogue", 1))
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


@settings(derandomize=True, database=None)
@given(st.text())
@example("../../up")
@example("CON")
@example("long" * 100)
@example("\ud800")
def test_any_name_gives_a_plain_file_of_its_own_in_the_saves_folder(name):
    path = slot_path(name)
    assert path.parent == saves_folder()
    assert path.stem.replace("-", "").isalnum() and path.name.isascii() and len(path.name) < 60
    assert path != slot_path(name + "!")


def test_a_name_shows_as_typed(tmp_path, monkeypatch):
    monkeypatch.setenv("TEN_FIGHTS_HOME", str(tmp_path))
    name = "Перед боем / 第1戦?"
    write_save(slot_path(name), name, at_fight(1, "rogue", 1))
    assert [read_label(path).name for path in (tmp_path / "saves").iterdir()] == [name]


def test_gear_without_art_is_refused_at_load(tmp_path):
    write_save(path := tmp_path / "save.json", "Endir", on_map(fight_path(2), "endir", "fighter", 1))
    path.write_text(re.sub('"sprite":"[a-z]+"', '"sprite":"swrod"', path.read_text(), count=1))
    with pytest.raises(ContentError, match="unknown sprite 'swrod'; did you mean 'sword'"):
        read_save(path)
