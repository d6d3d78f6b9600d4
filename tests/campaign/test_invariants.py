import random

import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.commands import Reply
from game.campaign.events import Won
from game.campaign.starting import at_fight
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.engine.commands import Give, SetQueue
from game.engine.outcomes import slay
from tests.campaign.monkey import any_command


@pytest.mark.parametrize("fight", [3, 7])
def test_queueing_and_then_cancelling_any_order_changes_nothing(fight):
    game, dice, tried = at_fight(fight, "spellcaster", 1), random.Random(fight), 0
    Sitting(game, BOTS["expert"], ticks_left=200).play_fight()
    while game.story.conversations:
        step(game, [Reply(0)], paused=True)
    while tried < 60:
        if isinstance(command := any_command(game, dice), Give):
            hero, before = game.world.actors[command.actor], state_hash(game)
            cancel = SetQueue(hero.id, tuple(hero.orders))
            step(game, [Give(hero.id, command.order, append=True), cancel], paused=True)
            assert state_hash(game) == before, command
            tried += 1


@pytest.mark.parametrize("fight", range(1, 11))
def test_with_anyone_removed_at_any_time_a_fight_has_exactly_one_outcome(fight):
    game, dice, events = at_fight(fight, "fighter", 1), random.Random(fight), []
    while game.outcome is None:
        Sitting(
            game, BOTS["expert"], dice.randint(20, 150), onlooker=lambda _, new: events.extend(new)
        ).play_fight()
        if game.outcome is None:
            foes = [actor for actor in game.world.living if actor.team == "enemy"]
            slay(game.simulation(), dice.choice([*foes * 6, *game.world.living]), "")
        assert game.world.tick < 10_000
    outcome = game.outcome
    events += [event for _ in range(30) for event in step(game)]
    assert game.outcome == outcome
    assert sum(isinstance(event, Won) for event in events) == (outcome == "won")
