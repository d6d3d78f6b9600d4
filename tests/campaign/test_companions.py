import pytest

from game.ai.tactics import CHOICES, Tactic, describe, presets
from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.commands import Leave, Retry, SetTactics
from game.campaign.companions import PATIENCE, tactics_of
from game.campaign.directing import lose
from game.campaign.saves import read_save, write_save
from game.campaign.starting import at_fight
from game.campaign.stepping import step
from game.engine.commands import Give, Hold, March
from game.engine.events import Refused
from game.engine.orders import Cast, Move
from game.engine.outcomes import restore, slay
from tests.room import Room

POST = {"hit_points": 100_000}


def pair(drawing, **cast):
    """A is the hero, and B a companion."""
    room = Room(drawing, B=POST, **cast)
    hero = room.world.actors["hero"] = room.world.actors.pop("A")
    hero.id = room.world.party[0] = "hero"
    return room


def test_the_hero_waits_for_orders_and_no_preset_spends_an_item():
    game = at_fight(2, "fighter", 1)
    assert [tactics_of(game, it) for it in game.world.party] == [
        presets()["Orders only"],
        presets()["Balanced"],
    ]
    assert not any(tactic.items for tactics in presets().values() for tactic in tactics)


def test_tactics_outlast_a_retry_and_a_save(tmp_path):
    game = at_fight(2, "fighter", 1)
    step(game, [SetTactics("hero", presets()["Support"])])
    lose(game, "Alas.")
    step(game, [Retry()])
    write_save(tmp_path / "it.json", "It", game)
    assert tactics_of(read_save(tmp_path / "it.json").game, "hero") == presets()["Support"]


def test_only_the_party_takes_tactics():
    assert isinstance(Room("A.b").send(SetTactics("b", ()))[0], Refused)


def test_every_choice_reads_differently():
    assert len({describe(Tactic(do=do)) for do in CHOICES}) == len(CHOICES)
    assert describe(Tactic(do="heal", below=0.4))[0] == "A friend is under 40% health"


def test_a_companion_follows_the_hero():
    room = pair("BA..............1")
    room.order("hero", Move(room.at("1")))
    room.run(150)
    assert room["B"].gap(room["hero"]) < 15


@pytest.mark.parametrize("command", ["hold", "hide"])
def test_nobody_follows_while_holding_or_trails_a_scout(command):
    room = pair("BA..............1", A={"class": "rogue", "skills": ["stealth"]})
    room.send(Hold("B", True) if command == "hold" else Give("hero", Cast("hide", "hero")))
    room.run(1)
    room.order("hero", Move(room.at("1")))
    room.run(150)
    assert room["B"].pos == room.at("B")


def test_a_walk_ordered_in_the_same_pause_as_hiding_is_walked_hidden():
    room = pair("BA....1", A={"class": "rogue", "skills": ["stealth"]})
    room.order("hero", Cast("hide", "hero"))
    room.order("hero", Move(room.at("1")))
    room.run(60)
    assert room["hero"].condition("hidden") and room["hero"].pos == room.at("1")


def test_a_companion_stays_where_it_was_put_until_the_battle_is_over_and_the_hero_moves_on():
    room = pair("1.B...........A.2.....c")
    room.send(March(("B",), room.at("1")))
    room.run(2 * PATIENCE)
    post = room["B"].pos
    assert post[0] < room.at("B")[0]
    room["c"].health = 0
    room.run(2 * PATIENCE)
    assert room["B"].pos == post
    room.order("hero", Move(room.at("2")))
    room.run(150)
    assert room["B"].gap(room["hero"]) < 15


@pytest.mark.parametrize("fight", [2, 3])
def test_ordering_only_the_hero_wins_the_early_fights_two_times_in_three(fight):
    wins = [
        sum(
            Sitting(at_fight(fight, hero, seed), BOTS["leader"]).play_fight().outcome == "won"
            for seed in range(5)
        )
        for hero in ("fighter", "rogue", "spellcaster")
    ]
    assert min(wins) > 0
    assert sum(wins) >= 10


def test_a_party_made_for_a_later_fight_has_already_met():
    game = at_fight(5, "fighter", seed=1)
    lose(game, "Beaten.")
    step(game, [Leave()])
    assert game.where == "inn"
    assert not game.story.conversations


def with_powers():
    room = pair("A.B.c", c=POST)
    room["B"].sheet = room["B"].sheet.but(level=12, rolls=(30,) * 12, skills=("heavy-blade", "onslaught"))
    restore(room.rules, room["B"])
    return room


def test_a_power_that_tactics_switched_on_lapses_at_the_reserve():
    room = with_powers()
    full = room["B"].pools["energy"]
    room.run_until(lambda: room["B"].condition("power-strike"))
    room.run(3000)
    assert not room["B"].condition("power-strike")
    assert 0.3 * full <= room["B"].pools["energy"] < 0.6 * full


@pytest.mark.parametrize("by_hand", [False, True])
def test_in_peace_a_power_stays_on_only_if_the_player_switched_it_on(by_hand):
    room = with_powers()
    if by_hand:
        room.order("B", Cast("power-strike", "B"))
    room.run_until(lambda: room["B"].condition("power-strike"))
    slay(room.game.simulation(), room["c"], "hero")
    room.run(150)
    assert bool(room["B"].condition("power-strike")) == by_hand
