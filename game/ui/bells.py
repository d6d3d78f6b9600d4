"""Each fight's bell has a voice and a look of its own."""

from game.campaign.stages import FIGHTS
from game.campaign.state import Game
from game.engine.world import Fixture


def bell_index(game: Game, bell: Fixture) -> int:
    """Counted from 0. Where a place has several, the others are the bells of the fights before."""
    bells = sorted(
        (it for it in game.world.fixtures.values() if it.art == "bell"), key=lambda it: it.id != "bell"
    )
    return (game.fight - 1 - bells.index(bell)) % FIGHTS
