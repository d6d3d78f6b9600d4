import pytest

from game.bots.players import BOTS
from game.campaign.debrief import Debrief, Record
from game.campaign.history import History, Moment
from game.campaign.starting import at_fight
from game.campaign.state import state_hash

TICKS = 260


def play(history, until):
    """The hash as each tick ends, and the commands that were given on it."""
    hashes, given = {}, {}
    while history.end < until:
        game = history.now.game
        hashes.setdefault(history.end, state_hash(game))
        commands = BOTS["expert"](game)
        given.setdefault(history.end, []).extend(commands)
        history.send(commands)
        if not game.waiting:
            history.tick()
    return hashes, given


@pytest.mark.parametrize("fight", [2, 10])
def test_any_tick_can_be_had_again_and_the_same_orders_lead_to_the_same_end(fight):
    history = History(Moment(at_fight(fight, "spellcaster", seed=3), Debrief()))
    hashes, given = play(history, TICKS)
    end, debrief = state_hash(history.now.game), history.now.debrief
    assert len(set(hashes.values())) == TICKS
    for tick in (0, 1, 49, 50, 51, 137, TICKS - 1):
        assert state_hash(history.at(tick).game) == hashes[tick]
    for rewinds, tick in enumerate((203, 100, 0), 1):
        history.resume(history.at(tick))
        while history.end < TICKS:
            history.send(given[history.end])
            history.tick()
        assert state_hash(history.now.game) == end
        assert (history.now.debrief.records, history.now.debrief.rewinds) == (debrief.records, rewinds)


def test_the_debriefs_chart_ends_on_the_health_that_the_battle_left():
    moment = Moment(at_fight(2, "fighter", seed=1), Debrief())
    while not moment.debrief.records.get("hero", Record()).taken:
        moment.advance(BOTS["expert"](moment.game))
    chart, hero = moment.debrief.records["hero"].health, moment.game.world.actors["hero"]
    assert chart[0] == 100 > chart[-1] == round(100 * hero.health / moment.game.rules.fitness(hero).health)
