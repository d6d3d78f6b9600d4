"""Blows, rocks, spells, and what each trait and item does in a fight."""

from itertools import product

import pytest

from game.engine.effects import Damage
from game.engine.events import Began, Died, Landed
from game.engine.orders import Attack, Cast, Use
from tests.rules.bench import damage, do, held, plan, refusal
from tests.rules.dark_saga.table import Thrown, table

FACES = range(1, 11)
CLUBMAN = {"skills": ("club",), "kit": ["club"]}
MAGE = {"skills": ("sorcery", "fireball", "lightning-bolt", "invisibility", "heal")}


def dealt(room, who, deed, *faces):
    room.world.dice = Thrown(*faces)
    return sum(it.amount for it in room.rules.resolve(room.world, room[who], deed) if isinstance(it, Damage))


@pytest.mark.parametrize(
    ("attacker", "agility", "percent"), [({}, 10, 55), ("ogre", 10, 15), ("ogre", 14, 1), ("ogre", 15, 0)]
)
def test_the_odds_shown_are_those_of_the_dice_and_ties_go_to_the_attacker(attacker, agility, percent):
    room = table(A={"agility": agility}, b=attacker)
    hits = sum(dealt(room, "b", Attack("A"), *dice, 10, 1) > 0 for dice in product(FACES, FACES))
    assert hits == percent == round(100 * plan(room, "b", Attack("A")).chance)


def test_strength_10_with_a_club_does_6_to_24_to_the_ogre_and_kills_on_nine_hits_in_ten():
    room = table(A=CLUBMAN, b="ogre")
    wounds = [dealt(room, "A", Attack("b"), 10, 1, *dice) for dice in product(FACES, FACES)]
    assert (min(wounds), max(wounds)) == plan(room, "A", Attack("b")).amount == (6, 24)
    assert sum(wound >= room["b"].health for wound in wounds) == 90


@pytest.mark.parametrize(
    ("attacker", "armor", "wound"),
    [
        ({}, [], 10),
        ({"kit": ["club"], "skills": ("staff",)}, [], 10),
        ({"kit": ["staff"], "skills": ("staff",)}, [], 16),
        ({"kit": ["club", "sword"], "skills": ("club", "sword")}, [], 19),
        (CLUBMAN, ["mail", "shield", "shield", "robes"], 11),
    ],
)
def test_a_weapon_needs_its_own_skill_and_armor_is_taken_off(attacker, armor, wound):
    assert damage(do(table(A=attacker, b={"kit": armor}), "A", Attack("b")), "b") == wound


def test_an_absorbed_blow_never_heals_and_a_ten_does_not_explode():
    room = table("Ab", 10, 1, 1, 10, 9, b={"kit": ["mail"]})
    do(room, "A", Attack("b"))
    assert (room["b"].health, room.world.dice.faces) == (20, [9])


def test_an_ogre_swings_even_at_one_it_cannot_hit():
    room = table(A={"agility": 15}, b="ogre")
    room["b"].tactics = "brute"
    room.run(20)
    assert [event.action.order for event in room.seen(Began)] == [Attack("A")]


@pytest.mark.parametrize(("agility", "first"), [(11, "A"), (9, "b")])
def test_higher_agility_lands_first_in_a_cycle_of_six_and_a_half_seconds(agility, first):
    room = table(A={"agility": agility})
    room.order("A", Attack("b"))
    room.order("b", Attack("A"))
    room.run(40)
    assert next(event.actor for event in room.seen(Landed)) == first
    assert {room[it].action.ready_at - room[it].action.began for it in "Ab"} == {65}


def test_a_rock_needs_an_attack_roll_and_does_up_to_strength_less_absorb():
    rock, room = Cast("rock-hurling", "b"), table("A.....b", A={"skills": ("rock-hurling",), "strength": 15})
    assert (plan(room, "A", rock).chance, plan(room, "A", rock).amount) == (0.55, (0, 14))
    assert [dealt(room, "A", rock, *dice) for dice in ((5, 5, 15, 1), (4, 5, 15, 1))] == [14, 0]
    assert "no such skill" in plan(room, "b", Cast("rock-hurling", "A")).reason
    assert "hard pressed" in refusal(table(A={"skills": ("rock-hurling",)}), "A", rock)


