"""Finds a way on the grid, then pulls it straight."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.engine.geometry import TILE, Point, along, cell_of, centre_of, distance, heading, in_the_way
from game.engine.grid import Grid, Lanes

Obstacle = tuple[Point, float]
# A body in the way is worth a detour of about this many cells, and one that plugs it this many.
SHORT_WAY_ROUND, LONG_WAY_ROUND = 12, 120


def find_path(
    grid: Grid,
    start: Point,
    goal: Point,
    radius: float,
    bodies: Sequence[Obstacle],
    body_cost: int = SHORT_WAY_ROUND,
) -> list[Point]:
    """Waypoints to a goal in the same region, around `bodies` where there is a way round."""

    def open_line(a: Point, b: Point) -> bool:
        direction, feet = heading(a, b), distance(a, b)
        return grid.clear(a, b, radius) and not any(
            in_the_way(a, direction, feet, centre, radius + size) for centre, size in bodies
        )

    if open_line(start, goal):
        return [goal]
    lanes = grid.lanes(radius)
    graph, cost = _graph(lanes)
    cost[...] = lanes.open
    for (x, y), size in bodies:
        near = size + radius - TILE / 2
        (left, top), (right, bottom) = cell_of((x - near, y - near)), cell_of((x + near, y + near))
        block = np.s_[max(left, 0) : right + 1, max(top, 0) : bottom + 1]
        cost[block] = lanes.open[block] * body_cost
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(cell_of(start))
    corners = [*(centre_of(cell) for cell in finder.path_to(cell_of(goal)).tolist()), goal]

    waypoints, here, index = [], start, 0
    while index < len(corners):
        # The cell it starts in is a place to line up from, to be skipped where possible.
        if index == 0 and open_line(here, corners[1]):
            index = 1
        while index + 1 < len(corners) and open_line(here, corners[index + 1]):
            index += 1
        here = corners[index]
        waypoints.append(here)
        index += 1
    return waypoints


def back_from_the_end(points: list[Point], feet: float) -> Point:
    """The point on a path so many feet before its end, or its start."""
    for later, earlier in zip(points[::-1], points[-2::-1], strict=False):
        if distance(later, earlier) >= feet:
            return along(later, heading(later, earlier), feet)
        feet -= distance(later, earlier)
    return points[0]


@lru_cache(maxsize=16)
def _graph(lanes: Lanes) -> tuple[tcod.path.CustomGraph, NDArray[np.int8]]:
    """The graph, and the cost array that it reads at each search."""
    # The margin is for tcod, which takes a path through every cell of its array for a loop.
    open_cells = np.pad(lanes.open, (0, 1))
    cost = open_cells.astype(np.int8)
    graph = tcod.path.CustomGraph(cost.shape)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        graph.add_edge(step, 10, cost=cost)
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        no_corner = np.roll(open_cells, -dx, axis=0) & np.roll(open_cells, -dy, axis=1)
        graph.add_edge((dx, dy), 14, cost=cost, condition=no_corner.astype(np.int8))
    graph.set_heuristic(cardinal=10, diagonal=14)
    return graph, cost[:-1, :-1]
