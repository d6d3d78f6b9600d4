"""Each role, played by one of the campaign's own monsters."""

import pytest

from game.campaign.stages import FIGHTS, fight_stage
from game.engine.actor import Condition
from game.engine.events import Began, Damaged
from game.engine.orders import Attack, Cast, Interact, Move
from game.rules.seng.codex import codex
from tests.room import Room

POST = {"hit_points": 100_000}
FOES = [s for n in range(1, FIGHTS + 1) for s in fight_stage(n).place.spawns if s.team == "enemy"]
FIGHTERS = sorted({(s.creature, s.role) for s in FOES if codex().creatures[s.creature].tactics != "inert"})
WIDE = sorted({spawn.creature for spawn in FOES if codex().creatures[spawn.creature].radius > 2.5})


def staged(drawing, roles, **cast):
    room = Room(drawing, **cast)
    for mark, role in roles.items():
        room[mark].tactics = codex().creatures[cast[mark]].tactics or role
    return room


def deeds(room, mark):
    return [event.action.order for event in room.seen(Began) if event.actor == mark]


def first_deed(room, mark):
    room.run_until(lambda: deeds(room, mark), limit=200)
    return deeds(room, mark)[0]


def wounded(room, mark):
    return any(event.actor == mark for event in room.seen(Damaged))


def test_the_campaign_has_thirty_kinds_of_monster_that_fight():
    assert len({creature for creature, _ in FIGHTERS}) >= 30


@pytest.mark.parametrize(("creature", "role"), FIGHTERS)
def test_every_monster_hurts_a_hero_who_stands_about(creature, role):
    room = staged("......... ......... .A....b.. ......... .........", {"b": role}, A=POST, b=creature)
    room.run_until(lambda: wounded(room, "A"), limit=900)


def test_a_brute_takes_the_nearest_and_an_ambusher_the_frailest():
    drawing = "B....... ...A...c ........"
    for creature, role, prey in (("orc", "brute", "A"), ("wolf", "ambusher", "B")):
        room = staged(drawing, {"c": role}, A=POST, c=creature)
        assert first_deed(room, "c") == Attack(prey)


def test_an_ambusher_goes_for_the_one_who_is_busy():
    room = staged(".dA..... .......c ...B....", {}, A=POST, B=POST, c="bandit-cutpurse", d=POST)
    room.order("A", Attack("d"))
    room.run(5)
    room["c"].tactics = "ambusher"
    assert first_deed(room, "c") == Attack("A")


def test_an_archer_backs_off_between_shots():
    room = staged("Ab..........", {"b": "archer"}, A=POST, b="bandit-archer")
    room.run(150)
    assert room["b"].gap(room["A"]) > 10 and len(deeds(room, "b")) > 1


def test_an_archer_walks_to_a_line_of_sight_and_no_nearer():
    room = staged("A....#.....b .....#...... ............", {"b": "archer"}, A=POST, b="bandit-archer")
    assert not room.world.grid.sees(room["b"].pos, room["A"].pos)
    assert first_deed(room, "b") == Attack("A")
    assert room["b"].gap(room["A"]) > 10


def test_a_healer_heals_before_it_fights():
    room = staged("A.....b.c", {"c": "healer"}, A=POST, b="orc", c="orc-shaman")
    room["b"].health = 20
    room.run_until(lambda: room["b"].health > 20, limit=60)


def test_two_healers_do_not_both_tend_one_wound():
    room = staged(
        "A.....b.cd", {"c": "healer", "d": "healer"}, A=POST, b="orc", c="orc-shaman", d="orc-shaman"
    )
    room["b"].health = 20
    room.run(15)
    assert sum(order.target == "b" for mark in "cd" for order in deeds(room, mark)) == 1


