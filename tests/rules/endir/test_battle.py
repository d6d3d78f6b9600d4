"""Endir's worked example, odds, initiative and printed dice."""

from collections import Counter
from fractions import Fraction

import pytest

from game.campaign.systems import rule_system
from game.engine.dice import Dice
from game.engine.effects import Damage
from game.engine.events import Began, Damaged, Rolled
from game.engine.orders import Attack
from game.rules.endir import battle
from tests.room import Room
from tests.rules.bench import damage, do, plan, rolls

# The dice for Strength, Speed, Health, attack and defense, and what a race adds to the first three.
CLASSES = {
    "Fighter": (10, 8, 12, 10, 10),
    "Cleric": (6, 8, 10, 6, 6),
    "Thief": (8, 10, 10, 8, 6),
    "Bard": (4, 6, 6, 4, 4),
    "Ranger": (10, 8, 12, 8, 8),
    "Warrior": (10, 6, 12, 10, 10),
    "Knight": (10, 8, 12, 10, 10),
    "Crazed Warrior": (8, 8, 8, 12, 6),
    "Berserker": (12, 10, 8, 12, 4),
}
RACES = {"Human": (0, 0, 0), "Dwarf": (2, -1, 2), "Elf": (-1, 1, 1), "Goblin": (1, 0, -1), "Orc": (1, 0, -1)}


class Thrown(Dice):
    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0)


def duel(first="derrik", second="jal", seed=1, **changes):
    room = Room(".... .Ab. ....", system="endir", seed=seed, A=first, b=second)
    room["b"].sheet = room["b"].sheet.model_copy(update=changes)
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
        ({"armor_rating": 20}, (7, 5), 1),
        ({}, (3, 5), 0),
        ({"speed": 4, "armor_rating": 0, "defense_die": 10}, (1, 7), 12 - 4 - 4),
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


@pytest.mark.parametrize("creature", rule_system("endir").creatures)
def test_every_creature_could_have_been_rolled(creature):
    sheet = rule_system("endir").create(creature, "it").sheet
    race, class_ = sheet.title.split(" ", 1)
    *dice, attack, defense = CLASSES[class_]
    assert (sheet.attack_die, sheet.defense_die) == (attack, defense)
    for score, die, bonus in zip((sheet.strength, sheet.speed, sheet.health), dice, RACES[race], strict=True):
        assert 1 + bonus <= score <= die + bonus
