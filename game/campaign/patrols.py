"""Sentries walk their rounds by the clock, so that a scout can learn them."""

from collections.abc import Iterator

from game.campaign.state import Game
from game.engine import clock
from game.engine.actor import Actor
from game.engine.commands import Suggest
from game.engine.orders import Move

# The walk to a post and the wait at it.
LEG = clock.ticks(12)


def sentries(game: Game) -> list[Actor]:
    """Those who are still on their rounds."""
    present = (game.world.actors.get(name) for name in game.stage.script.patrols)
    return [actor for actor in present if actor and actor.alive and not actor.awake]


def rounds(game: Game) -> Iterator[Suggest]:
    leg, into = divmod(game.world.tick, LEG)
    for sentry in sentries(game) if into == 0 else ():
        posts = game.stage.script.patrols[sentry.id]
        yield Suggest(sentry.id, Move(game.stage.place.areas[posts[leg % len(posts)]].centre))