@pytest.mark.parametrize(
    ("drawing", "blasts"), [("AB.........c CD..........", True), ("AB.........c Ce..........", False)]
)
def test_a_caster_blasts_a_crowd_unless_a_friend_is_in_it(drawing, blasts):
    room = staged(drawing, {"c": "controller"}, **dict.fromkeys("ABCDe", POST), c="rime-witch")
    room.run(600)
    assert any(order.ability == "fireball" for order in deeds(room, "c")) == blasts
    assert wounded(room, "A") or wounded(room, "B")
    assert not wounded(room, "e")


def test_a_caster_silences_only_one_who_has_spells():
    mage = {"class": "spellcaster", "skills": ["energy-magic"], **POST}
    room = staged("A...B......c", {"c": "controller"}, A=mage, B=POST, c="rime-witch")
    room.run(150)
    assert {order.target for order in deeds(room, "c") if order.ability == "hush"} == {"A"}


def test_a_caster_dispels_only_one_who_is_enchanted():
    room = staged("A.B......c", {"c": "controller"}, A=POST, B=POST, c="rime-witch")
    room["A"].conditions = (Condition("stoneskin", "A", 0, None),)
    assert first_deed(room, "c") == Cast("unravel", "A")


def test_a_group_that_is_shot_from_beyond_its_watch_comes_as_one():
    drawing = "A" + "." * 15 + "b...c " + "." * 21
    archer = {"skills": ["bow"], "equipment": ["longbow"], "bonus": {"attack": 200}, **POST}
    room = staged(drawing, {"b": "brute", "c": "brute"}, A=archer, b="orc", c="orc")
    for mark in "bc":
        room[mark].awake, room[mark].group = False, "camp"
    room.run(10)
    assert not room["b"].awake
    room.order("A", Attack("b"))
    room.run_until(lambda: deeds(room, "b") and deeds(room, "c"), limit=250)


def test_shutting_a_door_on_a_monster_does_not_stop_it():
    room = staged("..#........... A.+..........b ..#...........", {"b": "brute"}, A=POST, b="orc")
    room.world.fixtures["door"].used = True
    room.world.fixtures_changed()
    room.order("A", Interact("door"))
    room.run_until(lambda: not room.world.fixtures["door"].used, limit=30)
    assert first_deed(room, "b") == Attack("A")


@pytest.mark.parametrize("creature", WIDE)
def test_one_too_big_for_a_gap_still_hurts_whoever_stands_in_it(creature):
    rows = ["#########......."] * 2 + ["A...........b..."] + ["#########......."] * 2
    room = staged(" ".join(rows), {"b": "boss"}, A=POST, b=creature)
    room.run(600)
    # Blows that cannot be walked out of, as an announced one can.
    assert sum(isinstance(order, Cast) and order.target == "A" for order in deeds(room, "b")) >= 3
    assert wounded(room, "A")


def test_a_monster_gives_up_a_decoy_for_the_one_who_stands_and_shoots():
    drawing = "B......c.A" + "." * 50 + "1"
    room = staged(drawing, {"c": "brute"}, A={"bonus": {"speed": 30}, **POST}, B=POST, c="orc")
    room.order("A", Move(room.at("1")))
    assert first_deed(room, "c") == Attack("B")


def test_a_healer_who_cannot_reach_the_fallen_fights_on():
    room = staged("A.c#b", {"c": "healer"}, A=POST, b="orc", c="mirror-healer")
    room["b"].health = 0
    room.run_until(lambda: wounded(room, "A"), limit=900)


def test_the_bandit_chiefs_wild_swing_hurts_whoever_stays_for_it_and_nobody_else():
    room = staged(
        "1.......... .......AcB. ........d..", {"c": "boss"}, A=POST, B=POST, c="bandit-chief", d=POST
    )
    room.run_until(lambda: Cast("wild-swing", "c") in deeds(room, "c"))
    room.events.clear()
    room.order("A", Move(room.at("1")))
    room.run_until(lambda: room.seen(Damaged))
    assert [event.actor for event in room.seen(Damaged)] == ["B"]
