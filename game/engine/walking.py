"""One step along a route: round enemies, past allies, through doors."""

from collections.abc import Callable
from typing import Literal

from game.engine.actor import Actor, Route
from game.engine.fixtures import set_door, tread
from game.engine.geometry import Point, along, distance, heading
from game.engine.orders import Order
from game.engine.routing import route_to
from game.engine.rules import Simulation
from game.engine.spots import spot_aside, touching
from game.engine.steering import LOOK_AHEAD, giving_way, keeping_rank, steer

Progress = Literal["walking", "arrived", "no way", "blocked"]
Picker = Callable[[], Point | None]

# Ticks without progress before looking for another way, and how often to look before giving up.
PATIENCE = 5
DETOURS = 3


def walk(
    sim: Simulation, actor: Actor, order: Order, aim: Point, pick: Picker, taken: Picker = lambda: None
) -> Progress:
    """Walk a tick toward `aim`.

    Whenever a route is needed, `pick` chooses a free spot to end on, or else `taken` one to queue for.
    """
    route = actor.route
    fresh = route is None or route.order != order or _outdated(route, actor, aim)
    if route is None or fresh or route.stalled >= PATIENCE:
        detours = 0 if route is None or fresh else route.detours + 1
        actor.route = None
        if detours > DETOURS:
            return "blocked"
        free = pick()
        if (goal := free or taken()) is None:
            return "no way"
        route = actor.route = route_to(sim.world, actor, order, aim, goal, taken=free is None)
        if route is None:
            return "blocked"
        route.detours = detours
    _step(sim, actor, route)
    if route.waypoints:
        return "walking"
    actor.route = None
    return "walking" if route.short else "arrived"


def make_room(sim: Simulation, actor: Actor) -> None:
    """One who came to a stop while squeezing past an ally steps clear of them."""
    world, fitness = sim.world, sim.rules.fitness(actor)
    near = world.near(actor, LOOK_AHEAD)
    touched = [other for other in near if actor.gap(other) < 0]
    actor.squeezing = bool(touched)
    able = fitness.pace > 0 and not fitness.helpless and actor.phase(world.tick) in ("ready", "recovering")
    if able and any(other.route is None for other in touched) and (spot := spot_aside(world, actor)):
        stride = min(fitness.pace, distance(actor.pos, spot))
        if way := steer(world, actor, [o for o in near if actor.opposes(o)], spot, stride):
            _set_foot(sim, actor, along(actor.pos, way, stride))


def _outdated(route: Route, actor: Actor, aim: Point) -> bool:
    return route.aim != aim and distance(route.aim, aim) > max(2.5, distance(actor.pos, aim) / 4)


def _step(sim: Simulation, actor: Actor, route: Route) -> None:
    world, near = sim.world, sim.world.near(actor, LOOK_AHEAD)
    wanted = heading(actor.pos, route.waypoints[0], actor.facing)
    stride = sim.rules.fitness(actor).pace * (2 if world.fastmove and actor.side == "party" else 1)
    share = keeping_rank(world, actor, route)
    route.ambling = share < (1 if route.ambling else 0.7)
    stride *= min(share, giving_way(world, actor, near, wanted))
    route.stride = stride
    # What is left of a stride at a corner is walked beyond it.
    while stride > 1e-9 and route.waypoints and actor.route is route:
        stride = _advance(sim, actor, route, near, stride)
    actor.squeezing = any(actor.gap(other) < 0 for other in near)


def _advance(sim: Simulation, actor: Actor, route: Route, near: list[Actor], stride: float) -> float:
    """Toward the next waypoint. Returns the feet to spare."""
    world, waypoint = sim.world, route.waypoints[0]
    wanted = heading(actor.pos, waypoint, actor.facing)
    feet = min(stride, distance(actor.pos, waypoint))
    way = steer(world, actor, near, waypoint, feet)
    reached = way == wanted and distance(actor.pos, waypoint) <= stride + 1e-9
    if way:
        actor.facing = way
        _set_foot(sim, actor, waypoint if reached else along(actor.pos, way, feet))
    left = distance(actor.pos, waypoint)
    # Having stepped round someone, there is no need to go back and touch the corner.
    rounded = way != wanted and len(route.waypoints) > 1 and left < LOOK_AHEAD
    if reached or (rounded and world.grid.clear(actor.pos, route.waypoints[1], actor.radius)):
        del route.waypoints[0]
        route.nearest, route.stalled = 1e9, 0
    elif left < route.nearest - feet / 10:
        route.nearest, route.stalled = left, 0
    else:
        route.stalled += 1
    return stride - feet if reached else 0.0


def _set_foot(sim: Simulation, actor: Actor, point: Point) -> None:
    world = sim.world
    actor.pos, actor.moved_at = point, world.tick
    for fixture in touching(world, point, actor.radius):
        if fixture.is_door and not fixture.used:
            set_door(sim, actor, fixture, opened=True)
    if world.traps and actor.side == "party":
        tread(sim, actor)
