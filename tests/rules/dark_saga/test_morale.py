"""Holding, flight, surrender and fighting on."""

import pytest

from game.content.script import Script
from game.engine.events import Rolled
from game.engine.orders import Attack, Move
from game.engine.outcomes import slay
from tests.rules.bench import do, held
from tests.rules.dark_saga.table import Thrown, table

SLOW, QUICK = {"morale": 4}, {"morale": 4, "agility": 11}
FIELD = "cAb" + "." * 20


def kill(room, victim, *faces):
    """Returns who then checked their morale."""
    sim, room.world.dice = room.game.simulation(), Thrown(*faces)
    slay(sim, room[victim], "A")
    return "".join(event.target for event in sim.events if isinstance(event, Rolled))


def pair(drawing, survivor):
    """Two enemies, of whom `c` has just died and `b` lost heart. The last enemy's end wins."""
    room = table(drawing, b=survivor)
    room.game.stage = room.game.stage.model_copy(update={"script": Script(title="Room")})
    room["b"].tactics = "brute"
    room.order("A", Attack("b"))
    kill(room, "c", 10)
    return room


def test_morale_is_checked_when_half_have_fallen_and_then_half_of_the_rest():
    room = table("A.bcdefghi", **{it: {"morale": 10} for it in "bcdefghi"})
    assert [kill(room, it) for it in "bcdefgh"] == ["", "", "", "fghi", "", "hi", "i"]


def test_another_group_and_the_heroes_check_nothing():
    room = table("AB.cde", c=SLOW, d=SLOW, e=SLOW)
    room["e"].group = "others"
    assert (kill(room, "B"), kill(room, "c")) == ("", "d")


@pytest.mark.parametrize(
    ("survivor", "die", "state"), [(SLOW, 4, "steady"), (SLOW, 5, "surrendered"), (QUICK, 5, "fleeing")]
)
def test_equal_holds_and_only_higher_agility_flees(survivor, die, state):
    room = table(FIELD, b=survivor)
    kill(room, "c", die)
    assert held(room["b"]) == [state]


def test_one_who_surrenders_is_spared_and_the_fight_is_won():
    room = pair(FIELD, SLOW)
    room["A"].tactics = "hero"
    room.run(100)
    assert (room["A"].health, room["b"].health, room.game.outcome) == (20, 20, "won")


def test_one_who_surrenders_in_a_doorway_can_be_walked_past():
    room = pair("####### cA.b..1 #######", SLOW)
    room.order("A", Move(room.at("1")))
    room.run(100)
    assert room["A"].pos[0] > room["b"].pos[0] + 5


def test_one_who_flees_gets_away_and_only_then_is_the_fight_won():
    room = pair(FIELD, QUICK)
    room.run(20)
    assert room["b"].gap(room["A"]) > 15
    assert room.game.outcome is None
    room.run_until(lambda: room.game.outcome == "won", limit=100)
    assert "b" not in room.world.actors


@pytest.mark.parametrize("survivor", [SLOW, QUICK])
def test_one_who_is_shown_no_mercy_fights_on(survivor):
    room = pair(FIELD, survivor)
    do(room, "A", Attack("b"))
    assert (held(room["b"]), room["b"].side) == (["desperate"], "enemy")
    room.run_until(lambda: room["A"].health < 20, limit=200)


def test_one_with_no_way_out_but_through_an_enemy_fights_on():
    wall = "#" * 24
    room = pair(f"{wall} #.bAc{'.' * 19} {wall}", QUICK)
    assert (held(room["b"]), room["b"].side) == (["desperate"], "enemy")


def test_one_who_is_followed_to_its_refuge_is_cornered():
    room = pair(FIELD, QUICK)
    room.order("A", Move(room["b"].impulse.target))
    room.run_until(lambda: held(room["b"]) != ["fleeing"], limit=200)
    assert held(room["b"]) == ["desperate"]
