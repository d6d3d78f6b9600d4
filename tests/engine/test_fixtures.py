import pytest

from game.engine.actor import Stack
from game.engine.events import Refused, Tripped, Woke
from game.engine.fixtures import known_traps
from game.engine.geometry import Box
from game.engine.orders import Interact, Move
from game.engine.sight import seen_by_party
from game.engine.world import Lock, Trap
from tests.room import Room

HALL = """
    B..#....
    A..+..1c
    ...#....
"""
THIEF = {"class": "rogue", "level": 10, "skills": ["locks", "traps"]}


def known(room):
    return "".join(actor.id for actor in seen_by_party(room.game.simulation()))


def finish(room):
    room.run_until(lambda: not any(member.orders for member in room.world.members))


def test_a_shut_door_hides_a_room_and_walking_into_it_opens_it():
    room = Room(HALL)
    room["c"].awake = False
    room.run(6)
    assert known(room) == "AB"
    assert not room.world.grid.among(room.world.explored, room.at("1"))
    assert not room["c"].awake
    room.order("A", Move(room.at("1")))
    finish(room)
    assert (known(room), room["A"].pos, len(room.seen(Woke))) == ("ABc", room.at("1"), 1)


def test_ground_once_seen_is_remembered_but_who_stands_on_it_is_not():
    room = Room(HALL)
    room.order("A", Interact("door"), Move(room.at("A")), Interact("door"))
    finish(room)
    assert room.world.grid.among(room.world.explored, room.at("1"))
    assert known(room) == "AB"


def test_water_stops_feet_but_not_eyes():
    room = Room("A~~~~~~1b")
    room.order("A", Move(room.at("1")))
    room.run(1)
    assert known(room) == "Ab"
    assert room.seen(Refused) == [Refused("A", "There is no way there.")]


def test_two_heroes_sent_to_open_a_door_leave_it_open():
    room = Room(HALL)
    room.order("A", Interact("door"))
    room.order("B", Interact("door"))
    finish(room)
    assert room.world.fixtures["door"].used


def test_a_door_is_not_shut_on_anyone():
    room = Room(HALL)
    room.order("A", Interact("door"), Move(room.at("+")), Interact("door"))
    finish(room)
    assert room.seen(Refused) == [Refused("A", "Someone is standing in the doorway.")]


@pytest.mark.parametrize(
    ("hero", "key", "opens"), [({}, False, False), ({}, True, True), (THIEF, False, True)]
)
def test_a_lock_needs_the_partys_key_or_skill(hero, key, opens):
    room = Room(HALL, A=hero)
    room.world.fixtures["door"].lock = Lock(60, "barrow-key")
    room["B"].pack += (Stack("barrow-key"),) * key
    room.order("A", Interact("door"), Move((37.5, 2.5)))
    finish(room)
    assert (room["A"].pos == (37.5, 2.5)) == opens
    assert any("locked" in event.reason for event in room.seen(Refused)) != opens


@pytest.mark.parametrize(("hero", "skilled"), [({"level": 10}, False), (THIEF, True)])
def test_a_trap_is_seen_and_disarmed_by_skill_or_else_sprung_once(hero, skilled):
    room = Room("A....1", A=hero)
    room.world.traps.append(Trap("darts", Box(10, 0, 15, 5), 60, "darts"))
    assert bool(known_traps(room.game.simulation())) == skilled
    room.order("A", Move(room.at("1")), Move(room.at("A")))
    finish(room)
    assert (len(room.seen(Tripped)), room.world.traps) == (0 if skilled else 1, [])
