import pytest

from game.engine.actor import Stack
from game.engine.commands import MAX_QUEUE, Fastmove, Give, Hold, Promote, Stop
from game.engine.events import Began, Interacted, Landed, Refused, Talked
from game.engine.orders import Attack, Cast, Interact, Move, Talk, Use
from tests.room import Room

POST = {"hit_points": 100_000}


def duel():
    room = Room("..Ab.......1 ..c.........", A=POST, b=POST, c=POST)
    room["A"].pack += (Stack("healing-potion", 3),)
    room["A"].health = 1
    return room


def begun(room):
    return [(event.action.order, event.action.began) for event in room.seen(Began)]


def reasons(events):
    return [event.reason for event in events if isinstance(event, Refused)]


def test_an_action_is_20_ticks_then_5_of_delay_then_40_of_recovery():
    room = duel()
    room.order("A", Attack("b"))
    phases = []
    for _ in range(66):
        room.run(1)
        phases.append(room["A"].phase(room.world.tick))
    assert phases == ["acting"] * 20 + ["delayed"] * 5 + ["recovering"] * 40 + ["acting"]
    assert len(room.seen(Landed)) == 1


def test_a_walk_is_a_foot_a_tick_and_fastmove_doubles_it():
    for fast, ticks in ((False, 40), (True, 20)):
        room = Room("A.......1")
        room.send(Fastmove(fast), Give("A", Move(room.at("1"))))
        assert room.run_until(lambda room=room: not room["A"].orders) == ticks
        assert room["A"].pos == room.at("1")


def test_fastmove_cannot_start_in_battle_and_ends_when_attacked():
    room = Room("A....b", b=POST)
    assert reasons(room.send(Fastmove(True))) == ["Fastmove cannot start in battle."]
    room["b"].awake = False
    room.send(Fastmove(True))
    room.order("b", Attack("A"))
    room.run(3)
    assert room.world.fastmove
    room.run_until(lambda: room.seen(Began))
    assert not room.world.fastmove


def test_a_move_starts_when_the_delay_ends():
    room = duel()
    room.order("A", Attack("b"), Move((2.5, 2.5)))
    room.run_until(lambda: room["A"].moved_at > 0)
    assert room.world.tick == 1 + 20 + 5


def test_an_action_walks_into_range_during_recovery_and_then_waits_for_it():
    room = Room("bA.....c", b=POST, c=POST)
    room.order("A", Attack("b"))
    room.run(21)
    room.order("A", Attack("c"))
    room.run(35)
    assert room["A"].gap(room["c"]) <= 5
    room.run(20)
    assert begun(room) == [(Attack("b"), 1), (Attack("c"), 66)]


def test_an_attack_repeats_and_a_queued_attack_waits_for_the_kill():
    room = duel()
    room.order("A", Attack("b"), Attack("c"))
    room.run(200)
    assert [order for order, _ in begun(room)] == [Attack("b")] * 4
    room["b"].health = 1
    room.run_until(lambda: begun(room)[-1][0] == Attack("c"))
    assert not room["b"].alive
    assert not room.seen(Refused)


def test_any_other_order_takes_over_after_one_swing_and_the_attack_resumes():
    room, drink = duel(), Use("healing-potion", "A")
    room.order("A", Attack("b"), drink, drink)
    room.run(270)
    assert [order for order, _ in begun(room)] == [Attack("b"), drink, drink, Attack("b"), Attack("b")]


def test_a_new_order_abandons_a_wind_up_but_the_same_order_does_not():
    room = duel()
    for target in "bbc":
        room.order("A", Attack(target))
        room.run(9)
    assert begun(room) == [(Attack("b"), 1), (Attack("c"), 19)]
    assert not room.seen(Landed)


def test_a_swing_at_one_who_has_just_fallen_is_not_wasted():
    room = duel()
    room.order("A", Attack("b"), Attack("c"))
    room.run(5)
    room["b"].health = 0
    room.run(21)
    assert [event.struck for event in room.seen(Landed)] == [("c",)]


def test_walking_away_is_no_defense_but_getting_out_of_sight_is():
    for drawing, struck in (("Ab.....1", 1), ("Ab. ##. 1..", 0)):
        room = Room(drawing, b=POST)
        room.order("A", Attack("b"))
        room.order("b", Move(room.at("1")))
        room.run(21)
        assert len(room.seen(Landed)) == struck


def test_a_cast_pays_at_the_start_and_an_abandoned_one_stays_paid():
    room = Room("A....b", A="corvin", b=POST)
    full = room["A"].pools["energy"]
    room.order("A", Cast("magic-missile", "b"))
    assert room["A"].pools["energy"] == full
    room.run(5)
    room.send(Stop("A"))
    room.run(30)
    assert room["A"].pools["energy"] < full
    assert not room.seen(Landed)


@pytest.mark.parametrize("between", [0, 1])
def test_a_click_replaces_and_a_shift_click_appends_paused_or_not(between):
    room = Room("A.......123")
    first, second, third = (Move(room.at(mark)) for mark in "123")
    queues = []
    for order, append in ((first, False), (second, True), (third, True), (second, False)):
        room.send(Give("A", order, append))
        room.run(between)
        queues.append(list(room["A"].orders))
    assert queues == [[first], [first, second], [first, second, third], [second]]


def test_talking_and_handling_walk_there_first():
    room = Room("A.....b.....$")
    room["b"].team = "neutral"
    room.order("A", Talk("b"), Interact("chest"))
    room.run_until(lambda: not room["A"].orders)
    assert room.events == [Talked("A", "b"), Interacted("A", "chest")]
    assert room.world.tick > 40


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Attack("B"), "same side"),
        (Attack("nobody"), "gone"),
        (Talk("c"), "no talking"),
        (Interact("c"), "not a thing"),
        (Use("healing-potion", "A"), "none left"),
        (Cast("no-such", "c"), "no such spell"),
    ],
)
def test_a_refused_order_says_why_and_keeps_the_queue(order, reason):
    room = Room("AB...c1")
    room.order("A", Move(room.at("1")))
    (said,) = reasons(room.order("A", order))
    assert reason in said
    assert room["A"].orders == [Move(room.at("1"))]


def test_only_the_living_party_takes_orders_and_a_queue_has_a_limit():
    room = Room("AB.c1")
    room["B"].health, move = 0, Move(room.at("1"))
    assert reasons(room.send(Give("c", move), Give("B", move))) == [
        "Only the party takes orders.",
        "B is dead.",
    ]
    assert reasons(room.order("A", *[move] * (MAX_QUEUE + 1))) == ["A queue holds 30 orders."]


@pytest.mark.parametrize(
    ("drawing", "holding", "attacks"),
    [("A.b", False, True), ("A.....b", False, False), ("A.b", True, False), ("Ab", True, True)],
)
def test_an_idle_hero_attacks_what_it_can_reach_without_a_chase(drawing, holding, attacks):
    room = Room(drawing, A={"tactics": "hero"}, b=POST)
    room.send(Hold("A", holding))
    room.run(30)
    assert bool(room.seen(Began)) == attacks
    assert room["A"].orders == []


def test_an_order_displaces_what_a_hero_was_doing_by_the_next_tick():
    room = Room("1...Ab", A={"tactics": "hero"}, b=POST)
    room.run_until(lambda: room.seen(Began))
    room.order("A", Move(room.at("1")))
    room.run(1)
    assert (room["A"].action, room["A"].moved_at) == (None, room.world.tick)


def test_promoting_moves_one_place_up_and_the_leader_stays():
    room = Room("ABC")
    room.send(Promote("C"), Promote("A"))
    assert room.world.party == ["A", "C", "B"]
