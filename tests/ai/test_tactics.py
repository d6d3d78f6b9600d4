import pytest

from game.ai.tactics import Tactic, playbook
from game.ai.thinking import mind_of
from game.campaign.commands import SetTactics
from game.engine.actor import Condition
from game.engine.commands import Give
from game.engine.events import Began
from game.engine.orders import Attack, Cast, Move
from game.engine.world import Zone
from tests.room import Room

POST = {"hit_points": 100_000}


def test_tactics_never_alter_a_players_queue():
    room = Room("1.........Ab.........2", A={"tactics": "expert", **POST}, b={"tactics": "brute", **POST})
    room.run(30)
    queue = [Move(room.at("1")), Move(room.at("A")), Move(room.at("1"))]
    room.order("A", *queue)
    while room["A"].orders:
        assert room["A"].orders == queue[-len(room["A"].orders) :]
        room.run(1)
    assert room["A"].pos == room.at("1")


def test_a_sleeping_monster_does_nothing_and_its_group_wakes_together():
    room = Room("A" + "." * 16 + "1....b...c", b={"tactics": "brute"}, c={"tactics": "brute"})
    for mark in "bc":
        room[mark].awake, room[mark].group = False, "camp"
    room.run(30)
    assert (room["b"].pos, room["b"].awake) == (room.at("b"), False)
    room.order("A", Move(room.at("1")))
    room.run_until(lambda: room["b"].awake)
    assert room["c"].awake


def test_a_monster_that_cannot_reach_one_hero_goes_for_another():
    room = Room("A~~c.......B", c={"tactics": "brute"})
    room.run_until(lambda: room.seen(Began), limit=80)
    assert room.seen(Began)[0].action.order == Attack("B")


def test_a_bystander_runs_from_an_enemy():
    room = Room("........A.b", A={"tactics": "bystander"})
    room.run(30)
    assert room["A"].gap(room["b"]) > 15


def test_the_expert_waits_at_the_edge_of_a_harmful_zone_until_it_is_gone():
    room = Room("A.........b", A=POST, b=POST)
    room.world.zones.append(Zone("mire", "mire", "b", room.at("b"), 15, 0, 100, 1000, 0, 0, True))
    room.world.tick, steps = 1, []
    while not room.seen(Began):
        mind = mind_of(room.game.simulation(), room["A"], [room["b"]])
        if room.world.tick % 5 == 0 and (order := mind.choose(playbook()["expert"])):
            room.send(Give("A", order))
        room.run(1)
        steps.append(room["A"].pos[0])
    assert steps == sorted(steps)
    assert steps[40] == steps[95] < room.at("b")[0] - 15


def caster(*spells):
    skills = ["matter-magic", "life-magic"]
    return {"class": "spellcaster", "level": 20, "skills": skills, "spells": spells, **POST}


def casts(room):
    return [event.action.order for event in room.seen(Began) if isinstance(event.action.order, Cast)]


def test_two_casters_do_not_enchant_one_friend_with_the_same_spell():
    room = Room("AB.C..d", A=caster(), B=caster(), C=POST, d=POST)
    room["A"].tactics = room["B"].tactics = "support"
    room.run(200)
    enchanted = [order.target for order in casts(room) if order.ability == "stoneskin"]
    assert len(enchanted) == len(set(enchanted)) == 2


def test_two_casters_do_not_both_mire_one_crowd():
    room = Room("A......cd B......ef", A=caster(), B=caster(), **dict.fromkeys("cdef", POST))
    room.send(*(SetTactics(mark, (Tactic(do="hinder", only=("mire",)),)) for mark in "AB"))
    room.run(40)
    assert [order.ability for order in casts(room)] == ["mire"]


def test_a_companion_leaves_a_warded_enemy_for_one_who_can_be_hurt():
    room = Room("Ab....c .......", A={"tactics": "balanced"}, b=POST, c=POST)
    room["b"].conditions = (Condition("warded", "b", 0, None),)
    room.run_until(lambda: room.seen(Began))
    assert room.seen(Began)[0].action.order == Attack("c")


@pytest.mark.parametrize(("drawing", "casts_it"), [("A........B...c", False), ("AB...........c", True)])
def test_a_companion_spreads_no_lasting_harm_where_a_friend_may_walk(drawing, casts_it):
    room = Room(drawing, A=caster("hungry-dark") | {"skills": ["void-magic"]}, B=POST, c=POST)
    room.send(SetTactics("A", (Tactic(do="harm", only=("hungry-dark",)),)))
    room.run(10)
    assert bool(casts(room)) == casts_it


def test_a_summoner_keeps_one_of_each_kind():
    room = Room("A.......b ......... .........", A=caster("clay-guardian"), b=POST)
    room["A"].tactics = "aggressive"
    room.run(400)
    assert sorted(it.name for it in room.world.living if it.leaves_at) == ["Clay Guardian", "Spirit Wolf"]
