from game.campaign.state import state_hash
from game.engine.dice import Dice
from game.engine.events import Landed
from game.engine.foresight import HORIZON, foresee
from game.engine.orders import Attack, Move
from tests.room import Room

HALL = """
    #############
    #A....#...#c#
    #.....#.1.###
    #B..a.......#
    #############
"""


def ordered(seed=1):
    room = Room(HALL, seed=seed, a={"hit_points": 999})
    room.order("A", Move(room.at("1")))
    room.order("B", Attack("a"))
    return room


def test_it_foresees_where_everyone_walks_and_when_blows_land():
    room = ordered()
    forecast, walked = foresee(room.game.simulation()), [room["A"].pos]
    landed = []
    for ticks in range(1, HORIZON + 1):
        landed += [(ticks, event.actor) for event in room.run(1) if isinstance(event, Landed)]
        walked.append(room["A"].pos)
    assert [moment.pos for moment in forecast.tracks["A"]] == walked
    assert [(blow.ticks, blow.actor) for blow in forecast.blows] == landed != []


def test_it_changes_nothing():
    room = ordered()
    room.run(5)
    before = state_hash(room.game)
    foresee(room.game.simulation())
    assert state_hash(room.game) == before


def test_it_knows_no_unseen_enemy_and_no_roll():
    room = ordered()
    room["a"].health = 1
    forecast = foresee(room.game.simulation())
    assert list(forecast.tracks) == ["A", "B", "a"]
    room.world.dice = Dice(99)
    assert foresee(room.game.simulation()) == forecast
