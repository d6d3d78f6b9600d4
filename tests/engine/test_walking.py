import random
from itertools import combinations, pairwise

import pytest

from game.campaign.stages import FIGHTS, Stage, fight_stage, inn_stage
from game.campaign.staging import set_stage
from game.campaign.starting import at_fight
from game.campaign.stepping import step
from game.content.script import Script
from game.engine.commands import March, Stop
from game.engine.events import Began, Refused
from game.engine.geometry import along, distance, dot, heading
from game.engine.orders import Attack, Move
from game.engine.spots import free_spot, nearest_cells, region_of
from game.rules.seng.company import company
from tests.room import Room

PLACES = [inn_stage().place, *(fight_stage(number).place for number in range(1, FIGHTS + 1))]
DOORS = {thing.id: (place, thing.pos) for place in PLACES for thing in place.fixtures if thing.art == "door"}
SIX = company("fighter", 6, 1)
BRUTE, POST = {"tactics": "brute", "hit_points": 100_000}, {"hit_points": 100_000}


def deserted(place):
    game = at_fight(1, "fighter", 1)
    game.stage = Stage(place=place.model_copy(update={"spawns": ()}), script=Script(title="Empty"))
    set_stage(game, SIX)
    return game


def march(game, *commands):
    """Each member's positions, tick by tick, in a walk that must end well."""
    members, events = game.world.members, step(game, commands, paused=True)
    trails = [[member.pos] for member in members]
    while any(member.orders for member in members):
        events += step(game)
        for member, trail in zip(members, trails, strict=True):
            assert game.world.grid.fits(member.pos, member.radius - 1e-6)
            trail.append(member.pos)
        assert len(trails[0]) < 600
    assert not [event for event in events if isinstance(event, Refused)]
    assert all(one.gap(other) >= 0 for one, other in combinations(members, 2))
    return trails


def feet(trail):
    return sum(map(distance, trail, trail[1:]))


def jitters(trail):
    """Stops that are followed by a start, and turns of more than a right angle."""
    ways = [heading(a, b, None) for a, b in pairwise(trail)]
    while ways and ways[-1] is None:
        ways.pop()
    return sum(a is not None and (b is None or dot(a, b) < -0.1) for a, b in pairwise(ways))


def test_a_walk_in_the_open_is_straight_at_any_angle():
    room = Room("A........ ......... ........1")
    room.order("A", Move(room.at("1")))
    assert feet(march(room.game)[0]) == pytest.approx(distance(room.at("A"), room.at("1")))


def test_a_party_takes_up_two_files_in_marching_order_and_keeps_them():
    room = Room(" ".join(["." * 40, "ACE" + "." * 37, "BDF" + "." * 35 + "1.", "." * 40]))
    trails = march(room.game, March(tuple("ABCDEF"), room.at("1")))
    for moment in (100, 150, -1):
        a, b, c, d, e, f = (trail[moment] for trail in trails)
        assert a[0] > c[0] > e[0] and b[0] > d[0] > f[0]
        assert a[0] - f[0] < 20
        assert min(b[1] - a[1], d[1] - c[1], f[1] - e[1]) > 2


@pytest.mark.parametrize("company_beyond", [0, 3])
@pytest.mark.parametrize("side", [15, -15])
@pytest.mark.parametrize("door", DOORS)
def test_six_pass_every_door_both_ways_and_against_each_other(door, side, company_beyond):
    place, pos = DOORS[door]
    game = deserted(place)
    world, ids = game.world, tuple(game.world.party)
    axis = (1.0, 0.0) if world.grid.fits(along(pos, (1.0, 0.0), 5), 1) else (0.0, 1.0)
    here, there = along(pos, axis, side), along(pos, axis, -side)
    for index, member in enumerate(world.members):
        member.pos = free_spot(world, member, there if index < company_beyond else here)
    trails = march(game, March(ids[:company_beyond], here), March(ids[company_beyond:], there))
    assert len(trails[0]) < 70
    assert all(dot(heading(pos, t[0]), axis) * dot(heading(pos, t[-1]), axis) < 0 for t in trails)
    assert sum(map(jitters, trails)) <= 1


