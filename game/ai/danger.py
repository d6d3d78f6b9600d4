"""Getting out of the way."""

from collections.abc import Sequence

from game.engine import clock
from game.engine.actor import Action, Actor
from game.engine.geometry import COMPASS, Point, along, distance, heading
from game.engine.orders import Aim, Move
from game.engine.rules import Plan
from game.engine.world import World

MARGIN = 2.0


def announced(actor: Actor) -> Action | None:
    """An area attack that is being wound up slowly enough to be answered."""
    action = actor.action
    slow = action and not action.landed and action.lands - action.began > 2 * clock.ACTION
    return action if slow and action and action.shape.kind != "single" else None


def threatened(world: World, actor: Actor, foes: Sequence[Actor], spot: Point) -> bool:
    radius = actor.radius + MARGIN
    for foe in foes:
        action = announced(foe)
        aim = world.locate(action.order.target) if action else None
        if action and aim and action.shape.covers(foe.pos, aim, spot, radius):
            return True
    return any(zone.harmful and distance(zone.centre, spot) < zone.radius + radius for zone in world.zones)


def perilous(world: World, actor: Actor, foes: Sequence[Actor], goal: Point) -> bool:
    """Whether the next few steps toward a point lead from safety into danger."""
    way, left = heading(actor.pos, goal), distance(actor.pos, goal)
    steps = (along(actor.pos, way, min(feet, left)) for feet in (3, 6, 9))
    return any(threatened(world, actor, foes, spot) for spot in steps) and not threatened(
        world, actor, foes, actor.pos
    )


def may_stray(world: World, caster: Actor, aim: Aim, plan: Plan) -> bool:
    """Whether a friend who made for the same enemy could be in a blast when it lands."""
    point = world.locate(aim) or caster.pos
    for friend in (it for it in world.living if it is not caster and caster.sides_with(it)):
        rooted = max(0, friend.action.lands + friend.action.delay - world.tick) if friend.action else 0
        feet = 0 if friend.holding else min(max(0, plan.windup - rooted), distance(friend.pos, point))
        there = along(friend.pos, heading(friend.pos, point), feet)
        if plan.shape.covers(caster.pos, point, there, friend.radius + MARGIN):
            return True
    return False


def way_out(world: World, actor: Actor, foes: Sequence[Actor]) -> Move | None:
    """The shortest straight walk out of an announced attack or a harmful zone."""
    if not threatened(world, actor, foes, actor.pos):
        # Having got clear, wait for it to pass rather than chase a target back into it.
        route = actor.route
        chasing = route is not None and not isinstance(route.order, Move)
        return (
            Move(actor.pos)
            if route and chasing and perilous(world, actor, foes, route.waypoints[0])
            else None
        )
    if isinstance(actor.order, Move) and not threatened(world, actor, foes, actor.order.target):
        return actor.order
    for feet in (6, 12, 18, 26, 36):
        for spot in _open_spots(world, actor, feet):
            if not threatened(world, actor, foes, spot):
                return Move(spot)
    return None


def way_from(world: World, actor: Actor, foes: Sequence[Actor]) -> Move | None:
    if isinstance(actor.impulse, Move):
        return actor.impulse
    if not foes:
        return None
    spots = [actor.pos, *_open_spots(world, actor, 12)]
    safest = max(spots, key=lambda spot: min(distance(spot, foe.pos) for foe in foes))
    return None if safest == actor.pos else Move(safest)


def _open_spots(world: World, actor: Actor, feet: float) -> list[Point]:
    spots = (along(actor.pos, direction, feet) for direction in COMPASS)
    return [spot for spot in spots if world.grid.clear(actor.pos, spot, actor.radius)]
