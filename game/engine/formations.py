"""Where each of several marchers stands when they arrive."""

from collections.abc import Sequence
from itertools import chain
from math import fsum
from typing import Literal

from game.engine.actor import Actor
from game.engine.geometry import TILE, Point, distance, heading, turned
from game.engine.orders import Move
from game.engine.paths import back_from_the_end, find_path
from game.engine.spots import FILE_GAP, SNAP, around, claims_against, first_free, region_of
from game.engine.world import World

Formation = Literal["files", "line", "wedge", "spread"]
# Wide enough that one fireball does not catch two.
SPREAD_GAP = 16.0


def _offset(formation: Formation, index: int, file: int) -> Point:
    """Feet ahead of the goal and to one side of it. Marchers go in pairs, one to each side."""
    pair = index // 2
    if formation == "line":
        return (0.0, file * (pair + 0.5) * FILE_GAP) if file else (-FILE_GAP * bool(pair), 0.0)
    if formation == "wedge":
        return -FILE_GAP * pair, file * (pair + 0.5) * FILE_GAP
    gap = SPREAD_GAP if formation == "spread" else FILE_GAP
    return -gap * pair, file * gap / 2


def marching_orders(
    world: World,
    marchers: Sequence[Actor],
    origins: Sequence[Point],
    goal: Point,
    formation: Formation = "files",
    toward: Point | None = None,
) -> list[Move]:
    """Facing `toward`, or else the way they came, with the first pair at the goal."""
    middle = (fsum(x for x, _ in origins) / len(origins), fsum(y for _, y in origins) / len(origins))
    leader, trail = marchers[0], [middle, goal]
    if not world.grid.clear(middle, goal, 0.1) and world.grid.fits(origins[0], leader.radius):
        trail = [origins[0], *find_path(world.grid, origins[0], goal, leader.radius, ())]
    setting_out = heading(trail[0], trail[1], leader.facing)
    facing = heading(back_from_the_end(trail, 2 * FILE_GAP), goal, leader.facing)
    if toward and distance(goal, toward) > 0:
        setting_out = facing = heading(goal, toward)
    claims = claims_against(world, *marchers, point=marchers[0].pos)
    moves = []
    for index, actor in enumerate(marchers):
        file = _file(origins, index, setting_out)
        dx, dy = turned(_offset(formation, index, file), facing)
        wanted = (goal[0] + dx, goal[1] + dy)
        # Where walls leave no room for its place, it falls in along the way that they came.
        in_line = back_from_the_end(trail, FILE_GAP * (index // 2))
        region = region_of(world, actor)
        spots = chain(
            [wanted] * world.grid.clear(goal, wanted, 0.1), around(world, in_line, region, 2 * SNAP)
        )
        place = first_free(world, actor, spots, region, claims) or goal
        claims.append((place, actor.radius))
        if index == 0:
            # Only the leader stops in a doorway.
            claims += [(door.pos, TILE / 2) for door in world.fixtures.values() if door.is_door]
        moves.append(Move(place, file=file if len(marchers) > 1 else None, facing=toward and facing))
    return moves


def _file(origins: Sequence[Point], index: int, facing: Point) -> Literal[-1, 0, 1]:
    """Each keeps the side it is on, so that a pair never crosses."""
    partner = index ^ 1
    if partner == len(origins):
        return 0
    (x, y), (px, py) = origins[index], origins[partner]
    return 1 if ((y - py) * facing[0] - (x - px) * facing[1], index) > (0, partner) else -1
