"""Who sees whom, and whom a shape catches."""

from game.engine.actor import Actor
from game.engine.geometry import Shape, cell_of, distance
from game.engine.orders import Aim
from game.engine.rules import Simulation
from game.engine.world import World

# How near an enemy in plain sight must come to rouse a group.
ALERT = 65.0


def sees(sim: Simulation, observer: Actor, other: Actor) -> bool:
    return sim.world.grid.sees(observer.pos, other.pos) and sim.rules.notices(observer, other)


def party_view(world: World) -> int:
    """The cells that the party sees now."""
    view, cells = world.grid.view, 0
    for actor in world.actors.values():
        if actor.team == "party" and actor.health > 0:
            cells |= view(cell_of(actor.pos))
    return cells


def seen_by_party(sim: Simulation) -> list[Actor]:
    """Everyone the player knows of, living or dead. The screen and the bots know no others."""
    world = sim.world
    view, grid = party_view(world), world.grid
    watchers = [actor for actor in world.living if actor.team == "party"]
    return [
        actor
        for actor in world.actors.values()
        if actor.team in ("party", "ally")
        or (grid.among(view, actor.pos) and any(sim.rules.notices(watcher, actor) for watcher in watchers))
    ]


def caught(world: World, actor: Actor, aim: Aim, shape: Shape) -> list[Actor]:
    """Everyone inside an action's shape, friend or foe. Walls shelter those behind them."""
    target, point = world.actor(aim), world.locate(aim)
    if point is None or shape.kind == "single":
        return [target] if target else []
    if shape.kind == "chain":
        return _chain(world, target, shape) if target else []
    source = shape.source(actor.pos, point)
    return [
        other
        for other in world.living
        if shape.covers(actor.pos, point, other.pos, other.radius) and world.grid.sees(source, other.pos)
    ]


def _chain(world: World, first: Actor, shape: Shape) -> list[Actor]:
    links = [first]
    rest = [other for other in world.living if other is not first and other.sides_with(first)]
    while len(links) < shape.links:
        last = links[-1]
        near = [o for o in rest if last.gap(o) <= shape.size and world.grid.sees(last.pos, o.pos)]
        if not near:
            break
        links.append(min(near, key=lambda other: distance(last.pos, other.pos)))
        rest = [other for other in rest if other is not links[-1]]
    return links
