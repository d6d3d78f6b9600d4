"""Where to stand: every walk ends on a spot that nobody else has claimed, so nobody is ever pushed."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from game.engine.actor import Actor
from game.engine.geometry import COMPASS, TILE, Point, along, cell_of, centre_of, distance, heading, turned
from game.engine.grid import Mask
from game.engine.world import Fixture, World

Claim = tuple[Point, float]

ELBOW_ROOM = 0.3
FILE_GAP = 6.0
# How far from a click on a wall or a river we look for floor.
SNAP = 12.0


def region_of(world: World, actor: Actor) -> Mask:
    return world.grid.lanes(actor.radius).region(cell_of(actor.pos))


def crowded(world: World, actor: Actor) -> bool:
    """Whether it overlaps someone who is standing still."""
    return any(other.route is None for other in world.near(actor, -ELBOW_ROOM))


def nearest_cells(cells: Mask, point: Point, within: float = float("inf")) -> Iterator[Point]:
    xs, ys = np.nonzero(cells)
    squares = ((xs + 0.5) * TILE - point[0]) ** 2 + ((ys + 0.5) * TILE - point[1]) ** 2
    for index in np.argsort(squares, kind="stable"):
        if squares[index] > within * within:
            return
        yield centre_of((int(xs[index]), int(ys[index])))


def first_free(
    world: World, actor: Actor, spots: Iterable[Point], region: Mask, claims: Sequence[Claim]
) -> Point | None:
    grid, room = world.grid, actor.radius + ELBOW_ROOM
    for spot in spots:
        for at, radius in claims:
            if distance(spot, at) < room + radius:
                break
        else:
            if (
                grid.fits(spot, actor.radius)
                and region[cell_of(spot)]
                and not any(door.is_door and not door.used for door in touching(world, spot, actor.radius))
            ):
                return spot
    return None


def touching(world: World, point: Point, radius: float) -> list[Fixture]:
    """The fixtures whose cells a body overlaps."""
    near = TILE / 2 + radius
    x, y = point
    return [f for f in world.fixtures.values() if abs(f.pos[0] - x) < near and abs(f.pos[1] - y) < near]


def claims_against(world: World, *movers: Actor, point: Point, within: float = float("inf")) -> list[Claim]:
    """Where the others mean to stand, as far as that bears on spots within so many feet of a point."""
    ids, limit = [mover.id for mover in movers], within + movers[0].radius + ELBOW_ROOM
    berths = ((o.berth if o.route or o.orders or o.impulse else o.pos, o) for o in world.living)
    return [(at, o.radius) for at, o in berths if distance(at, point) - o.radius < limit and o.id not in ids]


def around(world: World, point: Point, region: Mask, within: float) -> Iterator[Point]:
    """Spots from a point outward, those in plain reach of it before those behind a wall."""
    yield point
    for feet in (3.5, 7.0):
        for direction in COMPASS:
            if world.grid.clear(point, spot := along(point, direction, feet), 0.1):
                yield spot
    yield from nearest_cells(region & world.grid.unpack(world.grid.view(cell_of(point))), point, within)
    yield from nearest_cells(region, point, within)


def free_spot(world: World, actor: Actor, point: Point) -> Point | None:
    """For an actor that is appearing, not walking: the nearest free floor joined to a point."""
    lanes = world.grid.lanes(actor.radius)
    cell = cell_of(point)
    if not (world.grid.holds(cell) and lanes.open[cell]):
        cell = cell_of(next(nearest_cells(lanes.open, point), actor.pos))
    region = lanes.region(cell)
    spots = around(world, point, region, float("inf"))
    return first_free(world, actor, spots, region, claims_against(world, actor, point=point))


def spot_near(world: World, actor: Actor, point: Point) -> Point | None:
    region = region_of(world, actor)
    claims = claims_against(world, actor, point=point, within=SNAP)
    return first_free(world, actor, around(world, point, region, SNAP), region, claims)


def spot_aside(world: World, actor: Actor) -> Point | None:
    """The nearest free spot that is a straight step away."""
    region, claims = region_of(world, actor), claims_against(world, actor, point=actor.pos, within=10)
    spots = (along(actor.pos, way, feet) for feet in (1, 2, 3.5, 5, 7, 10) for way in COMPASS)
    while spot := first_free(world, actor, spots, region, claims):
        if world.grid.clear(actor.pos, spot, actor.radius):
            return spot
    return None


def spot_in_reach(
    world: World, actor: Actor, point: Point, radius: float, reach: float, *, free: bool = True
) -> Point | None:
    """The nearest spot with a view of a target and within reach of its edge."""
    grid, region = world.grid, region_of(world, actor)
    limit = actor.radius + radius + reach - 0.2

    def spots() -> Iterator[Point]:
        toward = heading(point, actor.pos)
        # Well inside its reach if there is room, so that a step by the target does not start a chase.
        for feet in (min(limit - 2.5, distance(actor.pos, point)), limit):
            ring = [along(point, turned(toward, turn), max(feet, 0)) for turn in COMPASS]
            ring.sort(key=lambda spot: distance(spot, actor.pos))
            yield from (spot for spot in ring if grid.sees(point, spot))
        in_view = region & grid.unpack(grid.view(cell_of(point)))
        yield from sorted(nearest_cells(in_view, point, limit), key=lambda spot: distance(spot, actor.pos))

    claims = claims_against(world, actor, point=point, within=limit) if free else []
    return first_free(world, actor, spots(), region, claims)
