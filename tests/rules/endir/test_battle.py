"""Endir's worked example, odds and initiative."""

from collections import Counter
from fractions import Fraction

import pytest

from game.campaign.systems import rule_system
from game.engine.dice import Dice
from game.engine.effects import Damage
from game.engine.events import Began, Damaged, Rolled
from game.engine.orders import Attack
from game.rules.endir import battle
from game.rules.endir.tables import Gear
from tests.room import Room
from tests.rules.bench import damage, do, plan, rolls

PARTY = {actor.id: actor for actor in rule_system("endir").default_party(2, 1)}


class Thrown(Dice):
    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0)


def duel(first="derrik", second="jal", seed=1, **changes):
    room = Room(".... .Ab. ....", system="endir", seed=seed, A="human-fighter", b="human-fighter")
    for mark, sheet in (("A", PARTY[first].sheet), ("b", PARTY[second].sheet.model_copy(update=changes))):
        room[mark].sheet, room[mark].health = sheet, sheet.health
    return room


def test_derrik_hits_jal_for_five():
    room = duel()
    derrik, jal = room["A"].sheet, room["b"].sheet
    assert [(s.attack_power, s.defense_power, s.speed) for s in (derrik, jal)] == [(12, 8, 7), (8, 7, 6)]
    room.world.dice = Thrown(7, 5)
    events = do(room, "A", Attack("b"))
    assert (rolls(events), damage(events, "b")) == (["7 +1 against 5 -1"], 5)


@pytest.mark.parametrize(
    ("defender", "expected"), [("jal", ("5/6", "1/15", "1/10")), ("derrik", ("9/20", "1/10", "9/20"))]
)
def test_exact_and_observed_odds(defender, expected):
    room, results = duel(second=defender), ("hit", "caught", "miss")
    odds = [battle.odds(room["A"].sheet, room["b"].sheet, result) for result in results]
    assert odds == [Fraction(share) for share in expected]
    assert plan(room, "A", Attack("b")).chance == float(odds[0])
    tries = [room.rules.resolve(room.world, room["A"], Attack("b")) for _ in range(4000)]
    seen = Counter("hit" if isinstance(effects[-1], Damage) else effects[0].word for effects in tries)
    assert [seen[result] / 4000 for result in results] == pytest.approx([float(o) for o in odds], abs=0.025)


@pytest.mark.parametrize(
    ("changes", "faces", "harm"),
    [
        ({"armor": Gear(name="Wall", rating=20)}, (7, 5), 1),
        ({}, (3, 5), 0),
        ({"speed": 4, "armor": Gear(name="Rags", rating=0), "defense_die": 10}, (1, 7), 12 - 4 - 4),
        ({}, (2, 5), 0),
    ],
    ids=["a hit does at least 1", "caught at least 0", "caught less Speed", "miss"],
)
def test_damage(changes, faces, harm):
    room = duel(**changes)
    room.world.dice = Thrown(*faces)
    do(room, "A", Attack("b"))
    assert [event.amount for event in room.seen(Damaged)] == [harm] * bool(harm)


def first_blow(room):
    room.order("A", Attack("b"))
    room.order("b", Attack("A"))
    room.run_until(lambda: room.seen(Rolled))
    assert len(room.seen(Rolled)) == 1
    return room.seen(Rolled)[0].target


@pytest.mark.parametrize("speed", [1, 6, 8, 13])
def test_the_highest_speed_goes_first(speed):
    assert {first_blow(duel(seed=seed, speed=speed)) for seed in range(8)} == {"b" if speed < 7 else "A"}


def test_a_fair_die_breaks_ties():
    assert 80 < [first_blow(duel(seed=seed, speed=7)) for seed in range(200)].count("b") < 120


def test_everyone_acts_once_in_six_and_a_half_seconds():
    room = duel(health=100)
    room["b"].health = 100
    room.order("A", Attack("b"))
    room.run(200)
    assert [event.action.began for event in room.seen(Began)] == [1, 66, 131, 196]
