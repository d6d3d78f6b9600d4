"""Where the current objective points. The map shows these, so the player and the bots both know them."""

from typing import NamedTuple

from game.campaign.conditions import named
from game.campaign.state import Game
from game.engine.geometry import Point


class Marker(NamedTuple):
    id: str
    pos: Point


def markers(game: Game) -> list[Marker]:
    place, found = game.stage.place, []
    for name in game.story.marks:
        fixture = game.world.fixtures.get(name)
        if fixture and (fixture.items or not fixture.used):
            found.append(Marker(name, fixture.pos))
        elif name in place.areas or name == "exit":
            found += [
                Marker(name, box.centre) for box in ([place.areas[name]] if name != "exit" else place.exits)
            ]
        else:
            found += [Marker(actor.id, actor.pos) for actor in named(game, name) if actor.alive]
    return found