def test_a_fireball_ignores_absorb_burns_friends_and_is_ducked_only_by_a_lower_check():
    room = table("A....Bcd..e", 7, 10, 1, 9, 3, A=MAGE, B={"kit": ["mail"]}, d="ogre")
    events = do(room, "A", Cast("fireball", room.at("c")))
    assert [damage(events, it) for it in "ABcde"] == [0, 17, 1, 17, 0]


def test_a_lightning_bolt_strikes_everyone_on_twenty_feet_with_no_check():
    room = table("ABc.d.e", 3, A=MAGE, c={"agility": 20, "kit": ["mail"]})
    events = do(room, "A", Cast("lightning-bolt", room.at("c")))
    assert [damage(events, it) for it in "ABcde"] == [0, 13, 13, 13, 0]


@pytest.mark.parametrize(("kit", "castings"), [([], 1), (["spell-book"], 2)])
def test_heal_restores_everything_once_a_fight_or_twice_with_a_book(kit, castings):
    room = table("AB...c", A=MAGE | {"kit": kit})
    assert "not hurt" in refusal(room, "A", Cast("heal", "B"))
    for _ in range(castings):
        room["B"].health = 1
        do(room, "A", Cast("heal", "B"))
        assert room["B"].health == 20
    room["B"].health = 1
    assert "again in this fight" in refusal(room, "A", Cast("heal", "B"))
    assert "heal" not in [ability.id for ability in room.rules.abilities(room["A"])]


def test_a_potion_restores_everything_and_is_gone():
    room = table(A={"kit": ["healing-potion"]})
    room["A"].health = 1
    do(room, "A", Use("healing-potion", "A"))
    assert (room["A"].health, room["A"].pack) == (20, ())


def test_invisibility_fools_all_but_nearby_pointed_ears_and_ends_on_attacking():
    ears = {"traits": ("pointed-ears",)}
    room = table("Abc......d", A=MAGE, c=ears, d=ears)
    do(room, "A", Cast("invisibility", "A"))
    assert [room.rules.notices(room[it], room["A"]) for it in "bcd"] == [False, True, False]
    assert "cannot see" in plan(room, "b", Attack("A")).reason
    do(room, "A", Attack("b"))
    assert held(room["A"]) == []


@pytest.mark.parametrize(("traits", "chance", "reach"), [((), 0.36, 20), (("infravision",), 0.55, 40)])
def test_the_dark_hinders_all_but_infravision(traits, chance, reach):
    room = table("A...b", A={"traits": traits, "skills": ("rock-hurling",)})
    room.world.dark = True
    shown = plan(room, "A", Cast("rock-hurling", "b"))
    assert (shown.chance, shown.reach) == (chance, reach)


def test_size_sets_the_body_and_the_reach():
    room = table("A.b", A={"height": 8}, b={"height": 4})
    assert (room["A"].radius, room["b"].radius) == (2, 1)
    assert (plan(room, "A", Attack("b")).reach, plan(room, "b", Attack("A")).reach) == (7, 5)


def test_a_miracle_is_one_escape_from_death():
    room = table(A={"traits": ("miracle",)}, b={"strength": 30})
    do(room, "b", Attack("A"))
    assert (room["A"].health, room.seen(Died)) == (10, [])
    do(room, "b", Attack("A"))
    assert [event.actor for event in room.seen(Died)] == ["A"]


@pytest.mark.parametrize(("holding", "casts"), [(False, []), (True, ["Lightning Bolt"])])
def test_a_companion_holds_its_lightning_while_a_friend_may_walk_into_it(holding, casts):
    room = table("BA..c", A={"skills": ("sorcery", "lightning-bolt")})
    room["A"].tactics, room["B"].holding = "balanced", holding
    room.run(6)
    assert [event.action.label for event in room.seen(Began)] == casts
