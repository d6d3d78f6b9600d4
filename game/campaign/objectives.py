"""Where the current objective points. The map shows these, so the player and the bots both know them."""

from copy import copy
from typing import NamedTuple

from game.campaign.conditions import named
from game.campaign.patrols import sentries
from game.campaign.state import Game
from game.engine.actor import Actor
from game.engine.geometry import Point, along
from game.engine.sight import ALERT, seen_by_party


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
            found += [Marker(actor.id, actor.pos) for actor in named(game, name) if actor.in_the_fight]
    return found


def watch_rings(game: Game) -> list[tuple[Point, float]]:
    """How near each sentry in sight can be approached: by whoever is hidden, or else by anyone."""
    watching = sentries(game)
    seen = seen_by_party(game.simulation()) if watching else []
    members = [member for member in game.world.members if member.alive]
    scouts = [member for member in members if game.rules.fitness(member).hidden] or members
    return [
        (sentry.pos, max((_noticed_within(game, sentry, scout) for scout in scouts), default=0.0))
        for sentry in watching
        if sentry in seen
    ]


def _noticed_within(game: Game, sentry: Actor, scout: Actor) -> float:
    """From centre to centre. Observation is a matter of distance in steps of ten feet."""
    probe, bodies = copy(scout), sentry.radius + scout.radius
    for gap in (ALERT, 40, 30, 20, 10):
        probe.pos = along(sentry.pos, (1.0, 0.0), bodies + gap - 0.01)
        if game.rules.notices(sentry, probe):
            return bodies + gap
    return bodies