@pytest.mark.parametrize("place", PLACES, ids=range(len(PLACES)))
def test_marches_across_every_map_are_smooth_and_prompt(place):
    game, dice = deserted(place), random.Random(1)
    cells = list(nearest_cells(region_of(game.world, game.world.members[0]), place.start))
    for _ in range(2):
        trails = march(game, March(tuple(game.world.party), dice.choice(cells)))
        assert sum(map(jitters, trails)) <= 1
        assert len(trails[0]) < max(map(feet, trails)) * 1.15 + 20


@pytest.mark.parametrize(
    "drawing",
    ["....... A.BCD.1 .......", "...B... A..C..1 ...D...", "A.BCD.1", "..##.... A.BC...1 ..##.D.."],
)
def test_allies_in_the_way_cost_at_most_three_tenths_more(drawing):
    room = Room(drawing)
    room.order("A", Move(room.at("1")))
    walker, *others = march(room.game)
    assert len(walker) <= 1.3 * distance(room.at("A"), room.at("1"))
    assert not any(map(feet, others))


def test_one_who_is_stopped_inside_an_ally_steps_clear():
    room = Room("A..B..1")
    room.order("A", Move(room.at("1")))
    room.run(15)
    assert room["A"].gap(room["B"]) < -2
    room.send(Stop("A"))
    room.run(6)
    assert room["A"].gap(room["B"]) >= 0
    assert room["B"].pos == room.at("B")


def test_an_enemy_in_the_open_is_walked_round_and_never_through():
    room = Room("....... A..b..1 .......")
    room.order("A", Move(room.at("1")))
    (trail,) = march(room.game)
    assert min(distance(point, room.at("b")) for point in trail) >= 3 - 1e-6
    assert (jitters(trail), feet(trail) < 35) == (0, True)


def test_one_hero_holds_a_doorway_and_those_who_cannot_get_at_him_stand_still():
    room = Room(
        """
        ....#......cf
        ....#......dg
        B...A......eh
        ....#......ij
        ....#......kl
        """,
        A=POST,
        **dict.fromkeys("cdefghijkl", BRUTE),
    )
    horde = [room[mark] for mark in "cdefghijkl"]
    room.run(150)
    places = [monster.pos for monster in horde]
    room.run(150)
    assert [monster.pos for monster in horde] == places
    assert all(room.at("A")[0] < x < room.at("A")[0] + 30 for x, _ in places)
    assert all(one.gap(other) > -0.5 for one, other in combinations(horde, 2))
    assert {event.action.order for event in room.seen(Began)} == {Attack("A")}


def test_a_held_doorway_is_gone_round_if_there_is_a_way_however_long():
    room = Room(" ".join(["A.b.1", *["..#.."] * 12, "....."]))
    room.order("A", Move(room.at("1")))
    (trail,) = march(room.game)
    assert (trail[-1], jitters(trail)) == (room.at("1"), 0)


def test_a_walk_through_an_enemy_stops_short_and_says_that_it_is_blocked():
    room = Room("A.......b...1")
    room.order("A", Move(room.at("1")))
    room.run(45)
    assert room.seen(Refused) == [Refused("A", "The way is blocked.")]
    assert 0 < room["A"].gap(room["b"]) < 15


def test_a_march_to_nowhere_says_so_once_and_changes_no_queue():
    room = Room("AB.####...1")
    assert room.send(March(("A", "B"), room.at("1"))) == [Refused(None, "There is no way there.")]
    assert room["A"].orders == []


def test_a_click_on_a_wall_goes_to_the_floor_beside_it():
    room = Room("A....#")
    (trail,) = march(room.game, March(("A",), room.at("#")))
    assert distance(trail[-1], room.at("#")) <= 5
