"""Plans a route: round enemies where there is a way round, and as far as it is worth going where not."""

from collections.abc import Sequence

from game.engine.actor import Actor, Route
from game.engine.geometry import Point, along, distance, dot, heading, in_the_way
from game.engine.orders import Move, Order
from game.engine.paths import LONG_WAY_ROUND, Obstacle, back_from_the_end, find_path
from game.engine.spots import FILE_GAP, spot_near
from game.engine.world import World

# Those who cannot get through wait this far back, and do not shuffle up for less.
QUEUE_GAP = 8.0


def route_to(
    world: World, actor: Actor, order: Order, aim: Point, goal: Point, *, taken: bool
) -> Route | None:
    """None if it is blocked and as near as is any use. `taken` is for a goal with no room at it."""
    grid, start = world.grid, actor.pos
    bodies = [(o.pos, o.radius) for o in world.living if o.route is None and actor.opposes(o)]
    waypoints = find_path(grid, start, goal, actor.radius, bodies)
    way = _up_to_a_plug(world, actor, waypoints, bodies)
    if way and not taken:
        detour = find_path(grid, start, goal, actor.radius, bodies, LONG_WAY_ROUND)
        if not _up_to_a_plug(world, actor, detour, bodies):
            waypoints, way = detour, None
    if not way and not taken:
        if isinstance(order, Move) and order.file:
            _swing_wide(world, actor, waypoints, order.file)
        return Route(order, aim, waypoints)
    back = back_from_the_end([start, *(way or waypoints)], QUEUE_GAP)
    spot = spot_near(world, actor, back)
    if spot is None or distance(start, back) <= distance(spot, back) + QUEUE_GAP:
        return None
    return Route(order, aim, find_path(grid, start, spot, actor.radius, bodies), short=True)


def _up_to_a_plug(
    world: World, actor: Actor, waypoints: list[Point], bodies: Sequence[Obstacle]
) -> list[Point] | None:
    """The part of a path before the first body on it that cannot be stepped round, if there is one."""
    for index, (a, b) in enumerate(zip([actor.pos, *waypoints], waypoints, strict=False)):
        way, feet = heading(a, b), distance(a, b)
        met = [body for body in bodies if in_the_way(a, way, feet, body[0], actor.radius + body[1])]
        for centre, size in sorted(met, key=lambda body: distance(a, body[0])):
            room = actor.radius + size + 0.1
            level = along(a, way, dot((centre[0] - a[0], centre[1] - a[1]), way))
            before = along(level, way, -min(room, distance(a, level)))
            after = along(level, way, min(room, distance(level, b)))
            if not any(
                world.grid.clear(before, side, actor.radius)
                and world.grid.clear(side, after, actor.radius)
                and all(distance(side, at) >= actor.radius + radius for at, radius in bodies)
                for side in (along(centre, (-way[1], way[0]), turn * room) for turn in (1, -1))
            ):
                return [*waypoints[:index], before]
    return None


def _swing_wide(world: World, actor: Actor, waypoints: list[Point], file: int) -> None:
    """The outer file takes each corner wide where there is room, so that the files do not merge at it."""
    for index, corner in enumerate(waypoints[:-1]):
        before, after = waypoints[index - 1] if index else actor.pos, waypoints[index + 1]
        (ax, ay), (bx, by) = heading(before, corner), heading(corner, after)
        if (ax * by - ay * bx) * file >= 0 or min(
            distance(before, corner), distance(corner, after)
        ) < FILE_GAP:
            continue
        wide = along(corner, heading((0.0, 0.0), (-ay - by, ax + bx)), file * (2 * actor.radius + 1))
        if world.grid.clear(before, wide, actor.radius) and world.grid.clear(wide, after, actor.radius):
            waypoints[index] = wide
