"""Which way to step and how fast, given who is near. Speeds and turns change smoothly, so nobody jitters."""

from collections.abc import Iterator, Sequence
from math import fsum, sqrt

from game.engine.actor import Actor, Route
from game.engine.geometry import COMPASS, Point, along, distance, dot, heading, in_the_way, turned
from game.engine.orders import Move
from game.engine.world import World

LOOK_AHEAD = 6.0
CLEARANCE = 0.1
# The least share of its pace that a walker keeps while giving way, and while waiting for its party.
CREEP, AMBLE = 0.2, 0.35
# A marcher is waited for when it is between these many feet behind its place.
SLACK, STRAGGLING = 5.5, 30.0


def steer(world: World, actor: Actor, near: Sequence[Actor], waypoint: Point, stride: float) -> Point | None:
    """The least turn that stays clear. Allies are avoided where that is easy, and squeezed past where not."""
    wanted, left = heading(actor.pos, waypoint, actor.facing), distance(actor.pos, waypoint)
    look = max(stride, min(left, LOOK_AHEAD))
    solid = [other for other in near if actor.opposes(other)]
    # Keeping to the side it last turned to stops it dithering in front of an obstacle.
    habit = actor.facing if actor.moved_at >= world.tick - 1 and dot(actor.facing, wanted) > 0.5 else wanted
    if near and left > 1.5 * stride:
        swerve = _swerve(actor, near, wanted, left, habit)
        while abs(swerve) > 0.03:
            way = turned(wanted, heading((0.0, 0.0), (1.0, swerve)))
            # No swerve is worth missing the doorway for.
            further = along(actor.pos, way, min(look, 3.0))
            if _is_open(world, actor, way, look, solid) and world.grid.clear(further, waypoint, actor.radius):
                return way
            swerve /= 2
    for feet, least in ((look, 0.3), (stride, 0.05)):
        if _is_open(world, actor, wanted, feet, solid):
            return wanted
        ways = [way for other in solid for way in _tangents(actor, other) if dot(way, wanted) > least]
        if feet == stride:
            ways += [way for way in COMPASS[::4] if dot(way, wanted) > 0.3]  # along a wall
        for way in sorted(ways, key=lambda way: -dot(way, wanted) - dot(way, habit)):
            if _is_open(world, actor, way, feet, solid):
                return way
    return None


def _swerve(actor: Actor, near: Sequence[Actor], wanted: Point, left: float, habit: Point) -> float:
    """Feet to the side for each foot forward. Allies on both sides cancel, and it slips between them."""
    aside, push = (-wanted[1], wanted[0]), 0.0
    for other in near:
        passed = other.route is None or dot(other.facing, wanted) < -0.5 or _overtakes(actor, other)
        if passed and not actor.opposes(other):
            offset = (other.pos[0] - actor.pos[0], other.pos[1] - actor.pos[1])
            ahead, beside = dot(offset, wanted), dot(offset, aside)
            short = actor.radius + other.radius + CLEARANCE - abs(beside)
            if short > 0 and 0 < ahead < left:
                # Those who meet head on both turn the same way, and pass.
                push += short / max(ahead - 2, 1.5) * (-1 if beside > 1e-6 else 1)
    last = dot(habit, aside) / dot(habit, wanted)
    change = (max(-1.0, min(1.0, push)) - last) / 2
    # It leans into a swerve gently, but never lets a habit carry it past its waypoint.
    return max(-left / 6, min(left / 6, last + max(-0.25, min(0.25, change))))


def _is_open(world: World, actor: Actor, way: Point, feet: float, bodies: Sequence[Actor]) -> bool:
    return not any(
        in_the_way(actor.pos, way, feet, other.pos, actor.radius + other.radius) for other in bodies
    ) and world.grid.clear(actor.pos, along(actor.pos, way, feet), actor.radius)


def _tangents(actor: Actor, other: Actor) -> Iterator[Point]:
    """The two headings that just graze a body."""
    apart = max(distance(actor.pos, other.pos), 1e-9)
    sine = min(1.0, (actor.radius + other.radius + CLEARANCE) / apart)
    toward, cosine = heading(actor.pos, other.pos), sqrt(1 - sine * sine) - 1e-6
    yield turned(toward, (cosine, sine))
    yield turned(toward, (cosine, -sine))


def giving_way(world: World, actor: Actor, near: Sequence[Actor], wanted: Point) -> float:
    """The share of its pace that keeps it off allies' heels, which turns a crowd at a door into a file."""
    share = 1.0
    for other in near:
        if not (other.route and other.moved_at >= world.tick - 1 and dot(other.facing, wanted) > 0):
            continue
        # Both must judge from where they stood as the tick began, or each could give way to the other.
        there = along(other.pos, other.facing, -other.route.stride * (other.moved_at == world.tick))
        gap = distance(actor.pos, there) - actor.radius - other.radius
        if gap < 1 and not actor.opposes(other) and not _overtakes(actor, other):
            between = heading(actor.pos, there, (0.0, 0.0))
            lead = dot(between, wanted) + dot(between, other.facing)
            if (round(lead, 3), actor.id) > (0, other.id):
                share = min(share, max(CREEP, 0.85 + gap / 2))
    return share


def keeping_rank(world: World, actor: Actor, route: Route) -> float:
    """The share of its pace that lets the rest of a march draw level. In battle nobody waits."""
    if not _marching(route) or world.in_battle:
        return 1.0
    own = _left(actor, route)
    leads = [
        _left(other, other.route) - own
        for other in world.actors.values()
        if other.route and _marching(other.route) and distance(actor.pos, other.pos) < STRAGGLING
    ]
    lead = max((lead for lead in leads if lead < STRAGGLING), default=0.0)
    return min(1.0, max(AMBLE, 1 - (lead - SLACK) / 4))


def _overtakes(actor: Actor, other: Actor) -> bool:
    return bool(actor.route and other.route and other.route.ambling and not actor.route.ambling)


def _marching(route: Route) -> bool:
    return isinstance(route.order, Move) and route.order.file is not None


def _left(actor: Actor, route: Route) -> float:
    return fsum(map(distance, [actor.pos, *route.waypoints], route.waypoints))
