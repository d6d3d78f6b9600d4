"""One step along a route: round enemies, past allies, through doors."""

from collections.abc import Callable, Sequence
from typing import Literal

from game.engine.actor import Actor, Route
from game.engine.fixtures import set_door, tread
from game.engine.geometry import COMPASS, Point, along, distance, dot, heading, in_the_way, turned
from game.engine.orders import Order
from game.engine.paths import find_path
from game.engine.rules import Simulation
from game.engine.spots import touching
from game.engine.world import World

Progress = Literal["walking", "arrived", "no way", "blocked"]

LOOK_AHEAD = 5.0
# Ticks without progress before looking for another way, and how often to look before giving up.
PATIENCE = 5
DETOURS = 3


def walk(
    sim: Simulation, actor: Actor, order: Order, aim: Point, pick: Callable[[], Point | None]
) -> Progress:
    """Walk a tick toward `aim`. `pick` chooses the spot to end on whenever a route is needed."""
    route = actor.route
    fresh = route is None or route.order != order or _outdated(route, actor, aim)
    if route is None or fresh or route.stalled >= PATIENCE:
        detours = 0 if route is None or fresh else route.detours + 1
        actor.route = None
        if detours > DETOURS:
            return "blocked"
        if (goal := pick()) is None:
            return "no way"
        world = sim.world
        bodies = [(o.pos, o.radius) for o in world.living if o.route is None and not actor.sides_with(o)]
        waypoints = find_path(world.grid, actor.pos, goal, actor.radius, bodies)
        route = actor.route = Route(order, aim, waypoints, detours=detours)
    _step(sim, actor, route)
    if route.waypoints:
        return "walking"
    actor.route = None
    return "arrived"


def _outdated(route: Route, actor: Actor, aim: Point) -> bool:
    return route.aim != aim and distance(route.aim, aim) > max(2.5, distance(actor.pos, aim) / 4)


def _step(sim: Simulation, actor: Actor, route: Route) -> None:
    world = sim.world
    hurrying = world.fastmove and actor.side == "party"
    stride = sim.rules.fitness(actor).pace * (2 if hurrying else 1)
    waypoint = route.waypoints[0]
    feet = distance(actor.pos, waypoint)
    wanted = heading(actor.pos, waypoint, actor.facing)
    near = [other for other in world.living if other is not actor and actor.gap(other) < LOOK_AHEAD]
    if any(_follows(world, actor, other, wanted) for other in near):
        return
    stride = min(stride, feet)
    direction = _steer(world, actor, near, wanted, stride, min(feet, LOOK_AHEAD))
    if direction:
        actor.pos = (
            waypoint if direction is wanted and stride == feet else along(actor.pos, direction, stride)
        )
        actor.facing, actor.moved_at = direction, world.tick
        for fixture in touching(world, actor.pos, actor.radius):
            if fixture.is_door and not fixture.used:
                set_door(sim, actor, fixture, opened=True)
        if world.traps and actor.side == "party":
            tread(sim, actor)
    left = distance(actor.pos, waypoint)
    # Having stepped round someone, there is no need to go back and touch the corner.
    rounded = direction is not wanted and len(route.waypoints) > 1 and left < LOOK_AHEAD
    if left < 1e-9 or (rounded and world.grid.clear(actor.pos, route.waypoints[1], actor.radius)):
        del route.waypoints[0]
        route.nearest, route.stalled = 1e9, 0
    elif left < route.nearest - stride / 10:
        route.nearest, route.stalled = left, 0
    else:
        route.stalled += 1


def _follows(world: World, actor: Actor, other: Actor, wanted: Point) -> bool:
    """Whether to give way to an ally just ahead, which turns a crowd at a door into a file."""
    return (
        other.route is not None
        and other.moved_at >= world.tick - 1
        and dot(other.facing, wanted) > 0.3
        and actor.gap(other) < 0
        and dot(heading(actor.pos, other.pos, wanted), wanted) > 0.3
        and actor.sides_with(other)
    )


def _steer(
    world: World, actor: Actor, near: Sequence[Actor], wanted: Point, stride: float, look: float
) -> Point | None:
    """The least turn that stays clear. Allies are avoided where that is easy, and squeezed past where not."""
    solid = [other for other in near if not actor.sides_with(other)]
    standing = [other for other in near if other.route is None and actor.sides_with(other)]
    # Keeping to the side it last turned to stops it dithering in front of an obstacle.
    side = 1 if wanted[0] * actor.facing[1] - wanted[1] * actor.facing[0] >= 0 else -1
    for bodies, feet, turns in ((solid + standing, look, 2), (solid, look, 2), (solid, stride, 4)):
        for turn in (0, side, -side, 2 * side, -2 * side, 3 * side, 4 * side, -3 * side, -4 * side):
            if abs(turn) > turns:
                break
            direction = turned(wanted, COMPASS[turn]) if turn else wanted
            if not any(
                in_the_way(actor.pos, direction, feet, other.pos, actor.radius + other.radius)
                for other in bodies
            ) and world.grid.clear(actor.pos, along(actor.pos, direction, feet), actor.radius):
                return direction
    return None
